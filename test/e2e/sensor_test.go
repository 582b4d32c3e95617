//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

const (
	sensorPods = "sensor-name=act"
	onHook     = `dependencies: [{name: hook, eventSourceName: in, eventName: hook}]`
	fromBody   = `{src: {dependencyName: hook, dataKey: body.%s}, dest: %s}`
)

// allow lets the namespace's default account do something.
func (s space) allow(verbs, resources string) {
	s.t.Helper()
	name := strings.NewReplacer(",", "-", ".", "-").Replace(verbs + "-" + resources)
	s.kubectl("create", "role", name, "--verb="+verbs, "--resource="+resources)
	s.kubectl("create", "rolebinding", name, "--role="+name, "--serviceaccount="+s.name+":default")
	eventually(s.t, "the role", func() bool {
		out, _ := s.try("", "auth", "can-i", strings.Split(verbs, ",")[0], strings.Split(resources, ",")[0], "--as=system:serviceaccount:"+s.name+":default")
		return strings.HasSuffix(out, "yes")
	})
}

// target is an HTTP trigger's other end.
type target struct {
	*sink

	bodies sync.Map
}

func newTarget(t *testing.T) *target {
	t.Helper()
	receiver := &target{sink: unstartedSink(t, nil)}
	receiver.Config.Handler = http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		receiver.bodies.Store(string(body), true)
	})
	receiver.Start()
	return receiver
}

func (r *target) await(t *testing.T, body string) {
	t.Helper()
	eventually(t, "a request with "+body, func() bool {
		_, seen := r.bodies.Load(body)
		return seen
	})
}

func TestAWebhookCreatesAJobThatRunsAsSoonAsTheSensorMay(t *testing.T) {
	t.Parallel()
	s, client := newSpace(t), newClient(t)
	s.bus(oneBus)
	s.object("EventSource", "in", hookSpec)
	s.object("Sensor", "act", onHook+`, triggers: [{template: {name: job, k8s: {parameters: [`+fromBody+`], source: {resource: {
		apiVersion: batch/v1, kind: Job, metadata: {generateName: report-}, spec: {template: {spec: {restartPolicy: Never,
		securityContext: {runAsNonRoot: true, seccompProfile: {type: RuntimeDefault}},
		containers: [{name: main, image: "localhost/millrace:dev", args: [replaced],
		securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]}}}}}}}}]`, "command", "spec.template.spec.containers.0.args.0")
	url := s.hookURL("in")
	s.awaitCurrent("sensor/act")

	require.Equal(t, ok, postJSON(t, client, url, `{"command": "version"}`))
	assert.Regexp(t, `trigger/job: .*create.*jobs`, s.awaitCondition("sensor/act", "Triggering", "False TriggerFailing"))
	assert.Equal(t, "True :", s.condition("sensor/act", "Deployed"))

	s.allow("create", "jobs.batch")
	s.awaitReady("sensor/act")
	job := s.kubectl("get", "jobs", "-oname", "-l", "events.argoproj.io/sensor=act,events.argoproj.io/trigger=job")
	s.kubectl("wait", "--for=condition=Complete", "--timeout=100s", job)
	assert.Regexp(t, `^millrace .*linux`, s.kubectl("logs", job))
}

func TestKillingASensorUnderLoadLosesNoFiringAndCreatesNoObjectTwice(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	s.bus(oneBus)
	s.allow("create", "configmaps")
	s.object("EventSource", "in", hookSpec)
	sensor := func(note string) {
		s.object("Sensor", "act", onHook+`, replicas: 2, loggingFields: {note: %s}, triggers: [{atLeastOnce: true, retryStrategy: {steps: 10},
			template: {name: record, k8s: {parameters: [`+fromBody+`], source: {inline: "{apiVersion: v1, kind: ConfigMap, metadata: {generateName: fired-}}"}}}}]`,
			note, "n", "data.number")
		s.awaitCurrent("sensor/act")
	}
	sensor("first")
	load := startHookLoad(t, s.hookURL("in"), 2, 50*time.Millisecond)
	fired := func() map[string]int {
		list, err := kube.CoreV1().ConfigMaps(s.name).List(t.Context(), metav1.ListOptions{LabelSelector: "events.argoproj.io/sensor=act"})
		require.NoError(t, err)
		counts := map[string]int{}
		for _, m := range list.Items {
			counts[m.Data["number"]]++
		}
		return counts
	}

	for range 2 {
		eventually(t, "both pods", func() bool { return len(s.pods(sensorPods)) == 2 })
		for _, p := range s.pods(sensorPods) {
			require.NoError(t, syscall.Kill(p.PID(), syscall.SIGKILL))
		}
		before := len(fired())
		eventually(t, "firing to resume", func() bool {
			time.Sleep(500 * time.Millisecond)
			return len(fired()) > before+5
		})
	}
	sensor("second")
	load.stop()
	require.Empty(t, load.refusals)
	eventually(t, "every firing", func() bool {
		time.Sleep(time.Second)
		return len(fired()) >= len(load.acknowledged)
	})
	counts := fired()
	t.Logf("%d acknowledged, %d fired", len(load.acknowledged), len(counts))
	for _, n := range load.acknowledged {
		require.Equal(t, 1, counts[fmt.Sprint(n)], "request %d", n)
	}
}

