package consumercontroller

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

func TestAPodHasTheLabelsAndVariablesAndOtherwiseTheUsersSpec(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		const spec = `{hostname: h, containers: [{name: a, image: b, env: [{name: SUPER_STREAM, value: mine}]}]}`
		f.create("c", `{perRoutingKey: {"1": `+spec+`, "7": {}}}`)
		require.Len(t, f.list(), 1)
		pod, want := f.list()[0], Parse[corev1.PodSpec](t, spec)
		want.Containers[0].Env = append([]corev1.EnvVar{
			{Name: "SUPER_STREAM_PARTITION", Value: "s-1"}, {Name: "SUPER_STREAM_ROUTING_KEY", Value: "1"}, {Name: "SUPER_STREAM_CONSUMER_GROUP", Value: "ns.c"},
		}, want.Containers[0].Env...)
		assert.Equal(t, *want, pod.Spec)
		assert.Subset(t, pod.Labels, map[string]string{"rabbitmq.com/super-stream": "s", "rabbitmq.com/super-stream-partition": "s-1"})
		assert.Regexp(t, "^[0-9a-f]{16}$", pod.Labels["rabbitmq.com/consumer-pod-spec-hash"])
		assert.Contains(t, f.ready(), "False PodsNotReady: 0 of 1 partitions")

		f.run(pod.Name, corev1.ConditionTrue)
		assert.Equal(t, "True SuccessfulCreateOrUpdate: 1 of 1 partitions have a ready, current Pod. "+
			"Warning: no PodSpec, and so no Pod, for s-0; s-2; perRoutingKey has keys that match no partition: 7", f.ready())
		assert.Equal(t, []rabbitmqv1alpha1.PartitionStatus{
			{Name: "s-0", State: "NoPodSpec"}, {Name: "s-1", State: "Ready", Pod: pod.Name, Node: "node-a"}, {Name: "s-2", State: "NoPodSpec"},
		}, Get(t, f.consumers, "c").Status.Partitions)

		f.edit("{}")
		assert.Equal(t, []string{"-s-1=b"}, f.images())
		assert.Contains(t, f.ready(), "False NoPodSpec")
	})
}

func TestAChangeReplacesOnePodAtATimeAndStopsAtOneThatIsNotReady(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		f.edit("{default: " + image("bad") + "}")
		assert.Equal(t, []string{"-s-0=v1", "s-1=v1", "s-2=v1"}, f.images())
		f.stop()
		f.start()
		assert.Equal(t, []string{"-s-0=v1", "s-1=v1", "s-2=v1"}, f.images())

		f.confirm(podOf("s-0"))
		f.run(podOf("s-0"), corev1.ConditionFalse)
		time.Sleep(time.Hour)
		assert.Equal(t, []string{"s-0=bad", "s-1=v1", "s-2=v1"}, f.images())
		assert.Contains(t, f.ready(), "False PodsNotReady: 0 of 3 partitions have a ready, current Pod. s-0: pod "+podOf("s-0")+" is not ready")

		f.edit("{default: " + image("v2") + "}")
		for _, partition := range []string{"s-0", "s-1", "s-2"} {
			assert.Equal(t, 1, strings.Count(strings.Join(f.images(), " "), "-s-"))
			require.NotNil(t, Get(t, f.pods, podOf(partition)).DeletionTimestamp)
			f.confirm(podOf(partition))
			f.run(podOf(partition), corev1.ConditionTrue)
		}
		assert.Equal(t, []string{"s-0=v2", "s-1=v2", "s-2=v2"}, f.images())
		assert.Contains(t, f.ready(), "True")
		events := f.EventsSeen()
		assert.Len(t, events, 4)
		assert.Equal(t, "Normal SuccessfulDelete Deleted pod "+podOf("s-2")+", since its PodSpec has changed", events[3])
	})
}

