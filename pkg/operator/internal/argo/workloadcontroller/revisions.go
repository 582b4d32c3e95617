package workloadcontroller

import (
	"context"
	"errors"

	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// keepRevisions makes a revision of what has changed, and prunes. It fills in the state, and all findings about the live spec.
func (c *workloadController) keepRevisions(ctx context.Context, config *operatorv1alpha1.Millrace, s *state) error {
	defer c.observe(ctx, s)
	var inputs []revision.Input
	inputs, s.live = c.kind.Inputs(s.object)
	s.counter = argospec.StatusOf[eventsv1alpha1.WorkloadStatus](s.object).LatestRevision
	if inputs == nil {
		return nil
	}

	keeper := revision.Keeper{
		Series: c.kind.Series(s.object),
		Client: c.cluster.Kube.CoreV1(),
		Cache:  c.cluster.Revisions(),
		Events: c.objects.EventsOf(s.object),
	}
	var err error
	s.counter, err = keeper.Sync(ctx, inputs, s.counter)
	if missing, ok := errors.AsType[*revision.MissingError](err); ok {
		s.live.BlameMissing(missing)
		return nil
	}
	if err != nil {
		s.failure = argo.Failure(reasons.RevisionCreateFailed, err)
		return err
	}
	// The caches may not have an input that was just created. They wake us when they do.
	if snapshot, err := keeper.Series.Capture(ctx, keeper.Cache, inputs); err == nil && s.live.Err() == nil {
		s.live.CheckContent(snapshot)
		s.live.CheckFor(c.readBus(ctx, s.object.GetNamespace(), s.live).bus)
	}

	c.observe(ctx, s)
	return keeper.Prune(ctx, int(ptr.Deref(config.Spec.RevisionHistoryLimit, revision.DefaultLimit)), s.revisionsInUse())
}

// revisionsInUse returns those of the Deployment and of each pod: a container that restarts reads its revision again.
// A revision with leftovers has the keys that their removal needs.
func (s *state) revisionsInUse() map[int32]revision.Use {
	uses := map[int32]revision.Use{s.Runs(): revision.AllUsed}
	for _, r := range s.History.Revisions {
		if r.HasLeftovers() {
			uses[r.Number] = revision.AllUsed
		}
	}
	for _, pod := range s.Pods {
		if !cluster.HasPodEnded(pod) {
			uses[revision.NumberIn(pod.Labels)] = revision.AllUsed
		}
	}
	return uses
}
