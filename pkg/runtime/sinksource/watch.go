package sinksource

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/resource"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	// queueSize bounds what waits for the sink. Past it the watches pause.
	queueSize = 32 << 20
	// stepCost is about what a step takes in memory, besides its event.
	stepCost = 192
)

// watch follows one kind in one namespace, with one selector.
//
// A queue stands between the listener and the sink, since the API server cuts off a slow watch and soon forgets its
// history. The listener's entries and positions go through it too, so the record never gets ahead of the sink.
type watch struct {
	*watches

	key  string
	kind schema.GroupVersionKind
	feed resource.Feed
	wake chan struct{}

	queueing sync.Mutex
	queue    []step
}

// step is an event to send, or else something to do once all events before it are done with.
type step struct {
	event event.Event
	do    func()
	cost  int64
}

func (w *watch) run(ctx context.Context) {
	var running sync.WaitGroup
	defer running.Wait()
	finished := make(chan struct{})
	defer close(finished)
	running.Go(func() { w.drain(ctx, finished) })

	w.feed.Bodies, w.feed.Emit = sourceapi.SendsObjects(&w.Spec), w.emit
	if w.Spec.Owner != nil {
		w.feed.Keeps = w.hasOwner
	}
	if w.feed.Resource.GroupResource() == corev1.Resource("secrets") {
		w.feed.Ignores = func(u *unstructured.Unstructured) bool { return u.Object["type"] == string(sourcepod.ProgressType) }
	}
	env := source.Env{SecretValues: w.SecretValues, Clock: clock.RealClock{}, Kube: func() (*rest.Config, error) { return w.api.forWatches, nil }}
	listener := resource.NewWatcher(env, w.feed)
	position := w.record.position(w.key)
	if position != "" { // Entries without a position are those of a first list that was not finished.
		listener.Restore(w.record.entries(w.key))
		listener.Resume(position)
	}

	sink := &watchSink{watch: w, push: func(do func()) { _ = w.push(ctx, step{do: do}) }}
	awaitRecord := sync.OnceFunc(func() {
		running.Go(func() {
			if position != "" || w.record.flush(ctx) {
				w.editState(w.key, func(s *watchState) { s.isPending = false })
			}
		})
	})
	t, failures, worked := w.pod.timing, 0, time.Now()
	sink.connected = func() {
		failures = 0
		w.editState(w.key, func(s *watchState) { *s = watchState{isPending: s.isPending} })
		if position != "" {
			awaitRecord()
		} else {
			sink.push(awaitRecord) // That comes after the first position.
		}
	}
	for ctx.Err() == nil {
		err := listener.Listen(ctx, sink)
		if failures == 0 {
			worked = time.Now()
		}
		if err != nil && ctx.Err() == nil {
			w.showFailure(err, time.Since(worked) >= t.patience)
		}
		sleep.For(ctx, backoff.Doubled(t.firstRetry, failures, t.longestRetry))
		failures++
	}
}

func (w *watch) hasOwner(u *unstructured.Unstructured) bool {
	controller := metav1.GetControllerOfNoCopy(u)
	return controller != nil && controller.APIVersion == w.Spec.Owner.APIVersion && controller.Kind == w.Spec.Owner.Kind
}

func (w *watch) showFailure(err error, isLasting bool) {
	var state watchState
	switch {
	case apierrors.IsForbidden(err):
		where := "in namespace " + w.feed.Namespace
		if w.feed.Namespace == metav1.NamespaceAll {
			where = "through a ClusterRoleBinding"
		}
		state.forbidden = fmt.Sprintf("grant the ServiceAccount %s list and watch on %s %s", sourceapi.AccountOf(&w.Spec), w.feed.Resource.GroupResource(), where)
	case apierrors.IsNotFound(err):
		state = missing(w.kind)
	case isLasting:
		state.other = buspod.Describe(err)
	default:
		return
	}
	w.editState(w.key, func(s *watchState) {
		state.isPending = s.isPending
		*s = state
	})
}

