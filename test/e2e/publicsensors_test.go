//go:build e2e

package e2e

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// publish puts an event on the bus as Argo's sources do, through the CloudEvents SDK.
func (b bus) publish(source, name, payload string, at time.Time) {
	b.t.Helper()
	e := event.New()
	e.SetID(rand.Text())
	e.SetType(source)
	e.SetSource(source)
	e.SetSubject(name)
	e.SetTime(at)
	require.NoError(b.t, e.SetData(event.ApplicationJSON, []byte(payload)))
	body, err := json.Marshal(e)
	require.NoError(b.t, err)
	_, err = b.js.Publish(b.t.Context(), "default."+source+"."+name, body, jetstream.WithMsgID(e.ID()))
	require.NoError(b.t, err)
}

func TestPublicSensorsActAsWrittenOrSayWhyNot(t *testing.T) {
	t.Parallel()
	const message = `{"message":"ab","a":"from the webhook","to":"a+b@example.museum","channel":"general","name":"Ada"}`
	// What the Workflows of each Sensor have in them, in any order; or how its Ready condition starts, and a word in it.
	workflows := map[string][]string{
		"argo-workflow":      {`"name":"special-trigger"`},
		"conditions":         {`"generateName":"hello-world-"`, `"generateName":"hello-world-2-"`},
		"filter-time":        {"business hours"},
		"filters-mixed":      {`"value":"top level"`},
		"github":             {`"value":"0123456"`},
		"k8s-configmap":      {`"from":"the ConfigMap"`},
		"k8s-policy":         {`"generateName":"webhook-"`},
		"multi-dependencies": {`"value":"from the webhook"},{"name":"message2","value":"at noon"`},
		"transform":          {`\"message\":\"updated\"`, `\"message\":\"abab\"`},
		"log":                nil,
	}
	// These name hosts that the local cluster's DNS does not know.
	const unreachable = "False TriggerFailing"
	others := map[string][2]string{
		"email": {unreachable, "smtp.example.net"},
		"http":  {unreachable, "http-server"},
		"kafka": {unreachable, "kafka.argo-events.svc"},
		"nats":  {unreachable, "nats.argo-events.svc"},
		"slack": {"False InvalidTriggers", "secret/slack-secret"},
	}

	files, s := publicArgoFiles(t, "sensor-*.yaml"), newSpace(t)
	s.installWorkflowCRDs("Workflow")
	b := s.bus(oneBus)
	s.kubectl("create", "serviceaccount", "operate-workflow-sa")
	s.kubectl("create", "role", "workflows", "--verb=create,get", "--resource=workflows.argoproj.io")
	s.kubectl("create", "rolebinding", "workflows", "--role=workflows", "--group=system:serviceaccounts:"+s.name)
	s.kubectl("create", "secret", "generic", "smtp-secret", "--from-literal=password=p")
	s.kubectl("create", "secret", "generic", "dev-services-secret", "--from-literal=serviceToken=t")
	s.kubectl("create", "configmap", "workflow-cm",
		"--from-literal=wf={apiVersion: argoproj.io/v1alpha1, kind: Workflow, metadata: {generateName: cm-}, spec: {from: the ConfigMap}}")
	sensors := map[string]string{}
	for file, manifest := range files {
		sensors[strings.TrimPrefix(file, "sensor-")] = s.applyText(manifest)
	}
	require.Len(t, sensors, len(workflows)+len(others))
	for name, sensor := range sensors {
		if !strings.HasPrefix(others[name][0], "False Invalid") {
			s.awaitCurrent(sensor)
		}
	}

	noonInNewYork := time.Date(2026, time.January, 5, 17, 0, 0, 0, time.UTC)
	b.publish("webhook", "example", `{"a":"b","c":10,"d":{"e":false},"name":"top level","body":`+message+`}`, noonInNewYork)
	b.publish("webhook", "example-foo", `{"body":`+message+`}`, noonInNewYork)
	b.publish("calendar", "example-with-interval", `{"eventTime":"at noon"}`, noonInNewYork)
	b.publish("minio", "example", `{"notification":[{"s3":{"object":{"key":"k"},"bucket":{"name":"b"}}}]}`, noonInNewYork)
	b.publish("github", "example", `{"headers":{"X-Github-Event":["pull_request"]},"body":{"action":"opened",
		"pull_request":{"state":"open","title":"t","number":7,"base":{"ref":"master"},"head":{"sha":"0123456789"}}}}`, noonInNewYork)

	for name, texts := range workflows {
		_, sensor, _ := strings.Cut(sensors[name], "/")
		for _, text := range texts {
			eventually(t, fmt.Sprintf("a Workflow of %s with %s", name, text), func() bool {
				return strings.Contains(s.kubectl("get", "workflows", "-l", "events.argoproj.io/sensor="+sensor, "-ojsonpath={.items}"), text)
			})
		}
	}
	assert.Contains(t, s.kubectl("logs", "-l", "sensor-name=log"), "at noon")
	for name, want := range others {
		conditionType := "Ready"
		if want[0] == unreachable {
			conditionType = "Triggering" // A firing that has outlasted its retryStrategy is failed, which leaves Ready True.
		}
		assert.Contains(t, s.awaitCondition(sensors[name], conditionType, want[0]), want[1])
	}
}
