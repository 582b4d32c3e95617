package object

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/wait"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

// longestWait ends a policy whose backoff would take longer.
const longestWait = 24 * time.Hour

type policy struct {
	labels   labels.Set
	backoff  wait.Backoff
	required bool
}

func newPolicy(spec *eventsv1alpha1.Policy) (*policy, error) {
	if spec == nil || spec.K8s == nil {
		return &policy{}, nil
	}
	backoff, err := connspec.Backoff(spec.K8s.Backoff)
	if err != nil {
		return nil, fmt.Errorf("policy.k8s.backoff: %w", err)
	}
	return &policy{spec.K8s.Labels, backoff, spec.K8s.ErrorOnBackoffTimeout}, nil
}

// writeAndAwait writes the object, unless an earlier attempt of the firing has, and applies the policy.
func (t *Target) writeAndAwait(ctx context.Context, firing *trigger.Firing, write func() error) error {
	const written = "written"
	if !firing.Done[written] {
		if err := write(); err != nil {
			return err
		}
		firing.Done = map[string]bool{written: true}
	}
	err := t.await(ctx)
	if apierrors.IsNotFound(err) {
		// Waiting would create it, and so run it, again and again. Only a retry that someone asked for does that.
		firing.Done = nil
		return trigger.Rejected(err)
	}
	return err
}

// await rereads the object until it has the labels of the policy.
func (t *Target) await(ctx context.Context) error {
	policy := t.client.policy
	if len(policy.labels) == 0 {
		return nil
	}
	waiting, cancel := context.WithTimeout(ctx, longestWait)
	defer cancel()
	var readErr error
	err := wait.ExponentialBackoffWithContext(waiting, policy.backoff, func(context.Context) (bool, error) {
		object, err := t.Get(ctx)
		readErr = err
		if err != nil {
			return false, err
		}
		return labels.SelectorFromValidatedSet(policy.labels).Matches(labels.Set(object.GetLabels())), nil
	})
	switch {
	case err == nil:
		return nil
	case readErr != nil:
		return fmt.Errorf("policy.k8s: %w", readErr)
	case ctx.Err() != nil:
		return ctx.Err()
	case policy.required:
		return trigger.Rejected(fmt.Errorf("policy.k8s ran out of steps: the object among %s did not get the labels %s", t.describe(), policy.labels))
	}
	t.client.env.Log.Info("The object did not get the labels of policy.k8s in time", "resource", t.describe(), "name", t.name)
	return nil
}
