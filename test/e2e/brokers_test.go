//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
)

const bareBroker = `{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: b}}`

// triggerOfType is a Trigger of bareBroker.
func triggerOfType(name, eventType, subscriber string) *eventingv1.Trigger {
	return &eventingv1.Trigger{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: eventingv1.TriggerSpec{
		Broker: "b", Filter: &eventingv1.TriggerFilter{Attributes: map[string]string{"type": eventType}}, Subscriber: duckv1.Destination{URI: subscriber},
	}}
}

// awaitReadyTriggers calls create, and returns the moment that a watch has shown that many Triggers as Ready.
func (s space) awaitReadyTriggers(count int, create func()) {
	s.t.Helper()
	client := millrace.EventingV1().Triggers(s.name)
	before, err := client.List(s.t.Context(), metav1.ListOptions{Limit: 1})
	require.NoError(s.t, err)
	events, err := client.Watch(s.t.Context(), metav1.ListOptions{ResourceVersion: before.ResourceVersion, TimeoutSeconds: new(int64(patience.Seconds()) + int64(count))})
	require.NoError(s.t, err)
	defer events.Stop()
	create()
	ready := map[string]bool{}
	for event := range events.ResultChan() {
		if got, ok := event.Object.(*eventingv1.Trigger); ok && got.Status.Condition("Ready").IsTrue() {
			if ready[got.Name] = true; len(ready) == count {
				return
			}
		}
	}
	s.t.Fatalf("%d of %d Triggers became Ready", len(ready), count)
}

func TestABareBrokerDeliversTheMomentATriggerIsReadyAndKeepsWhatIsImmutable(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	s.apply(bareBroker)
	address := "http://b-kn-broker." + s.name + ".svc.cluster.local"
	for i := range 5 {
		subscriber, id := newSink(t, nil), fmt.Sprint(i)
		s.awaitReadyTriggers(1, func() {
			_, err := millrace.EventingV1().Triggers(s.name).Create(t.Context(), triggerOfType("t"+id, "type"+id, subscriber.URL), metav1.CreateOptions{})
			require.NoError(t, err)
		})
		event := newEvent(t.Context(), address, id, http.NoBody)
		event.Header.Set("Ce-Type", "type"+id)
		require.Equal(t, accepted, post(newClient(t), event))
		require.Equal(t, accepted, send(t, address, "other"))
		assert.Equal(t, []int{1, 0}, []int{subscriber.count(id), subscriber.count("other")})
	}
	assert.Equal(t, address, s.address("broker/b"))
	assert.Equal(t, "b", s.field("trigger/t0", `.metadata.labels.eventing\.knative\.dev/broker`))

	s.apply(bareBroker)
	must(t, asYAML(bareBroker), "kubectl", "-n", s.name, "replace", "-f-")
	eventually(t, "the defaults to come back", func() bool {
		return s.field("broker/b", ".spec.delivery.retry") == "10" && s.field("broker/b", ".spec.config.name") == "config-br-default-channel"
	})

	for _, c := range []struct{ object, patch, refusal string }{
		{"broker/b", `{"metadata": {"annotations": {"eventing.knative.dev/broker.class": "Kafka"}}}`, "broker.class is immutable"},
		{"broker/b", `{"spec": {"config": {"name": "other"}}}`, "spec.config is immutable"},
		{"broker/b", `{"spec": {"config": {"namespace": null}}}`, "spec.config is immutable"},
		{"broker/b", `{"spec": {"delivery": {"retry": 1}}}`, ""},
		{"trigger/t0", `{"spec": {"broker": "other"}}`, "spec.broker is immutable"},
		{"trigger/t0", `{"spec": {"broker": null}}`, "spec.broker is required"},
		{"trigger/t0", `{"spec": {"filters": [{"exact": {"type": "a"}, "suffix": {"source": "b"}}]}}`, "more than one dialect"},
		{"trigger/t0", `{"spec": {"filters": [{"not": {"cesql": "true", "prefix": {"source": "b"}}}]}}`, "more than one dialect"},
		{"trigger/t0", `{"spec": {"filters": [{"any": [{"exact": {"Type": "a"}}]}]}}`, "spec.filters names an attribute"},
		{"trigger/t0", `{"spec": {"filter": {"attributes": {"my-type": "a"}}}}`, "spec.filter.attributes names an attribute"},
		{"trigger/t0", `{"spec": {"filters": [{"all": [{"exact": {"type": "a"}}, {"not": {"cesql": "true"}}]}]}}`, ""},
	} {
		out, err := s.try("", "patch", c.object, "--type=merge", "--dry-run=server", "-p", c.patch)
		assert.Equal(t, c.refusal != "", err != nil, "%s: %s", c.patch, out)
		assert.Contains(t, out, c.refusal)
	}
}
