package exportcontroller

import (
	"context"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// policies watches TargetGroupPolicies whenever their CRD is there.
type policies struct {
	cluster *cluster.Cluster
	start   func() (*watch.Cache[*groupPolicy], context.CancelFunc)

	mu sync.Mutex
	// crd is the one that current was started for. A new one needs a new list.
	crd     types.UID
	current *watch.Cache[*groupPolicy]
	stop    context.CancelFunc
}

func watchPolicies(ctx context.Context, c *cluster.Cluster, loop *sweep.Loop) *policies {
	p := &policies{cluster: c, stop: func() {}, start: func() (*watch.Cache[*groupPolicy], context.CancelFunc) {
		ctx, stop := context.WithCancel(ctx)
		started := c.WatchPolicies(ctx)
		sweep.Follow(ctx, loop, policyKind, started)
		return started, stop
	}}
	// Policies get their status even while no export asks for them.
	go watch.Until(ctx, func(ctx context.Context) bool {
		_, err := p.followCRD(ctx)
		return err != nil
	})
	return p
}

// followCRD starts or stops the cache as the CRD comes and goes, and returns it.
func (p *policies) followCRD(ctx context.Context) (*watch.Cache[*groupPolicy], error) {
	if err := p.cluster.CRDs().Wait(ctx); err != nil { // The read below must not wait under the lock.
		return nil, err
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	switch crd, isServed := p.cluster.ServedCRD(ctx, kinds.TargetGroupPolicy.CRD()); {
	case !isServed:
		p.stop()
		p.current = nil
	case p.current == nil || p.crd != crd.UID:
		p.stop()
		p.current, p.stop = p.start()
		p.crd = crd.UID
	}
	return p.current, nil
}

// cache returns nil without the CRD. Otherwise it waits for the first list, so that no group is made without its policy.
func (p *policies) cache(ctx context.Context) (current *watch.Cache[*groupPolicy], err error) {
	isSynced := cache.WaitForCacheSync(ctx.Done(), func() bool {
		current, err = p.followCRD(ctx)
		return err != nil || current == nil || current.HasSynced()
	})
	if !isSynced {
		return nil, fmt.Errorf("read TargetGroupPolicies: %w", watch.ErrNotSynced)
	}
	return current, err
}

func (c *exportController) syncPolicy(ctx context.Context, key sweep.Key) error {
	all, err := c.policies.cache(ctx)
	if err != nil {
		return err
	}
	var policy *groupPolicy
	if all != nil {
		policy, _ = all.Get(ctx, key.Namespace, key.Name)
	}
	if policy == nil {
		c.memories.Forget(key)
		return sweep.ErrGone
	}
	verdict := exportspec.Judge(policy, all.List(ctx, cluster.ByTarget, key.Namespace+"/"+policy.Spec.TargetRef.Name), c.targetExists(ctx, policy))
	accepted := metav1.Condition{
		Type: networkingv1alpha1.ConditionAccepted, Status: metav1.ConditionFalse,
		Reason: verdict.Reason, Message: verdict.Message, ObservedGeneration: policy.Generation,
	}
	if verdict.Reason == reasons.Accepted {
		accepted.Status = metav1.ConditionTrue
	}

	memory := &c.memories.Of(key, policy.UID).policyStatus
	conditions := slices.Clone(memory.Restore(policy.Status).Conditions)
	isChanged := meta.SetStatusCondition(&conditions, accepted)
	if !isChanged {
		return nil
	}
	hasSubresource := takeover.HasStatusSubresource(ctx, c.cluster, kinds.TargetGroupPolicy.CRD())
	sent := meta.FindStatusCondition(conditions, accepted.Type)
	if !hasSubresource {
		sent.ObservedGeneration++ // This very write raises the generation.
	}
	writer := controller.NewObjects(c.cluster, all, c.cluster.Millrace.NetworkingV1alpha1().TargetGroupPolicies)
	written, err := writer.PatchStatus(ctx, policy, conditionsPatch(conditions), hasSubresource, controller.StatusUpdate{})
	if err != nil {
		return err
	}
	sent.ObservedGeneration = written.Generation // It does not if the CRD prunes all that has changed.
	memory.Sent.Conditions, memory.Kept = conditions, written.Status
	return nil
}

func (c *exportController) targetExists(ctx context.Context, policy *groupPolicy) (exists bool) {
	switch name := policy.Spec.TargetRef.Name; exportspec.KindOf(policy) {
	case exportspec.ExportKind:
		_, exists = c.exports.Get(ctx, policy.Namespace, name)
	case exportspec.ServiceKind:
		_, exists = c.cluster.Services().Get(ctx, policy.Namespace, name)
	}
	return exists
}
