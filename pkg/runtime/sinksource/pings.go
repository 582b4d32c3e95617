package sinksource

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
)

// These keep the positions within one record, and one namespace from taking it all.
const (
	maxPings          = 20_000
	maxNamespacePings = 2_000
)

// RunPings sends for PingSources whose status has a sink, until ctx ends. It needs no API server, and stores nothing.
func RunPings(ctx context.Context, config settings.Dispatcher, sources []*sourcesv1.PingSource) error {
	t := defaultTiming
	t.grace = inprocess.Grace
	p := newPod(t)
	lifetime, end := context.WithCancel(context.WithoutCancel(ctx))
	defer end()
	if err := p.configure(lifetime, sourcepod.Config{AllowedNetworks: config.AllowedNetworks, Timeout: config.DefaultTimeout}); err != nil {
		return err
	}
	for _, source := range sources {
		if _, err := p.readPing(source); err != nil {
			return fmt.Errorf("pingsource/%s: %w", source.Name, err)
		}
	}
	set := newPings(p, newRecord())
	for _, source := range sources {
		set.apply(ctx, source, time.Now())
	}
	<-ctx.Done()
	set.close()
	return nil
}

// preparePings loads the PingSources, and returns the work of a term.
func (p *pod) preparePings(ctx context.Context, sources cache.ListerWatcher) (func(context.Context, *record), error) {
	informer := cache.NewSharedInformer(sources, &sourcesv1.PingSource{}, 0)
	if err := informer.SetTransform(trimPing); err != nil {
		return nil, err
	}
	go informer.RunWithContext(ctx)
	cache.WaitForCacheSync(ctx.Done(), informer.HasSynced)
	return func(ctx context.Context, r *record) {
		set := newPings(p, r)
		defer set.close()
		r.takeHandover(func(handover *sourcepod.Handover) { set.load(ctx, informer.GetStore(), handover) })

		// The store is read, and not the notice, since that may be older than what load has seen.
		notice := func(object any) {
			name, _ := cache.DeletionHandlingObjectToName(object)
			if stored, exists, _ := informer.GetStore().GetByKey(name.String()); exists {
				source, _ := stored.(*sourcesv1.PingSource)
				set.apply(ctx, source, time.Now())
			} else {
				set.remove(name)
			}
		}
		handler, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
			AddFunc: notice, UpdateFunc: func(_, updated any) { notice(updated) }, DeleteFunc: notice,
		})
		if err != nil { // The informer has stopped, and so has ctx.
			return
		}
		for _, name := range set.names() { // One may have gone before the handler was added.
			notice(&metav1.ObjectMeta{Namespace: name.Namespace, Name: name.Name})
		}
		<-ctx.Done()
		_ = informer.RemoveEventHandler(handler) // It fails only for another informer's.
	}, nil
}

// trimPing keeps what the pod needs. The operator takes the sink from a source that exceeds a limit, and so its data goes.
func trimPing(object any) (any, error) {
	if source, ok := object.(*sourcesv1.PingSource); ok {
		source.Annotations, source.Labels, source.ManagedFields, source.Status.Conditions = nil, nil, nil, nil
		if source.Status.SinkURI == "" {
			source.Spec = sourcesv1.PingSourceSpec{Schedule: source.Spec.Schedule, Timezone: source.Spec.Timezone}
		}
	}
	return object, nil
}

// pings is the PingSources of one term.
type pings struct {
	pod     *pod
	record  *record
	running sync.WaitGroup

	mu       sync.Mutex
	byName   map[cache.ObjectName]*ping
	tenants  map[string]*tenant
	ticking  int
	isClosed bool
}

// tenant is what a namespace's PingSources share.
type tenant struct {
	requests         *semaphore.Weighted
	sources, ticking int
}

func newPings(p *pod, r *record) *pings {
	return &pings{pod: p, record: r, byName: map[cache.ObjectName]*ping{}, tenants: map[string]*tenant{}}
}

func (s *pings) names() (all []cache.ObjectName) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for name := range s.byName {
		all = append(all, name)
	}
	return all
}

// load starts the sources that there are at the beginning of a term, and forgets the positions of all others.
func (s *pings) load(ctx context.Context, store cache.Store, handover *sourcepod.Handover) {
	exists := map[string]bool{}
	var unknown []*sourcesv1.PingSource
	for _, object := range store.List() {
		source, _ := object.(*sourcesv1.PingSource)
		exists[positionKey(source)] = true
		if s.record.position(positionKey(source)) == "" {
			unknown = append(unknown, source) // Those that ran before come first, in case a limit is reached.
		} else {
			s.apply(ctx, source, time.Now())
		}
	}
	for _, source := range unknown {
		start := time.Now()
		if handover != nil {
			start = later(handover.Time, source.CreationTimestamp.Time)
		}
		s.apply(ctx, source, start)
	}
	s.record.forget(func(key string) bool { return !exists[key] })
}

