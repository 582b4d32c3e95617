//go:build e2e && stress

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/test/brokers"
)

const (
	clusterScript = "../../hack/cluster"
	deployScript  = "../../hack/deploy"
	managed       = "--selector=app.kubernetes.io/managed-by=millrace"
)

// One fault is picked as in: make stress RUN=Faults/children/Service.
func TestStressFaults(t *testing.T) {
	operatorImage := func() string { return systemSpace(t).field("deployment/millrace-operator", "..image") }
	deployed := operatorImage()
	t.Cleanup(func() {
		if operatorImage() != deployed {
			must(t, "", deployScript, deployed)
		}
	})
	p := newBusyPipeline(t)
	// The API server's restart follows the children, since only a new watch shows that a pod's token is void.
	t.Run("children", p.deleteChildren)
	t.Run("foreground", p.deleteSensorInForeground)
	t.Run("apiserver", p.restartAPIServer)
	t.Run("operator", p.stopOperator)
	t.Run("leader", p.killLeader)
	t.Run("upgrade", p.upgrade)
	t.Run("namespace", p.deleteNamespace)
}

// endure runs a fault, sees that everything converges and nothing is lost, and returns the number of refused requests.
func (p *busyPipeline) endure(t *testing.T, fault func()) (refused int) {
	t.Helper()
	var watches []func() disturbance
	for _, path := range p.paths {
		watches = append(watches, path.watch(t))
	}
	start := time.Now()
	fault()
	p.awaitSettled(t)
	p.probe(t, newSink(t, nil))()
	report := fmt.Sprintf("converged %.0f s after it began", time.Since(start).Seconds())
	p.assertNothingLost(t)
	for i, end := range watches {
		seen := end()
		report += fmt.Sprintf("; %s: %d refused, pause %.1f s", p.paths[i].name, seen.refused, seen.pause.Seconds())
		refused += seen.refused
	}
	t.Log(report)
	return refused
}

func (p *busyPipeline) deleteChildren(t *testing.T) {
	const named = "--field-selector=metadata.name="
	ofDispatchers := fmt.Sprintf("--selector=millrace.dev/dispatcher in (%s,%s)", system, p.namespace)
	for _, child := range []struct {
		name, kind, selector string
		// inSystem picks more of the kind, in the operator's namespace.
		inSystem string
		// carriesEvents means that senders may be refused while it is away.
		carriesEvents bool
	}{
		{"Deployment", "deployments", managed, ofDispatchers, true},
		{"StatefulSet", "statefulsets", managed, "", true},
		{"Service", "services", managed, ofDispatchers, true},
		{"InMemoryChannel", "imc", named + "memory", "", true},
		{"Pod", "pods", "--selector=rabbitmq.com/super-stream", "", false},
		{"PodDisruptionBudget", "pdb", managed, "", false},
		{"ConfigMap", "configmaps", managed, "", false},
		// Each Secret of a bus is restored from the other.
		{"Secret of the servers", "secrets", named + "eventbus-default-js-server", "", false},
		{"Secret of the clients", "secrets", named + "eventbus-default-js-client-auth", "", false},
		{"Secret of the routes", "secrets", named + "imc-dispatcher-routes", "", false},
		{"RoleBinding", "rolebindings", managed, ofDispatchers, false},
		{"ServiceAccount", "serviceaccounts", managed, "", false},
	} {
		t.Run(child.name, func(t *testing.T) {
			refused := p.endure(t, func() {
				if child.inSystem != "" {
					systemSpace(t).deleteAndAwaitSuccessors(child.kind, child.inSystem)
				}
				p.in(t).deleteAndAwaitSuccessors(child.kind, child.selector)
			})
			if !child.carriesEvents {
				assert.Zero(t, refused)
			}
		})
	}
}

func (s space) deleteAndAwaitSuccessors(kind, selector string) {
	s.t.Helper()
	list := func() []string {
		return strings.Fields(s.kubectl("get", kind, selector, "-ojsonpath={.items[*].metadata.uid}"))
	}
	before := list()
	require.NotEmpty(s.t, before)
	s.kubectl("delete", kind, selector, "--wait=false")
	eventually(s.t, "the "+kind+" to be made again", func() bool {
		return len(slices.DeleteFunc(list(), func(uid string) bool { return slices.Contains(before, uid) })) >= len(before)
	})
}

func (p *busyPipeline) deleteSensorInForeground(t *testing.T) {
	s, b := p.in(t), bus{t, p.bus.js}
	readers := func() int {
		bucket, err := b.js.Stream(t.Context(), "KV_millrace_kept")
		require.NoError(t, err)
		info, err := bucket.Info(t.Context(), jetstream.WithSubjectFilter("$KV.millrace_kept.*.position"))
		require.NoError(t, err)
		return len(info.State.Subjects)
	}
	assert.Zero(t, p.endure(t, func() {
		before := readers()
		s.kubectl("delete", "sensor/large-orders", "--cascade=foreground")
		assert.Equal(t, before-1, readers(), "its position on the bus")
		eventually(t, "what cleaned up to go", func() bool {
			return s.kubectl("get", "pods,configmaps", "-l", "sensor-name=large-orders", "-oname") == ""
		})
		s.kubectl("apply", "-f", "../../examples/pipeline/sensor.yaml")
	}))
}

