package rabbitmq

import (
	"context"
	"errors"

	"k8s.io/client-go/tools/cache"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Routes says which SuperStreams a namespace's dispatcher serves. It watches none until the component streams runs.
type Routes struct {
	finder *Finder
	loaded watch.Values[struct{}, bool]
}

// NewRoutes needs the caches Config and CRDs. Until ctx ends, it calls notice, which must not block, with
// the namespace of each SuperStream that there is or that appears. Other changes wake the callers of Of.
func NewRoutes(ctx context.Context, c *cluster.Cluster, notice func(namespace string)) *Routes {
	r := &Routes{finder: NewFinder(ctx, c)}
	go func() {
		if watch.Until(ctx, r.areServed) && cache.WaitForCacheSync(ctx.Done(), c.SuperStreams().HasSynced, c.Secrets().HasSynced, c.Services().HasSynced) {
			r.loaded.Set(struct{}{}, true)
			c.SuperStreams().Follow(ctx, func(stream *rabbitmqv1alpha1.SuperStream) { notice(stream.Namespace) })
		}
	}()
	return r
}

func (r *Routes) areServed(ctx context.Context) bool {
	config, exists := r.finder.cluster.Config().Get(ctx, "", names.Config)
	return exists && !controller.IsRemoved(config) && components.Streams.State(ctx, r.finder.cluster, config).Active
}

// Of returns a namespace's routes, ordered by name: one for each SuperStream that has status.partitions and a stream port.
// After an error the last routes should stay. With watch.ErrLoading the caller will be woken; any other is a failed request.
func (r *Routes) Of(ctx context.Context, namespace string) ([]routes.SuperStream, error) {
	if !r.areServed(ctx) {
		return nil, nil
	}
	if !r.loaded.Get(ctx, struct{}{}) {
		return nil, watch.ErrLoading
	}
	var all []routes.SuperStream
	for _, stream := range r.finder.cluster.SuperStreams().List(ctx, cluster.ByNamespace, namespace) {
		if len(stream.Status.Partitions) == 0 || stream.DeletionTimestamp != nil || Addressable(stream).Reason == reasons.Conflict {
			continue
		}
		broker, err := r.finder.StreamBroker(ctx, stream)
		_, isWithheld := errors.AsType[*NoAddressError](err)
		switch {
		case errors.Is(err, watch.ErrLoading), controller.IsRequestError(err), controller.IsPassing(err):
			return nil, err
		case err == nil, !isWithheld && stream.Status.Address != nil:
			all = append(all, routes.SuperStream{Name: stream.Name, Broker: broker, Partitions: stream.Status.Partitions})
		}
	}
	return all, nil
}
