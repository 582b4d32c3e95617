package sinksource

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/resource"
)

// newNamespaceLookBack covers the time that a namespace which begins to match takes to be watched.
const newNamespaceLookBack = time.Minute

// watches is an ApiServerSource during one term.
type watches struct {
	*sender
	*sourcepod.APIServer

	api        *api
	record     *record
	target     *delivery.Target
	filter     *eventfilter.Filter
	extensions map[string]string
	// room bounds the bytes in all queues.
	room  *semaphore.Weighted
	began time.Time

	// states has the kinds and watches that do not work. It is guarded by the sender's lock.
	states map[string]watchState
}

// watchState is zero for what works.
type watchState struct {
	isPending                     bool
	forbidden, missingKind, other string
}

// prepareWatches returns the work of a term.
func (p *pod) prepareWatches(api *api, config *sourcepod.APIServer) (func(context.Context, *record), error) {
	filter, err := eventfilter.Compile(nil, config.Spec.Filters)
	if err != nil {
		return nil, err
	}
	selectors := map[schema.GroupVersionKind][]string{}
	for _, entry := range config.Spec.Resources {
		selector, err := metav1.LabelSelectorAsSelector(entry.Selector)
		if err != nil {
			return nil, err
		}
		if kind := schema.FromAPIVersionAndKind(entry.APIVersion, entry.Kind); !slices.Contains(selectors[kind], selector.String()) {
			selectors[kind] = append(selectors[kind], selector.String())
		}
	}
	target, refusal := p.target(api.namespace, config.Spec.Sink.URI, config.Spec.Sink.CACerts)

	return func(ctx context.Context, r *record) {
		key := routes.Key{Kind: sourcepod.APIServerKind, Namespace: api.namespace, Name: config.Name}
		w := &watches{
			sender: p.newSender(key, config.UID, semaphore.NewWeighted(maxRequests)), APIServer: config,
			api: api, record: r, target: target, filter: filter, extensions: sourceapi.Extensions(config.Spec.SourceSpec),
			room: semaphore.NewWeighted(queueSize), began: time.Now(), states: map[string]watchState{},
		}
		defer w.close()
		w.update(func() {
			if w.generation = config.Generation; refusal != nil {
				w.report.Refusal = refusal.Error()
			}
		})
		w.run(ctx, selectors)
	}, nil
}

// A watch's key in the record is its kind, its namespace, and a digest of what else picks its objects.
func kindKey(kind schema.GroupVersionKind) string {
	return kind.GroupVersion().String() + "/" + kind.Kind + "|"
}

func (w *watches) watchKey(kind schema.GroupVersionKind, namespace, selector string) string {
	parts := []string{selector}
	if owner := w.Spec.Owner; owner != nil {
		parts = append(parts, owner.APIVersion, owner.Kind)
	}
	return kindKey(kind) + namespace + "|" + digest(parts...)
}

func (w *watches) run(ctx context.Context, selectors map[schema.GroupVersionKind][]string) {
	isWanted := map[string]bool{}
	for kind := range selectors {
		isWanted[kindKey(kind)] = true
		w.setState(kindKey(kind), watchState{isPending: true})
	}
	w.record.forget(func(key string) bool { return !isWanted[key[:strings.Index(key, "|")+1]] })
	w.record.takeHandover(func(handover *sourcepod.Handover) {
		for key := range isWanted {
			if handover != nil && handover.ResourceVersion != "" {
				w.record.setPosition(key+"|", resource.PositionAt(handover.ResourceVersion, handover.Time), true)
			}
		}
	})

	var running sync.WaitGroup
	for kind, picks := range selectors {
		running.Go(func() {
			if served, found := w.awaitKind(ctx, kind); found {
				for _, one := range w.plan(kind, served, picks) {
					w.setState(one.key, watchState{isPending: true})
					running.Go(func() { one.run(ctx) })
				}
				w.setState(kindKey(kind), watchState{})
			}
		})
	}
	<-ctx.Done()
	running.Wait()
}

// awaitKind asks discovery until it has the kind.
func (w *watches) awaitKind(ctx context.Context, kind schema.GroupVersionKind) (metav1.APIResource, bool) {
	t := w.pod.timing
	for failures := 0; ctx.Err() == nil; failures++ {
		served, err := w.api.discover(ctx, kind.GroupVersion())
		if err == nil {
			if found, exists := sourceapi.FindResource(served, kind.Kind); exists {
				return found, true
			}
		}
		if err == nil || apierrors.IsNotFound(err) {
			w.setState(kindKey(kind), missing(kind))
		} else if time.Since(w.began) >= t.patience {
			w.setState(kindKey(kind), watchState{other: fmt.Sprintf("look up %s: %s", kind.GroupVersion(), buspod.Describe(err))})
		}
		sleep.For(ctx, backoff.Doubled(t.firstRetry, failures, t.longestRetry))
	}
	return metav1.APIResource{}, false
}

func missing(kind schema.GroupVersionKind) watchState {
	return watchState{missingKind: sourceapi.MissingKind(kind)}
}

// plan returns a kind's watches, and leaves only their positions in the record.
func (w *watches) plan(kind schema.GroupVersionKind, served metav1.APIResource, selectors []string) (all []*watch) {
	namespaces := w.Namespaces
	if !served.Namespaced {
		namespaces = []string{metav1.NamespaceAll}
	}
	stored, isWanted := w.record.positions(), map[string]bool{}
	maps.DeleteFunc(stored, func(key, _ string) bool { return !strings.HasPrefix(key, kindKey(kind)) })
	storedKeys := slices.Sorted(maps.Keys(stored))
	for _, namespace := range namespaces {
		// A watch whose selector or scope was edited goes on from where the one before it stopped.
		predecessor := slices.IndexFunc(storedKeys, func(key string) bool {
			had := strings.Split(key+"|", "|")[1]
			return had == namespace || had == metav1.NamespaceAll || namespace == metav1.NamespaceAll
		})
		for _, selector := range selectors {
			one := &watch{watches: w, key: w.watchKey(kind, namespace, selector), kind: kind, wake: make(chan struct{}, 1)}
			one.feed = resource.Feed{Resource: kind.GroupVersion().WithResource(served.Name), Namespace: namespace, Selector: selector, Since: w.began}
			switch {
			case stored[one.key] != "":
			case predecessor >= 0:
				w.record.setPosition(one.key, stored[storedKeys[predecessor]], true)
			case len(stored) > 0:
				one.feed.Since = w.began.Add(-newNamespaceLookBack)
			}
			all, isWanted[one.key] = append(all, one), true
		}
	}
	w.record.forget(func(key string) bool { return strings.HasPrefix(key, kindKey(kind)) && !isWanted[key] })
	return all
}

func (w *watches) setState(key string, state watchState) {
	w.editState(key, func(s *watchState) { *s = state })
}

// editState reports, of each sort of fault, that of the first key.
func (w *watches) editState(key string, edit func(*watchState)) {
	w.update(func() {
		state := w.states[key]
		if edit(&state); state == (watchState{}) {
			delete(w.states, key)
		} else {
			w.states[key] = state
		}
		first := func(fault func(watchState) string) string {
			var least, text string
			for key, state := range w.states {
				if fault(state) != "" && (text == "" || key < least) {
					least, text = key, fault(state)
				}
			}
			return text
		}
		w.report.Pending = len(w.states) > 0
		w.report.Forbidden = first(func(s watchState) string { return s.forbidden })
		w.report.MissingKind = first(func(s watchState) string { return s.missingKind })
		w.report.WatchFault = first(func(s watchState) string { return s.other })
	})
}