func (p *busyPipeline) restartAPIServer(t *testing.T) {
	// That outlasts the Leases.
	const outage = 15
	before := p.processes(t)
	expectErrors(t, `.`)
	t.Cleanup(func() { must(t, "", clusterScript, "apiserver", "start") })
	assert.Zero(t, p.endure(t, func() {
		must(t, "", clusterScript, "apiserver", "stop")
		awaitFlow(t, outage, p.paths...)
		_, err := kube.Discovery().ServerVersion()
		require.Error(t, err)
		must(t, "", clusterScript, "apiserver", "start")
	}))
	assert.Equal(t, before, p.processes(t), "no pod may restart")
}

// processes returns their ids by pod, the operator's and the cluster dispatcher's among them.
func (p *busyPipeline) processes(t *testing.T) map[string]int {
	ids := map[string]int{}
	for _, running := range slices.Concat(p.in(t).pods(""), systemSpace(t).pods("")) {
		ids[running.name] = running.PID()
	}
	return ids
}

func (p *busyPipeline) stopOperator(t *testing.T) {
	s, before := p.in(t), p.in(t).pods("")
	assert.Zero(t, p.endure(t, func() {
		scaleOperator(t, 0)
		finish := p.probe(t, newSink(t, nil))
		awaitFlow(t, 60, p.paths...)
		require.Empty(t, s.condition("sub/probe-memory", "Ready"))
		systemSpace(t).kubectl("scale", "deployment/millrace-operator", "--replicas=1")
		finish()
	}))
	assert.Equal(t, podNames(before), podNames(s.pods("")), "a new operator replaces no pod")
}

func podNames(pods []pod) (names []string) {
	for _, p := range pods {
		names = append(names, p.name)
	}
	return names
}

func (p *busyPipeline) killLeader(t *testing.T) {
	holder := func(controller string) string {
		lease, err := kube.CoordinationV1().Leases(system).Get(t.Context(), "millrace-"+controller, metav1.GetOptions{})
		require.NoError(t, err)
		return *lease.Spec.HolderIdentity
	}
	leader := systemSpace(t).pods(operatorPods)[0]
	scaleOperator(t, 2)
	identity := holder("channel")
	require.Contains(t, identity, leader.name)
	assert.Zero(t, p.endure(t, func() {
		require.NoError(t, syscall.Kill(leader.PID(), syscall.SIGKILL))
		eventually(t, "every Lease to be taken over", func() bool {
			return !slices.ContainsFunc(controllers, func(controller string) bool { return holder(controller) == identity })
		})
	}))
}

func (p *busyPipeline) upgrade(t *testing.T) {
	const next = "v999.0.0"
	// Building may take longer than any patience, and should not count as part of the upgrade.
	build := exec.CommandContext(t.Context(), "nice", "bash", "-ec", `source ../../hack/lib.sh; load_image millrace >&2; echo -n "$image"`)
	build.Env = append(os.Environ(), "LDFLAGS=-s -w -X github.com/millrace-dev/millrace/pkg/internal/base/version.release="+next)
	build.Stderr = t.Output()
	built, err := build.Output()
	require.NoError(t, err)
	image := string(built)
	p.endure(t, func() {
		must(t, "", deployScript, image)
		eventually(t, "every pod but the consumers to run "+image, func() bool {
			images := strings.Fields(p.in(t).kubectl("get", "pods", managed, "-ojsonpath={.items[*].spec.containers[*].image}"))
			return slices.Equal(slices.Compact(images), []string{image})
		})
	})
	assert.Equal(t, next, systemSpace(t).field(config, ".status.version"))
}

func (p *busyPipeline) deleteNamespace(t *testing.T) {
	s, sys, neighbour, receiver := p.in(t), systemSpace(t), newSpace(t), newSink(t, nil)
	// The broker ends with the test, and a stream that still waited for it would hold the namespace for good.
	t.Cleanup(func() { _, _ = s.try("", "annotate", "superstream/orders", "millrace.dev/deletion-policy-") })
	s.kubectl("annotate", "superstream/orders", "millrace.dev/deletion-policy=Delete")
	eventually(t, "the stream's finalizer", func() bool { return s.field("superstream/orders", ".metadata.finalizers") != "" })
	secret, err := kube.CoreV1().Secrets(s.name).Get(t.Context(), "rabbitmq", metav1.GetOptions{})
	require.NoError(t, err)
	queues := func() string {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, string(secret.Data["uri"])+"/api/queues?columns=name", nil)
		require.NoError(t, err)
		request.SetBasicAuth(brokers.Username, brokers.Password)
		response, err := newClient(t).Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		body, _ := io.ReadAll(response.Body)
		return string(body)
	}
	require.Contains(t, queues(), "orders-0")
	binding := "rolebinding/imc-dispatcher-" + s.name
	require.True(t, sys.exists(binding))
	traffic := startLoadAt(t, neighbour.channel("c", receiver.URL), steadyRate)

	start := time.Now()
	s.kubectl("delete", "namespace", s.name, "--wait=false")
	s.awaitGone("namespace/" + s.name)
	t.Logf("gone after %.0f s", time.Since(start).Seconds())
	sys.awaitGone(binding)
	assert.Empty(t, p.cloud.groups(s, "shop"))
	assert.Equal(t, "[]", queues())
	assert.Empty(t, traffic.finish(t, receiver), "a neighbour's events")
	sys.awaitCondition(config, "Degraded", "False")
}