func TestFiringResumesAfterTheBusRestartsWithOrWithoutItsStore(t *testing.T) {
	t.Parallel()
	s, client, receiver := newSpace(t), newClient(t), newTarget(t)
	b := s.bus(oneBus)
	s.object("EventSource", "in", hookSpec)
	s.object("Sensor", "act", onHook+`, triggers: [{template: {name: call, http: {url: %q, payload: [`+fromBody+`]}}}]`, receiver.URL, "text", "said")
	url := s.hookURL("in")
	s.awaitCurrent("sensor/act")
	running := s.pods(sensorPods)[0]
	fires := func(text string) {
		eventually(t, "the source", func() bool { return postJSON(t, client, url, `{"text": "`+text+`"}`) == ok })
		receiver.await(t, `{"said":"`+text+`"}`)
	}

	fires("{{ 1 }}")
	require.NoError(t, syscall.Kill(s.pods(busPods)[0].PID(), syscall.SIGKILL))
	fires("after a crash")
	volume := s.field(firstClaim, ".spec.volumeName")
	s.kubectl("delete", firstClaim, "pod/eventbus-default-js-0", "--wait=false")
	s.kubectl("wait", "--for=delete", "pv/"+volume, "--timeout=2m")
	fires("after the store was lost")
	assert.Equal(t, running.PID(), s.pods(sensorPods)[0].PID())

	s.kubectl("delete", "sensor/act")
	assert.Zero(t, b.stream().CachedInfo().State.Consumers)
}

func TestConditionsJoinEventsAcrossARolloutOnBothBuses(t *testing.T) {
	t.Parallel()
	s, client := newSpace(t), newClient(t)
	kafka, _ := startKafka(t, s.name+"-kafka")
	s.account()
	s.bus(oneBus)
	s.object("EventBus", "kafka", `kafka: {url: %q, %s}`, kafka, scramLogin)
	for _, name := range []string{"default", "kafka"} {
		receiver := newTarget(t)
		s.object("EventSource", name, `eventBusName: %s, service: {ports: [{port: 12000}]},
			webhook: {a: {port: "12000", endpoint: /hook/a, method: POST}, b: {port: "12000", endpoint: /hook/b, method: POST}}`, name)
		sensor := func(note string) {
			s.object("Sensor", name, `eventBusName: %[1]s, loggingFields: {note: %[2]s}, dependencies: [
				{name: a, eventSourceName: %[1]s, eventName: a, transform: {jq: ".body *= 2"}},
				{name: b, eventSourceName: %[1]s, eventName: b, filters: {script: "return event.body > 0"}}],
				triggers: [{atLeastOnce: true, template: {name: both, conditions: a && b, http: {url: %[3]q, payload: [
				{src: {dependencyName: a, dataKey: body}, dest: first}, {src: {dependencyName: b, dataKey: body}, dest: second}]}}}]`, name, note, receiver.URL)
			s.awaitCurrent("sensor/" + name)
		}
		sensor("first")
		url := s.hookURL(name)
		require.Equal(t, ok, postJSON(t, client, url+"/a", "21"))
		require.Equal(t, ok, postJSON(t, client, url+"/b", "0"))
		sensor("second")
		require.Equal(t, ok, postJSON(t, client, url+"/b", "7"))
		eventually(t, "the firing", func() (seen bool) {
			for body := range receiver.bodies.Range {
				var pair struct{ First, Second string }
				text, _ := body.(string)
				seen = seen || json.Unmarshal([]byte(text), &pair) == nil && pair.First == "42" && pair.Second == "7"
			}
			return seen
		})
		assert.Contains(t, s.mustRollout("history", "sensor/"+name), "spec has changed")
	}
}

