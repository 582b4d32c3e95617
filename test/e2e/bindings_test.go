//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const (
	// subjectPod passes the restricted level. Its last brace is open, for more fields.
	subjectPod = `{securityContext: {runAsNonRoot: true, runAsUser: 1000, seccompProfile: {type: RuntimeDefault}}, terminationGracePeriodSeconds: 1,
		containers: [{name: c, image: "localhost/pause:1", env: [{name: K_SINK, value: mine}, {name: POD, valueFrom: {fieldRef: {fieldPath: metadata.name}}}],
			securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}}]`
	idleJob        = `spec: {suspend: true, template: {spec: ` + subjectPod + `, restartPolicy: Never}}}`
	idleDeployment = `spec: {replicas: 0, selector: {matchLabels: {app: web}}, template: {metadata: {labels: {app: web}}, spec: ` + subjectPod + `}}}`
)

func (s space) variable(object, name string) string {
	return s.field(object, `..containers[0].env[?(@.name=="`+name+`")].value`)
}

func (s space) awaitSink(object, want string) {
	s.t.Helper()
	eventually(s.t, object+" to have the sink "+want, func() bool { return s.variable(object, "K_SINK") == want })
}

func TestAnEditorsSinkBindingsBindAtAdmissionAndByPatch(t *testing.T) {
	t.Parallel()
	const (
		matches, excluded = "labels: {app: web}", `labels: {app: web, bindings.knative.dev/exclude: "true"}`
		overrides         = `{"extensions":{"note":"'] + \"x\\"}}`
	)
	e, other := newEditor(t), newSpace(t)
	for kind, apiVersion := range map[string]string{"Deployment": "apps/v1", "Job": "batch/v1"} {
		e.create("sources.knative.dev/v1", "SinkBinding", "name: "+strings.ToLower(kind), fmt.Sprintf(
			`spec: {subject: {apiVersion: %s, kind: %s, selector: {matchLabels: {app: web}}}, sink: {uri: "http://one"}, ceOverrides: %s}`, apiVersion, kind, overrides))
	}
	// sinkOfNew returns what the API server would make of a workload, without the operator.
	sinkOfNew := func(s space, apiVersion, kind, spec string) string {
		out, _ := s.try(asYAML(fmt.Sprintf(`{apiVersion: %s, kind: %s, metadata: {name: trial, %s}, %s}`, apiVersion, kind, matches, spec)),
			"create", "--dry-run=server", "-f-", `-ojsonpath={..env[?(@.name=="K_SINK")].value}`)
		return out
	}
	e.awaitCondition("sinkbinding/job", "SinkBindingAvailable", "True Admission")
	eventually(t, "both policies to be in force", func() bool {
		return sinkOfNew(e.space, "batch/v1", "Job", idleJob) == "http://one" && sinkOfNew(e.space, "apps/v1", "Deployment", idleDeployment) == "http://one"
	})
	assert.Equal(t, "mine", sinkOfNew(other, "batch/v1", "Job", idleJob))
	e.create("batch/v1", "Job", "name: admitted, "+matches, idleJob)
	e.create("apps/v1", "Deployment", "name: admitted, "+matches, idleDeployment)
	assert.JSONEq(t, overrides, e.variable("job/admitted", "K_CE_OVERRIDES"))

	// What admission passes over is patched, as all is on a cluster without policies.
	e.create("apps/v1", "Deployment", "name: patched, "+excluded, idleDeployment)
	e.create("batch/v1", "CronJob", "name: patched", `spec: {schedule: "@yearly", suspend: true, jobTemplate: {metadata: {`+matches+`}, `+idleJob+`}}`)
	e.create("batch/v1", "Job", "name: bare, "+excluded, idleJob)
	e.awaitSink("deployment/patched", "http://one")
	e.awaitSink("cronjob/patched", "http://one")
	e.awaitCondition("sinkbinding/job", "Ready", "False BindingFailed: job/bare: a Job cannot be changed")
	assert.Equal(t, "1", e.field("deployment/admitted", ".metadata.generation"))

	e.kubectl("patch", "sinkbinding/deployment", "--type=merge", "-p", `{"spec": {"sink": {"uri": "http://two"}}}`)
	e.awaitSink("deployment/admitted", "http://two")
	e.awaitCurrent("sinkbinding/deployment")
	assert.Equal(t, "2", e.field("deployment/admitted", ".metadata.generation"))
	e.kubectl("label", "deployment/patched", "app-")
	e.awaitSink("deployment/patched", "")

	e.kubectl("delete", "sinkbindings", "--all")
	assert.Empty(t, e.variable("deployment/admitted", "K_SINK"))
	assert.Empty(t, e.variable("cronjob/patched", "K_SINK"))
	assert.NotContains(t, e.kubectl("get", "mutatingadmissionpolicies,mutatingadmissionpolicybindings", "-oname"), e.name)
}

func TestAContainerSourceRunsWithItsSinkAndASourceHasItsEventType(t *testing.T) {
	t.Parallel()
	const toChannel = `sink: {ref: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: c}}`
	s := newSpace(t)
	source := func(podLabels string) {
		s.apply(`{apiVersion: sources.knative.dev/v1, kind: ContainerSource, metadata: {name: c}, spec: {%s, template: {metadata: {labels: {%s}}, spec: %s}}}}`,
			toChannel, podLabels, subjectPod)
		s.awaitCurrent("containersource/c")
	}
	address := s.channel("c")
	source("tier: web")
	assert.Equal(t, address, s.variable("deployment/c-deployment", "K_SINK"))
	assert.Len(t, strings.Fields(s.kubectl("get", "replicasets", "-oname")), 1)
	source("team: shop")
	assert.NotEmpty(t, s.pods("team=shop,!tier"))

	s.apply(`{apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: p}, spec: {schedule: "@yearly", %s}}`, toChannel)
	eventually(t, "the PingSource's EventType", func() bool {
		return s.field("eventtypes.v1beta3.eventing.knative.dev", `.items[*].spec.type} {.items[*].status.conditions[?(@.type=="Ready")].status`) == "dev.knative.sources.ping True"
	})
}