func TestASpecThatWouldBeRefusedCostsNoPod(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		f.edit(`{default: {containers: [{name: main, imag: v2}]}}`)
		assert.Contains(t, f.ready(), `False FailedReconcileSuperStreamConsumerPod: 0 of 3 partitions have a ready, current Pod. s-0: spec.consumerPodSpec.default: unknown field "containers[0].imag"`)
		f.Refuse("create pods", apierrors.NewForbidden(schema.GroupResource{Resource: "pods"}, "x", errors.New("violates PodSecurity")))
		f.edit("{default: " + image("v2") + "}")
		assert.Contains(t, f.ready(), "is refused, so the old Pod stays")
		assert.Equal(t, []string{"s-0=v1", "s-1=v1", "s-2=v1"}, f.images())

		f.Refuse("delete pods", errors.New("no"))
		time.Sleep(time.Minute)
		assert.Contains(t, f.ready(), "False FailedDeleteSuperStreamConsumerPod")
		events := strings.Join(f.EventsSeen(), "\n")
		assert.Contains(t, events, "Warning FailedReconcileSuperStreamConsumerPod")
		assert.Contains(t, events, "Warning FailedDeleteSuperStreamConsumerPod")
	})
}

func TestAPodThatHasEndedIsReplacedAtOnceAndThenWithBackoff(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.create("c", `{perRoutingKey: {"0": `+image("v1")+`}}`)
		var waits []time.Duration
		for _, phase := range []corev1.PodPhase{corev1.PodFailed, corev1.PodSucceeded, corev1.PodFailed, corev1.PodFailed} {
			uid, ended := f.list()[0].UID, time.Now()
			EditStatus(t, f.pods, podOf("s-0"), func(pod *corev1.Pod) { pod.Status.Phase = phase })
			for time.Sleep(time.Second / 2); f.list()[0].UID == uid; {
				time.Sleep(time.Second)
			}
			waits = append(waits, time.Since(ended).Truncate(time.Second))
		}
		assert.Equal(t, []time.Duration{0, 5 * time.Second, 10 * time.Second, 20 * time.Second}, waits)
	})
}

func TestAPodOnADeadNodeIsWaitedForAndStatusSaysHowToReleaseIt(t *testing.T) {
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "p", DeletionTimestamp: new(metav1.Now())}, Spec: corev1.PodSpec{NodeName: "node-a"}}
	state, cause := stateOf(pod, "", time.Now().Add(stuckAfter))
	assert.Equal(t, "Stuck", state)
	assert.Regexp(t, "^node node-a has not confirmed .* kubectl delete pod -n ns p --force$", cause)

	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		Delete(t, f.pods, podOf("s-1"))
		f.Requests()
		time.Sleep(time.Hour)
		assert.Contains(t, f.ready(), "False PodStuck")
		assert.False(t, slices.ContainsFunc(f.Requests(), func(request string) bool { return strings.Contains(request, " pods ") }))
		f.confirm(podOf("s-1"))
		assert.Equal(t, []string{"s-0=v1", "s-1=v1", "s-2=v1"}, f.images())
	})
}

func TestTwoConsumersEachHaveTheirPodsAndOthersAreLeftAlone(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		theirs := Create(t, f.pods, Parse[corev1.Pod](t, "{metadata: {name: "+podOf("s-1")+", labels: {rabbitmq.com/super-stream-partition: s-1}}, spec: "+image("theirs")+"}"))
		f.create("c", "{default: "+image("v1")+"}")
		f.create("d", "{default: "+image("v1")+"}")
		assert.Equal(t, []string{"s-0=v1", "s-1=theirs", "s-2=v1", "s-0=v1", "s-1=v1", "s-2=v1"}, f.images())
		assert.Contains(t, f.ready(), "s-1: pod/"+theirs.Name+" belongs to someone else")
		Delete(t, f.pods, theirs.Name)
		f.Settle()
		assert.Contains(t, f.images()[:3], "s-1=v1")
	})
}

func TestPodsFollowThePartitionsAndOutlastAMissingStream(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		long := "s-" + strings.Repeat("x", 62)
		f.setPartitions("s-0", long, "s-EU")
		assert.Equal(t, []string{"s-0=v1", "-s-1=v1", "-s-2=v1", "s-EU=v1"}, f.images())
		assert.Contains(t, f.ready(), long+": its name cannot be a label's value")

		Delete(t, f.streams(), "s")
		f.Settle()
		assert.Contains(t, f.ready(), "False SuperStreamNotFound: the SuperStream streams/s does not exist")
		assert.Len(t, f.list(), 4)

		Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), kinds.SuperStream.CRD(), func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Labels = nil })
		Create(t, f.streams(), Parse[rabbitmqv1alpha1.SuperStream](t, `{metadata: {name: s}, spec: {rabbitmqClusterReference: {connectionSecret: {name: a}}}}`))
		f.Settle()
		assert.Contains(t, f.ready(), "serves no SuperStream with a connectionSecret")
	})
}