func TestMovingASourceAndItsSlowSensorToAnotherBusLosesNoEvent(t *testing.T) {
	t.Parallel()
	testMove(t, func(s space) {
		for _, object := range []string{"sensor/act", "eventsource/in"} {
			s.kubectl("patch", object, "--type=merge", "-p", toNextBus)
		}
		s.awaitCurrent("eventsource/in")
		time.Sleep(2 * time.Second)
	})
}

func TestASensorThatFollowsItsSourceLaterAndWithoutAPodLosesNoEvent(t *testing.T) {
	t.Parallel()
	testMove(t, func(s space) {
		s.kubectl("patch", "eventsource/in", "--type=merge", "-p", toNextBus)
		s.awaitCurrent("eventsource/in")
		time.Sleep(3 * time.Second)
		s.kubectl("create", "quota", "no-pods", "--hard=pods=0")
		s.kubectl("wait", "quota/no-pods", "--for=jsonpath={.status.hard.pods}=0")
		s.kubectl("delete", "pod", "-l", "sensor-name=act")
		s.kubectl("patch", "sensor/act", "--type=merge", "-p", toNextBus)
		assert.Contains(t, s.awaitCondition("sensor/act", "RolledOut", "False EventsUnfinished"), "until a pod works there")
		s.kubectl("delete", "quota", "no-pods")
	})
}

const toNextBus = `{"spec": {"eventBusName": "next"}}`

// testMove sends events faster than the Sensor fires, until move has returned.
func testMove(t *testing.T, move func(space)) {
	t.Helper()
	s, receiver := newSpace(t), newTarget(t)
	s.bus(oneBus)
	s.object("EventBus", "next", oneBus)
	s.object("EventSource", "in", hookSpec)
	s.object("Sensor", "act", onHook+`, triggers: [{rateLimit: {unit: Second, requestsPerUnit: 10},
		template: {name: slow, http: {url: %q, payload: [`+fromBody+`]}}}]`, receiver.URL, "n", "number")
	s.awaitCurrent("sensor/act")
	s.awaitReady("eventbus/next")
	load := startHookLoad(t, s.hookURL("in"), 2, 100*time.Millisecond)
	time.Sleep(5 * time.Second)

	move(s)
	load.stop()
	s.awaitCurrent("sensor/act")
	require.NotEmpty(t, load.acknowledged)
	for _, n := range load.acknowledged {
		receiver.await(t, fmt.Sprintf(`{"number":"%d"}`, n))
	}
	t.Logf("%d acknowledged, and all fired", len(load.acknowledged))
}

func TestEveryOperationOnAnObjectWorksAgainstTheAPIServer(t *testing.T) {
	t.Parallel()
	s, client := newSpace(t), newClient(t)
	s.bus(oneBus)
	s.allow("create,get,update,patch,delete", "configmaps")
	s.object("EventSource", "in", hookSpec)
	s.object("Sensor", "act", onHook+`, triggers: [{atLeastOnce: true, parameters: [`+fromBody+`, `+fromBody+`], template: {name: edit, k8s: {
		source: {resource: {apiVersion: v1, kind: ConfigMap, metadata: {name: subject}}}, parameters: [`+fromBody+`]}}}]`,
		"operation", "k8s.operation", "strategy", "k8s.patchStrategy", "operation", "data.last")
	url := s.hookURL("in")
	s.awaitCurrent("sensor/act")

	for _, step := range [][3]string{
		{"create", "", "create"}, {"update", "", "update"}, {"patch", "application/strategic-merge-patch+json", "patch"},
		{"delete", "", ""}, {"patch", "application/apply-patch+yaml", "patch"}, {"update", "", "update"}, {"patch", "", "patch"},
	} {
		require.Equal(t, ok, postJSON(t, client, url, fmt.Sprintf(`{"operation": %q, "strategy": %q}`, step[0], step[1])))
		eventually(t, fmt.Sprint(step), func() bool { return s.field("configmap/subject", ".data.last") == step[2] })
	}
	s.awaitReady("sensor/act")
}
