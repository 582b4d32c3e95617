package sourcecontroller

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func pingTest(t *testing.T, test func(t *testing.T, x *fixture)) {
	Test(t, func(t *testing.T, f *Fake) {
		test(t, newFixture(f, sourcepod.PingKind, "system", sourcepod.PingWorkload))
	})
}

func (x *fixture) addPing(name, spec string) *sourcesv1.PingSource {
	source := Create(x.T, x.Millrace.SourcesV1().PingSources("shop"), Parse[sourcesv1.PingSource](x.T,
		"metadata: {name: "+name+", finalizers: [pingsources.sources.knative.dev]}\nspec: "+spec))
	x.Settle()
	return source
}

func (x *fixture) ping(name string) *sourcesv1.PingSource {
	return Get(x.T, x.Millrace.SourcesV1().PingSources("shop"), name)
}

func TestThePodExistsOnlyWhileThereIsAPingSource(t *testing.T) {
	pingTest(t, func(t *testing.T, x *fixture) {
		x.Requests()
		x.Start(NewPing)
		assert.Empty(t, x.Requests())

		x.addPing("a", "{sink: {uri: 'http://display'}}")
		assert.Equal(t, sourcepod.PingWorkload, x.deployment().Spec.Template.Spec.ServiceAccountName)
		assert.Empty(t, x.ping("a").Finalizers)

		Delete(t, x.Millrace.SourcesV1().PingSources("shop"), "a")
		x.Settle()
		assert.False(t, Exists(t, x.Kube.AppsV1().Deployments("system"), x.name))
		assert.False(t, Exists(t, x.Kube.CoreV1().Secrets("system"), sourcepod.ProgressName(x.name)))
		assert.False(t, Exists(t, x.Kube.RbacV1().Roles("system"), x.name))
	})
}

func TestAPingSourceIsReadyWhileItsPodSendsAndItsSinkTakes(t *testing.T) {
	pingTest(t, func(t *testing.T, x *fixture) {
		x.Start(NewPing)
		source := x.addPing("a", "{sink: {ref: {apiVersion: v1, kind: Service, name: display}}}")
		ready := func() string { return Describe(x.ping("a").Status.Status, "Ready") }
		assert.Contains(t, ready(), "False NotFound: spec.sink: Service shop/display")

		Create(t, x.Kube.CoreV1().Services("shop"), &corev1.Service{ObjectMeta: metav1.ObjectMeta{Name: "display"}})
		x.startPod()
		assert.Equal(t, "http://display.shop.svc.cluster.local", x.ping("a").Status.SinkURI)
		assert.Contains(t, ready(), "Unknown AdapterStarting")

		x.report(source, podstatus.Source{})
		assert.Equal(t, "True : ", ready())
		x.Requests()
		x.EventsSeen()
		time.Sleep(10 * time.Minute)
		assert.Empty(t, x.Requests())

		x.report(source, podstatus.Source{SinkFault: "the sink answered 503", Dropped: 2, DropCause: "the sink answered 400"})
		assert.Equal(t, []string{
			"Warning SinkFailing the sink answered 503", "Warning EventsDropped events dropped: 2; the last because the sink answered 400",
		}, x.EventsSeen())
		assert.Equal(t, "False SinkFailing: the sink answered 503", ready())
	})
}

func TestAnInvalidOrOversizedPingSourceGetsNoSink(t *testing.T) {
	pingTest(t, func(t *testing.T, x *fixture) {
		x.Start(NewPing)
		x.addPing("bad", "{schedule: often, sink: {uri: 'http://display'}}")
		assert.Contains(t, Describe(x.ping("bad").Status.Status, "Ready"), "False InvalidSpec: spec.schedule: ")
		assert.Empty(t, x.ping("bad").Status.SinkURI)

		for i := range 9 {
			source := &sourcesv1.PingSource{ObjectMeta: metav1.ObjectMeta{Name: fmt.Sprint("large", i)}}
			source.Spec.Sink.URI, source.Spec.Data = "http://display", strings.Repeat("a", sourceapi.MaxPingData)
			Create(t, x.Millrace.SourcesV1().PingSources("shop"), source)
		}
		x.Settle()
		assert.NotEmpty(t, x.ping("large7").Status.SinkURI)
		assert.Empty(t, x.ping("large8").Status.SinkURI)
		assert.Contains(t, Describe(x.ping("large8").Status.Status, "Ready"), "together with the namespace's older PingSources")
	})
}

func TestKnativesPingAdapterStopsJustAfterATickAndOursBeginsOnceItHasGone(t *testing.T) {
	pingTest(t, func(t *testing.T, x *fixture) {
		x.addKnatives(metav1.ObjectMeta{Namespace: names.KnativeNamespace, Name: cluster.KnativePingAdapter})
		theirPods := x.Kube.CoreV1().Pods(names.KnativeNamespace)
		Create(t, theirPods, &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "theirs", Labels: map[string]string{"app.kubernetes.io/component": cluster.KnativePingAdapter}}})
		replicas := func() int32 {
			return *Get(t, x.Kube.AppsV1().Deployments(names.KnativeNamespace), cluster.KnativePingAdapter).Spec.Replicas
		}
		x.Start(NewPing)
		x.addPing("a", "{schedule: '*/3 * * * * *', sink: {uri: 'http://display'}}")
		assert.EqualValues(t, 1, replicas())
		assert.Contains(t, Describe(x.ping("a").Status.Status, "Deployed"), "True TakingOver")

		x.startPod()
		assert.Zero(t, replicas())
		var handover sourcepod.Handover
		require.NoError(t, json.Unmarshal([]byte(x.record().Annotations[sourcepod.HandoverAnnotation]), &handover))
		assert.Less(t, handover.Time.Sub(handover.Time.Truncate(3*time.Second)), 300*time.Millisecond)
		assert.Equal(t, sourcepod.KnativeHolder, x.record().Annotations[sourcepod.HolderAnnotation])

		Delete(t, theirPods, "theirs")
		x.Settle()
		assert.NotContains(t, x.record().Annotations, sourcepod.HolderAnnotation)
		assert.Contains(t, x.record().Annotations, sourcepod.HandoverAnnotation)
	})
}
