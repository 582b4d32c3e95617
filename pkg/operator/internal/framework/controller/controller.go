// Package controller is the frame of every controller: library-go's factory with one queue key,
// the management state, and the conditions on the Millrace object.
package controller

import (
	"context"
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/management"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/gauges"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const (
	syncDeadline = time.Minute
	// resync caps the backoff of a failing sync. A sync with nothing to do makes no request.
	resync = time.Minute
)

// Pass is one run of a controller's Sync.
type Pass struct {
	Config *operatorv1alpha1.Millrace
	// After asks for another pass, for what depends on the clock.
	After func(time.Duration)
	// Status, if set, replaces all that the controller has applied to the Millrace object before, also when Sync fails.
	Status *Status
}

// Definition describes a controller. It has either Sync, for one piece of work, or Loop, for one per object.
type Definition struct {
	// Name is the one that "millrace controller" takes.
	Name string
	// Caches are loaded together before the first pass. Any other is loaded by its first read, within that work's deadline.
	Caches []factory.Informer
	Sync   func(ctx context.Context, pass *Pass) error
	Loop   *sweep.Loop
	// WhileUnmanaged runs the controller under managementState Unmanaged too.
	WhileUnmanaged bool
}

type frame struct {
	Definition

	cluster  *cluster.Cluster
	observer *watch.Observer
}

// New returns a controller that can be run once.
func New(c *cluster.Cluster, definition Definition) factory.Controller {
	syncCtx := factory.NewSyncContext(definition.Name, c.OperatorEvents)
	f := &frame{Definition: definition, cluster: c, observer: watch.NewObserver(requeue(syncCtx))}
	return factory.New().
		WithSyncContext(syncCtx).
		WithInformers(c.Operator.Informer()).
		WithBareInformers(append(definition.Caches, c.Config())...).
		ResyncEvery(resync).
		WithSync(Logged(f.Name, f.sync)).
		WithPostStartHooks(f.cleanUpOnStop).
		ToController(definition.Name, c.OperatorEvents)
}

func requeue(syncCtx factory.SyncContext) func() {
	return func() { syncCtx.Queue().Add(factory.DefaultQueueKey) }
}

func (f *frame) cleanUpOnStop(ctx context.Context, _ factory.SyncContext) error {
	<-ctx.Done()
	if f.Loop != nil {
		f.Loop.Close()
	}
	f.observer.Reset()
	return nil
}

// Logged wraps a sync so that its failures are logged as the sweep's are. The factory would log each as an error.
func Logged(name string, sync factory.SyncFunc) factory.SyncFunc {
	return func(ctx context.Context, syncCtx factory.SyncContext) error {
		err := sync(ctx, syncCtx)
		if err == nil || ctx.Err() != nil {
			return nil
		}
		sweep.Log(err, "controller", name)
		return factory.SyntheticRequeueError
	}
}

func (f *frame) sync(ctx context.Context, syncCtx factory.SyncContext) error {
	observed := f.observer.Begin(ctx)
	config, exists := f.cluster.Config().Get(observed, "", names.Config)
	if !exists || config.Spec.ManagementState == operatorv1.Unmanaged && !f.WhileUnmanaged {
		return nil
	}
	if f.Loop != nil {
		// Its objects have their own backoff, so a fault is reported and not returned.
		return f.reportDegraded(ctx, f.Loop.Pass(ctx, requeue(syncCtx)))
	}

	pass := &Pass{Config: config, After: func(d time.Duration) { syncCtx.Queue().AddAfter(factory.DefaultQueueKey, d) }}
	start := time.Now()
	err := watch.Attempt(observed, syncDeadline, func(ctx context.Context) error { return f.Sync(ctx, pass) })
	sweep.ObserveSync(f.Name, start)
	if apierrors.IsConflict(err) {
		return err
	}
	if pass.Status != nil && !errors.Is(err, watch.ErrNotSynced) {
		if applyErr := f.cluster.Operator.ApplyOperatorStatus(ctx, statusManager(f.Name), pass.Status); applyErr != nil {
			err = errors.Join(err, fmt.Errorf("write status: %w", applyErr))
		}
	}
	return errors.Join(err, f.reportDegraded(ctx, err))
}

// IsRemoved reports whether stateless operands should go and finalizers be released.
func IsRemoved(config *operatorv1alpha1.Millrace) bool {
	return config.Spec.ManagementState == operatorv1.Removed
}

// IsManaged reports whether the operator should create and repair things.
func IsManaged(config *operatorv1alpha1.Millrace) bool {
	return management.IsOperatorManaged(config.Spec.ManagementState)
}

// Loop is a controller that works object by object.
type Loop struct {
	*sweep.Loop

	name    string
	cluster *cluster.Cluster
}

// NewLoop returns an empty loop. It gives sync the current configuration, and holds it back while the operator is unmanaged.
func NewLoop(c *cluster.Cluster, name string, limits sweep.Limits, sync func(context.Context, *operatorv1alpha1.Millrace, sweep.Key) error) Loop {
	return Loop{name: name, cluster: c, Loop: sweep.New(name, limits, func(ctx context.Context, key sweep.Key) error {
		config, exists := c.Config().Get(ctx, "", names.Config)
		if !exists || config.Spec.ManagementState == operatorv1.Unmanaged {
			return nil
		}
		return sync(ctx, config, key)
	})}
}

// Serve has a loop sync every object of a kind, and exports their readiness, until ctx ends.
func Serve[T watch.Object](ctx context.Context, l Loop, kind string, cache *watch.Cache[T], readyOf func(T) corev1.ConditionStatus) {
	sweep.Follow(ctx, l.Loop, kind, cache)
	gauges.Objects(ctx, kind, cache, readyOf)
}

// Controller returns the controller that runs the loop, once the caches are loaded.
func (l Loop) Controller(caches ...factory.Informer) factory.Controller {
	return New(l.cluster, Definition{Name: l.name, Caches: caches, Loop: l.Loop})
}