// positionKey is the UID, which "millrace local" may leave out.
func positionKey(source *sourcesv1.PingSource) string {
	if source.UID == "" {
		return source.Namespace + "/" + source.Name
	}
	return string(source.UID)
}

// apply brings a source up to date. One without a position begins with the first tick after start.
func (s *pings) apply(ctx context.Context, source *sourcesv1.PingSource, start time.Time) {
	name, uid := cache.MetaObjectToName(source), types.UID(positionKey(source))
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosed {
		return
	}
	if known := s.byName[name]; known != nil && (known.uid != uid || source.DeletionTimestamp != nil) {
		s.removeLocked(name)
	}
	p := s.byName[name]
	switch {
	case source.DeletionTimestamp != nil:
		return
	case p == nil:
		p = s.add(name, uid)
	case p.ticker != nil && source.Status.ObservedGeneration < source.Generation:
		return // The new data must not go to the old sink.
	}

	next, err := s.pod.readPing(source)
	if err == nil && next.target != nil && p.ticker == nil {
		err = s.admit(name.Namespace)
	}
	if err != nil {
		next = &pingState{}
	}
	previous := p.state.Swap(next)
	p.update(func() {
		p.generation, p.report.Refusal = source.Generation, ""
		if err != nil {
			p.report.Refusal = err.Error()
		}
		if previous != nil && previous.sink != next.sink {
			p.showSinkFault("")
		}
	})
	if next.target != nil && (p.ticker == nil || p.ticker.scheduleID != next.scheduleID) {
		s.startTicker(ctx, p, next, start)
	}
}

func (s *pings) add(name cache.ObjectName, uid types.UID) *ping {
	t := s.tenants[name.Namespace]
	if t == nil {
		t = &tenant{requests: semaphore.NewWeighted(maxRequests)}
		s.tenants[name.Namespace] = t
	}
	t.sources++
	s.byName[name] = &ping{sender: s.pod.newSender(routes.Key{Kind: sourcepod.PingKind, Namespace: name.Namespace, Name: name.Name}, uid, t.requests)}
	return s.byName[name]
}

var (
	errNamespaceFull = fmt.Errorf("the namespace has %d PingSources that send, which is the limit; delete some, and then edit this one", maxNamespacePings)
	errClusterFull   = fmt.Errorf("the cluster has %d PingSources that send, which is the limit; delete some, and then edit this one", maxPings)
)

func (s *pings) admit(namespace string) error {
	switch t := s.tenants[namespace]; {
	case t.ticking >= maxNamespacePings:
		return errNamespaceFull
	case s.ticking >= maxPings:
		return errClusterFull
	default:
		t.ticking++
		s.ticking++
		return nil
	}
}

func (s *pings) startTicker(ctx context.Context, p *ping, state *pingState, start time.Time) {
	if p.ticker != nil {
		if waiting := p.ticker.retire(); waiting > 0 {
			p.drop(waiting, retiredCause)
		}
	}
	ctx, stop := context.WithCancel(ctx)
	t := newTicker(p, s.record, state, start, stop)
	p.ticker = t
	s.running.Go(func() { t.run(ctx) })
}

func (s *pings) remove(name cache.ObjectName) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.isClosed && s.byName[name] != nil {
		s.removeLocked(name)
	}
}

func (s *pings) removeLocked(name cache.ObjectName) {
	p, t := s.byName[name], s.tenants[name.Namespace]
	if p.ticker != nil {
		p.ticker.retire()
		t.ticking--
		s.ticking--
	}
	p.close()
	s.record.forget(func(key string) bool { return key == string(p.uid) })
	delete(s.byName, name)
	if t.sources--; t.sources == 0 {
		delete(s.tenants, name.Namespace)
	}
}

// close waits for the tickers, whose context must have ended.
func (s *pings) close() {
	s.mu.Lock()
	s.isClosed = true
	s.mu.Unlock()
	s.running.Wait()
	for _, p := range s.byName {
		p.close()
	}
}

// readPing returns a source's state, which is empty while it has no sink.
func (p *pod) readPing(source *sourcesv1.PingSource) (*pingState, error) {
	if source.Status.SinkURI == "" {
		return &pingState{}, nil
	}
	parsed, err := sourceapi.ParsePing(&source.Spec)
	if err != nil {
		return nil, err
	}
	target, err := p.target(source.Namespace, source.Status.SinkURI, source.Status.SinkCACerts)
	if err != nil {
		return nil, err
	}
	template := newEvent(sourceapi.PingType, sourceapi.PingEventSource(source), source.Spec.ContentType, parsed.Data)
	return &pingState{
		sink: source.Status.SinkURI, target: target, template: withOverrides(template, sourceapi.Extensions(source.Spec.SourceSpec)),
		schedule: parsed.Schedule, scheduleID: digest(source.Spec.Schedule, source.Spec.Timezone),
	}, nil
}
