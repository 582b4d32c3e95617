package replay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

const pollInterval = 250 * time.Millisecond

// target is one Subscription or Trigger.
type target struct {
	kube.Target

	client    versioned.Interface
	namespace string
}

// request sets the annotation, and returns it with the UID of the object that has it.
func (t target) request(ctx context.Context, wanted routes.Replay) (requested metav1.ObjectMeta, err error) {
	r, err := t.get(ctx)
	if err != nil {
		return requested, err
	}
	if err := r.checkStored(ctx); err != nil {
		return requested, err
	}
	value, err := json.Marshal(wanted)
	if err != nil {
		return requested, err
	}
	// The UID keeps it from reaching a successor of the object that was checked.
	requested = metav1.ObjectMeta{UID: r.UID, Annotations: map[string]string{kinds.ReplayAnnotation: string(value)}}
	patch, err := json.Marshal(metav1.PartialObjectMetadata{ObjectMeta: requested})
	if err != nil {
		return requested, err
	}
	return requested, t.patch(ctx, patch)
}

// await returns once status repeats the annotation, which it does when the dispatcher has moved the position.
func (t target) await(ctx context.Context, requested metav1.ObjectMeta, timeout time.Duration) error {
	ctx, cancel := common.WithTimeout(ctx, timeout, context.DeadlineExceeded)
	defer cancel()
	value, obstacle := requested.Annotations[kinds.ReplayAnnotation], ""
	err := wait.PollUntilContextCancel(ctx, pollInterval, true, func(ctx context.Context) (bool, error) {
		r, err := t.get(ctx)
		switch {
		case apierrors.IsNotFound(err) || err == nil && r.UID != requested.UID:
			return false, fmt.Errorf("%s was deleted", t)
		case err != nil:
			obstacle = cmp.Or(obstacle, err.Error())
			return false, nil
		case r.status.Annotations[kinds.ReplayAnnotation] == value:
			return true, nil
		case r.Annotations[kinds.ReplayAnnotation] != value:
			return false, errors.New("the replay was withdrawn, or another has taken its place")
		}
		obstacle = r.status.Condition(duckv1.ConditionReady).Message
		return false, nil
	})
	if wait.Interrupted(err) {
		return fmt.Errorf("the replay has not been taken up yet: %s\nIt stays requested. To withdraw it: kubectl annotate -n %s %s/%s %s-",
			cmp.Or(obstacle, "see whether the operator is running"), t.namespace, t.Resource.GroupResource(), t.Name, kinds.ReplayAnnotation)
	}
	return err
}
