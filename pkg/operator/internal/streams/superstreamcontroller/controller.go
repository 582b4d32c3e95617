// Package superstreamcontroller serves SuperStreams: it declares them on their brokers, and reports what those hold.
package superstreamcontroller

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// Name is the controller's name, and the kind's in lower case.
const Name = "superstream"

const (
	// driftInterval is how often the broker is asked, which tells nobody of its changes.
	driftInterval = 30 * time.Second
	// stepInterval is the pause between the runs of work that takes several.
	stepInterval = 200 * time.Millisecond
	// brokerTime is the part of a run's deadline that the broker may use up. The rest is for saying so.
	brokerTime = 50 * time.Second
)

// limits frees a worker almost at once when its object waits for a broker.
var limits = sweep.Limits{
	Workers:        32,
	SlowAfter:      50 * time.Millisecond,
	Slow:           4096,
	Deadline:       time.Minute,
	Budget:         time.Second,
	MinBackoff:     500 * time.Millisecond,
	MaxBackoff:     driftInterval,
	ChangedBackoff: time.Second,
}

type superStream = rabbitmqv1alpha1.SuperStream

type streamController struct {
	cluster  *cluster.Cluster
	streams  controller.Objects[*superStream]
	finder   *rabbitmq.Finder
	routing  routing.Reader
	memories controller.Memories[memory]
	// claims holds a takenClaim by each stream's name. Unlike a memory, it is read by the runs of other streams.
	claims sync.Map
	// claiming is held while a claim is checked and taken.
	claiming sync.Mutex
}

// New returns the controller. Its watches end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return newController(ctx, c, rabbitmq.NewFinder(ctx, c))
}

func newController(ctx context.Context, c *cluster.Cluster, finder *rabbitmq.Finder) factory.Controller {
	s := &streamController{
		cluster: c,
		streams: controller.NewObjects(c, c.SuperStreams(), c.Millrace.RabbitmqV1alpha1().SuperStreams),
		finder:  finder,
		routing: routing.NewReader(c, podreports.StartNamespaced(ctx, c)),
	}
	loop := controller.NewLoop(c, Name, limits, s.sync)
	controller.Serve(ctx, loop, "SuperStream", c.SuperStreams(), func(o *superStream) corev1.ConditionStatus { return o.Status.Ready().Status })
	return loop.Controller(append(s.routing.Caches(), c.SuperStreams(), c.Secrets(), c.Services())...)
}

// run is one sync of one object.
type run struct {
	*streamController
	*memory

	config *operatorv1alpha1.Millrace
	// stream is replaced by the result of each write.
	stream *superStream
	desired
	// partitions and notes go into the next status.
	partitions []string
	notes      notes
}

func (c *streamController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	stream, exists := c.streams.Get(ctx, key.Namespace, key.Name)
	if !exists {
		c.memories.Forget(key)
		c.claims.Delete(cache.NewObjectName(key.Namespace, key.Name))
		return sweep.ErrGone
	}
	r := &run{
		streamController: c, memory: c.memories.Of(key, stream.UID), config: config, stream: stream, desired: desiredFor(stream),
		partitions: stream.Status.Partitions, notes: notesIn(stream.Status.Ready().Message),
	}
	if controller.IsRemoved(config) {
		if err := r.setFinalizer(ctx, false); err != nil {
			return err
		}
		return r.report(ctx, errRemoved)
	}
	sweep.After(ctx, wait.Jitter(driftInterval, 0.1))

	step := r.manage
	if stream.DeletionTimestamp != nil {
		step = r.finalize
	}
	brokerCtx, cancel := context.WithTimeout(ctx, brokerTime)
	defer cancel()
	switch err := step(brokerCtx); {
	case errors.Is(err, watch.ErrLoading):
		return nil
	case controller.IsPassing(err), err == nil && stream.DeletionTimestamp != nil:
		return err
	case err == nil, errors.As(err, new(permanentError)):
		return r.report(ctx, err)
	case controller.IsRequestError(err):
		return errors.Join(err, r.report(ctx, err))
	default: // The broker's failure is the user's to mend.
		return errors.Join(sweep.Reported(err), r.report(ctx, err))
	}
}

// permanentError is a cause for not being ready that an early retry would not change.
type permanentError struct{ error }

func (v permanentError) Unwrap() error { return v.error }

func (c *streamController) find(ctx context.Context, stream *superStream) (*rabbitmq.Broker, error) {
	broker, err := c.finder.Find(ctx, stream)
	if err != nil && !controller.IsRequestError(err) {
		return nil, permanentError{err}
	}
	return broker, err
}

// memory is what one run of a SuperStream leaves to the next.
type memory struct {
	// admittedBy is the last broker that accepted its credentials.
	admittedBy  *rabbitmq.Broker
	hasNoPolicy bool
	// waitingSince is when a rival first could not be checked.
	waitingSince time.Time
	// wasComplete means that the broker has had every partition since the last loss was noted.
	wasComplete bool
}