func (w *watch) emit(ctx context.Context, change resource.Change) error {
	apiVersion := w.kind.GroupVersion().String()
	data, err := w.dataOf(change)
	if err != nil {
		return err
	}
	e := withAttributes(newEvent(sourceapi.ChangeType(&w.Spec, change.Verb), w.EventSource, "application/json", data),
		"id", eventID(w.UID, cmp.Or(change.Key, rand.Text())), "time", time.Now().UTC().Format(time.RFC3339Nano),
		"subject", fmt.Sprintf("/apis/%s/namespaces/%s/%s/%s", apiVersion, change.Namespace, w.feed.Resource.Resource, change.Name),
		"kind", w.kind.Kind, "apiversion", apiVersion, "name", change.Name, "namespace", change.Namespace)
	if !w.filter.Matches(&e) {
		w.metrics.Filtered.Inc()
		return nil
	}
	return w.push(ctx, step{event: withOverrides(e, w.extensions)})
}

func (w *watch) dataOf(change resource.Change) ([]byte, error) {
	apiVersion, kind := w.kind.ToAPIVersionAndKind()
	switch {
	case !w.feed.Bodies:
		return json.Marshal(corev1.ObjectReference{APIVersion: apiVersion, Kind: kind, Namespace: change.Namespace, Name: change.Name})
	case change.Body != nil:
		return change.Body, nil
	}
	return json.Marshal(metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: apiVersion, Kind: kind},
		ObjectMeta: metav1.ObjectMeta{Namespace: change.Namespace, Name: change.Name, UID: change.UID, ResourceVersion: change.Version},
	})
}

// push waits for room. Once ctx has ended it refuses events, which ends the listener, and takes other steps at once:
// the event before them may have been delivered.
func (w *watch) push(ctx context.Context, s step) error {
	s.cost = int64(min(stepCost+s.event.HeaderSize()+len(s.event.Data), queueSize))
	if err := w.room.Acquire(ctx, s.cost); err != nil {
		if s.do == nil {
			return err
		}
		s.cost = 0
	}
	w.queueing.Lock()
	defer w.queueing.Unlock()
	w.queue = append(w.queue, s)
	sleep.Wake(w.wake)
	return nil
}

func (w *watch) pop() (s step, exists bool) {
	w.queueing.Lock()
	defer w.queueing.Unlock()
	if len(w.queue) == 0 {
		return s, false
	}
	s, w.queue[0], w.queue = w.queue[0], step{}, w.queue[1:]
	return s, true
}

// drain takes the steps in order, until the listener has finished. After ctx has ended it goes on up to the first event that is not delivered.
func (w *watch) drain(ctx context.Context, finished <-chan struct{}) {
	for isFinished := false; ; {
		s, exists := w.pop()
		switch {
		case !exists && isFinished:
			return
		case !exists:
			select {
			case <-w.wake:
			case <-finished:
				isFinished = true
			}
			continue
		case s.do != nil:
			s.do()
		case !w.send(ctx, message{current: func() (event.Event, *delivery.Target) { return s.event, w.target }}):
			return
		}
		w.room.Release(s.cost)
	}
}

// watchSink is what a feed's listener calls besides Feed.Emit.
type watchSink struct {
	source.Sink

	watch     *watch
	push      func(do func())
	connected func()
}

func (s *watchSink) Connected() { s.connected() }

// Reached is not urgent: a change comes with an entry, which is.
func (s *watchSink) Reached(position string) {
	s.push(func() { s.watch.record.setPosition(s.watch.key, position, false) })
}

func (s *watchSink) Keep(name string, value []byte) {
	s.push(func() { s.watch.record.setEntry(s.watch.key, name, string(value)) })
}

func (s *watchSink) Save(context.Context) { s.push(func() { sleep.Wake(s.watch.record.wake) }) }

func (s *watchSink) Skip(cause error) { s.watch.drop(1, buspod.Describe(cause)) }
