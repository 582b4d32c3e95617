package consumercontroller

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

func TestTheHashAndThePodsNameNeverChange(t *testing.T) {
	assert.Equal(t, "968d43c6a5db439e", hashOf([]byte(`{"containers":[{"name":"a","image":"b"}]}`)))
	assert.Equal(t, hashOf([]byte(`{"a":1,"b":2}`)), hashOf([]byte(`{ "b": 2, "a": 1 }`)))
	assert.Equal(t, "billing-orders-0-163c1e3d", podName("billing", "orders-0"))
}

func TestEveryPairOfNamesGivesAValidNameOfItsOwn(t *testing.T) {
	seen := map[string]bool{}
	for _, consumer := range []string{"a", "a-b", "a.b", strings.Repeat("a", 253)} {
		for _, partition := range []string{"b-EU", "b-eu", "EU", "b-a_b", "b-a-b", "a-b", "b-" + strings.Repeat("_", 60) + "x"} {
			name := podName(consumer, partition)
			assert.Empty(t, validation.IsDNS1123Label(name), name)
			assert.False(t, seen[name], name)
			seen[name] = true
		}
	}
}

func TestAPendingPodWithARunningContainerHasStarted(t *testing.T) {
	pod := &corev1.Pod{Status: corev1.PodStatus{Phase: corev1.PodPending, ContainerStatuses: make([]corev1.ContainerStatus, 2)}}
	assert.True(t, hasNotStarted(pod))
	pod.Status.ContainerStatuses[1].State.Running = &corev1.ContainerStateRunning{}
	assert.False(t, hasNotStarted(pod))
}

func TestNoPlanMakesASecondPodOrTakesMoreThanOneConsumerAway(t *testing.T) {
	random, now, spec := rand.New(rand.NewPCG(7, 7)), time.Now(), &podSpec{hash: "new"}
	var replaced int
	for range 5000 {
		var partitions []partition
		var pods []*corev1.Pod
		for i := range 3 {
			name := fmt.Sprint("s-", i)
			partitions = append(partitions, partition{name: name, spec: spec})
			for j := range []int{0, 1, 1, 1, 1, 1, 2}[random.IntN(7)] {
				pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{
					Name: fmt.Sprint(name, "-", j), Labels: map[string]string{names.PartitionLabel: name, names.SpecHashLabel: []string{"old", "new"}[random.IntN(2)]},
				}}
				pod.Status.Phase = []corev1.PodPhase{corev1.PodPending, corev1.PodFailed, corev1.PodRunning}[min(2, random.IntN(8))]
				if pod.Status.Phase == corev1.PodRunning && random.IntN(5) > 0 {
					pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
				}
				if random.IntN(8) == 0 {
					pod.DeletionTimestamp = &metav1.Time{Time: now}
				}
				pods = append(pods, pod)
			}
		}
		o := observe(partitions, pods, nil, now)
		p := o.plan()

		for _, part := range p.create {
			require.Empty(t, o.pods[part.name])
		}
		var running int
		for _, r := range p.remove {
			require.Nil(t, r.pod.DeletionTimestamp)
			if r.pod == o.pods[r.pod.Labels[names.PartitionLabel]][0] && r.pod.Status.Phase == corev1.PodRunning {
				running++
			}
		}
		require.LessOrEqual(t, running, 1)
		for _, part := range partitions {
			if first := o.pods[part.name]; running == 1 {
				require.NotEmpty(t, first)
				require.Nil(t, first[0].DeletionTimestamp)
				require.True(t, isReady(first[0]) || first[0].Labels[names.SpecHashLabel] == "old")
			}
		}
		replaced += running

		random.Shuffle(len(pods), func(i, j int) { pods[i], pods[j] = pods[j], pods[i] })
		require.Equal(t, p, observe(partitions, pods, nil, now).plan())
	}
	assert.Greater(t, replaced, 100)
}
