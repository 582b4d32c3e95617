package consumercontroller

import (
	"errors"
	"strings"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAStuckPodIsNamedWhateverElseTheConditionSays(t *testing.T) {
	for name, test := range map[string]struct {
		change    func(*fixture)
		condition string
	}{
		"another partition fails": {func(f *fixture) {
			f.Refuse("create pods", errors.New("no"))
			f.setPartitions("s-0", "s-1", "s-2", "s-3")
		}, "False " + reasons.FailedReconcilePod},
		"its own spec is invalid": {func(f *fixture) { f.edit("{default: {typo: 1}}") }, "False " + reasons.FailedReconcilePod},
		"its partition is gone":   {func(f *fixture) { f.setPartitions("s-0", "s-2") }, "True"},
		"the stream is gone":      {func(f *fixture) { Delete(f.T, f.streams(), "s") }, "False SuperStreamNotFound"},
		"the operator is removed": {func(f *fixture) { f.SetState(operatorv1.Removed) }, "False Removed"},
	} {
		t.Run(name, func(t *testing.T) {
			scenario(t, func(t *testing.T, f *fixture) {
				f.serve()
				Delete(t, f.pods, podOf("s-1"))
				test.change(f)
				time.Sleep(time.Hour)
				assert.Regexp(t, "^"+test.condition+".*s-1: pod "+podOf("s-1")+" is held by", f.ready())
			})
		})
	}
}

func TestARemovedConsumerListsItsPodsUntilTheyHaveStopped(t *testing.T) {
	scenario(t, func(t *testing.T, f *fixture) {
		f.serve()
		f.SetState(operatorv1.Removed)
		f.confirm(podOf("s-0"))
		f.confirm(podOf("s-2"))
		if listed := Get(t, f.consumers, "c").Status.Partitions; assert.Len(t, listed, 1) {
			assert.Equal(t, stateTerminating, listed[0].State)
		}
	})
}

func TestOfManyStuckPodsEightAreNamed(t *testing.T) {
	deleted := metav1.Now()
	pods := make([]*corev1.Pod, 10)
	for i := range pods {
		pods[i] = &corev1.Pod{ObjectMeta: metav1.ObjectMeta{DeletionTimestamp: &deleted}}
	}
	message := observe(nil, pods, nil, deleted.Add(stuckAfter)).stuckPods()
	assert.Equal(t, 8, strings.Count(message, "kubectl delete pod"))
	assert.Contains(t, message, "and 2 more")
}