func TestUpstreamsPodsAreAdoptedCutToOneAndReplacedOnce(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.stop()
		f.setPartitions("s-0", "s-1")
		f.create("c", "{default: "+image("v1")+"}")
		for _, name := range []string{"old-a", "old-b"} {
			pod := desiredPod(Get(t, f.consumers, "c"), partition{name: "s-0", spec: &podSpec{PodSpec: *Parse[corev1.PodSpec](t, image("v1")), hash: "theirs"}})
			pod.Name = name
			f.run(Create(t, f.pods, pod).Name, corev1.ConditionTrue)
		}
		f.start()
		assert.Equal(t, []string{"s-1=v1", "s-0=v1", "-s-0=v1"}, f.images())
		f.confirm("old-b")
		f.run(podOf("s-1"), corev1.ConditionTrue)
		assert.Equal(t, []string{"s-1=v1", "-s-0=v1"}, f.images())
		f.confirm("old-a")
		f.run(podOf("s-0"), corev1.ConditionTrue)
		assert.Contains(t, f.ready(), "True")
	})
}

func TestAPodThatLostItsLabelIsNotDoubled(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		before := Get(t, f.pods, podOf("s-0"))
		Edit(t, f.pods, before.Name, func(pod *corev1.Pod) { delete(pod.Labels, names.PartitionLabel) })
		f.Settle()
		assert.Equal(t, before.UID, Get(t, f.pods, before.Name).UID)
		assert.Equal(t, before.Labels, Get(t, f.pods, before.Name).Labels)
		assert.Contains(t, f.ready(), "True")
	})
}

func TestADeletedOrRemovedConsumerGetsNoPods(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		f.SetState(operatorv1.Removed)
		assert.Equal(t, []string{"-s-0=v1", "-s-1=v1", "-s-2=v1"}, f.images())
		assert.Contains(t, f.ready(), "False Removed")

		Edit(t, f.consumers, "c", func(c *consumer) { c.Finalizers = []string{metav1.FinalizerDeleteDependents} })
		Delete(t, f.consumers, "c")
		f.SetState(operatorv1.Managed)
		f.confirm(podOf("s-0"))
		assert.Len(t, f.list(), 2)
	})
}

func TestAConflictIsRetriedAndAGracePeriodOfZeroEarnsAWarning(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.Refuse("update superstreamconsumers/status", apierrors.NewConflict(schema.GroupResource{}, "c", errors.New("changed")))
		f.create("c", `{default: {terminationGracePeriodSeconds: 0, containers: [{name: a, image: b}]}}`)
		f.Refuse("", nil)
		time.Sleep(time.Minute)
		assert.Contains(t, f.ready(), "Warning: terminationGracePeriodSeconds is 0")
	})
}

func TestWritesAreLinearInThePartitionsAndThenOnlyForLag(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		var partitions []string
		for i := range 100 {
			partitions = append(partitions, fmt.Sprint("s-", i))
		}
		f.setPartitions(partitions...)
		f.Requests()
		f.create("c", "{default: "+image("v1")+"}")
		assert.Len(t, f.Writes(), 1+100+1)
		for _, pod := range f.list() {
			EditStatus(t, f.pods, pod.Name, func(pod *corev1.Pod) {
				pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, PodIP: "192.0.2.1", Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
			})
		}
		f.Settle()
		require.Contains(t, f.ready(), "True")

		f.Requests()
		time.Sleep(time.Hour)
		f.stop()
		f.start()
		assert.Empty(t, f.Requests())

		f.subscribers.Store(&[]rabbitmq.Subscriber{
			{Stream: "s-0", Group: "ns.c", Active: true, Lag: 5}, {Stream: "s-0", Group: "other", Active: true, Lag: 9},
			{Stream: "s-1", Host: "192.0.2.1", Active: true}, {Stream: "s-2", Group: "ns.c", Lag: 9},
		})
		time.Sleep(time.Hour)
		assert.Len(t, f.Requests(), 1)
		listed := Get(t, f.consumers, "c").Status.Partitions
		assert.Equal(t, []*int64{new(int64(5)), new(int64(0)), nil}, []*int64{listed[0].Lag, listed[1].Lag, listed[2].Lag})
	})
}
