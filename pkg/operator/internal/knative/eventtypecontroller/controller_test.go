package eventtypecontroller

import (
	"crypto/md5"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventtypeapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const display = "{apiVersion: v1, kind: Service, name: display}"

func TestAnEventTypeIsReadyWhileItsReferenceExists(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.InstallCRDs()
		f.Start(New)
		eventTypes := f.Millrace.EventingV1beta2().EventTypes("ns")
		ready := func(name string) string { return Describe(Get(t, eventTypes, name).Status, "Ready") }
		for name, spec := range map[string]string{
			"service": "type: a, reference: " + display,
			"widget":  "attributes: [{name: type, value: a}], reference: {apiVersion: example.com/v1, kind: Widget, name: w}",
			"secret":  "type: a, reference: {apiVersion: v1, kind: Secret, name: s}",
			"bare":    "type: a",
			"untyped": "source: b",
		} {
			Create(t, eventTypes, Parse[eventingv1beta2.EventType](t, "{metadata: {name: "+name+"}, spec: {"+spec+"}}"))
		}
		f.Settle()
		assert.Contains(t, ready("service"), "False ResourceDoesNotExist: spec.reference: Service ns/display")
		assert.Contains(t, ready("widget"), "False ResourceDoesNotExist")
		assert.Contains(t, ready("secret"), "False ReferenceGetFailed")
		assert.Contains(t, ready("untyped"), "False InvalidSpec: spec.type")
		assert.Equal(t, "True : ", ready("bare"))

		Create(t, f.Kube.CoreV1().Services("ns"), Parse[corev1.Service](t, "metadata: {name: display}"))
		Create(t, f.Foreign("widgets", "ns"), Parse[unstructured.Unstructured](t, "{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}}"))
		f.Settle()
		assert.Equal(t, "True : ", ready("service"))
		assert.Equal(t, "True : ", ready("widget"))
	})
}

func listEventTypes(f *Fake) []eventingv1beta2.EventType {
	f.Settle()
	list, err := f.Millrace.EventingV1beta2().EventTypes("ns").List(f.T.Context(), metav1.ListOptions{})
	require.NoError(f.T, err)
	return list.Items
}

func TestASourceHasEventTypesWhileItsSinkIsARef(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(New)
		pings := f.Millrace.SourcesV1().PingSources("ns")
		ping := Create(t, pings, Parse[sourcesv1.PingSource](t, "{metadata: {name: p}, spec: {sink: {ref: "+display+"}}, status: {ceAttributes: [{type: ping, source: /p}]}}"))
		made := listEventTypes(f)
		require.Len(t, made, 1)
		assert.Equal(t, fmt.Sprintf("%x", md5.Sum([]byte("ping/p"+ping.UID))), made[0].Name, "Knative's name")
		assert.Equal(t, "p", made[0].Labels[eventtypeapi.SourceLabel])
		assert.True(t, metav1.IsControlledBy(&made[0], ping))

		Edit(t, f.Millrace.EventingV1beta2().EventTypes("ns"), made[0].Name, func(e *eventingv1beta2.EventType) { e.Spec.Description = "Knative's" })
		assert.Equal(t, "Knative's", listEventTypes(f)[0].Spec.Description)
		Edit(t, pings, "p", func(p *sourcesv1.PingSource) { p.Spec.Sink.Ref.Name = "other" })
		assert.Equal(t, "other", listEventTypes(f)[0].Spec.Reference.Name)
		Edit(t, pings, "p", func(p *sourcesv1.PingSource) { p.Spec.Sink = duckv1.Destination{URI: "http://sink"} })
		assert.Empty(t, listEventTypes(f))
	})
}

func TestAKafkaSourceHasEventTypesOnlyWhileItsComponentIsActive(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(New)
		Create(t, f.Millrace.SourcesV1beta1().KafkaSources("ns"), Parse[sourcesv1beta1.KafkaSource](t,
			"{metadata: {name: k}, spec: {sink: {ref: "+display+"}}, status: {ceAttributes: [{type: record, source: '/k#a'}, {type: record, source: '/k#b'}]}}"))
		assert.Empty(t, listEventTypes(f))
		f.Install(components.Kafka.CRDs...)
		assert.Len(t, listEventTypes(f), 2)
	})
}
