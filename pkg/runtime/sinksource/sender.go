package sinksource

import (
	"context"
	"crypto/sha256"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/delivery"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

const (
	// maxRequests bounds those under way for one namespace, so that its hung sinks take nothing from the others.
	maxRequests = 256
	// refusalsInARow show that a sink refuses the source, and not just an event.
	refusalsInARow = 3
	dropInterval   = 10 * time.Second
	dropMemory     = 24 * time.Hour
)

// sender takes one source's events to its sink, and reports how that goes. It is safe for concurrent use.
type sender struct {
	pod      *pod
	key      routes.Key
	uid      types.UID
	metrics  metrics.SinkSource
	requests *semaphore.Weighted

	mu         sync.Mutex
	generation int64
	report     podstatus.Source
	isClosed   bool
	// stuck counts the events that have failed for longer than patience, and refusals those refused since the last success.
	stuck, refusals int
	// dropped and dropCause reach the report when dropTimer fires. It is nil while there are no drops to tell of.
	dropped   int64
	dropCause string
	lastDrop  time.Time
	dropTimer *time.Timer
}

func (p *pod) newSender(key routes.Key, uid types.UID, requests *semaphore.Weighted) *sender {
	return &sender{
		pod: p, key: key, uid: uid, requests: requests,
		metrics: p.metrics.Of(key.Namespace, key.QualifiedName()), report: podstatus.Source{Pending: true},
	}
}

// target returns the way to a sink, or why it may not be used.
func (p *pod) target(namespace, uri, caCerts string) (*delivery.Target, error) {
	route, err := delivery.RouteOf(duckv1.SubscriberSpec{SubscriberURI: uri, SubscriberCACerts: caCerts}, p.guard)
	if err != nil {
		return nil, fmt.Errorf("spec.sink: %s", strings.TrimPrefix(err.Error(), "subscriber: "))
	}
	target := p.shared
	target.Route, target.Owner.Namespace = route, namespace
	return &target, nil
}

// update changes the sender's state under its lock, and shows the result.
func (s *sender) update(edit func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	generation, report := s.generation, s.report
	if edit(); !s.isClosed && (s.generation != generation || s.report != report) {
		s.pod.board.SetChannel(podstatus.Channel{Key: s.key, UID: s.uid, Generation: s.generation, Source: new(s.report)})
	}
}

func (s *sender) close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.isClosed = true; s.dropTimer != nil {
		s.dropTimer.Stop()
	}
	s.pod.board.SetChannel(podstatus.Channel{Key: s.key, Removed: true})
	s.pod.metrics.Delete(s.key.Namespace, s.key.QualifiedName())
}

// message is an event on its way.
type message struct {
	// current returns the event and its target as they are now. The target is nil while there is no sink.
	current func() (event.Event, *delivery.Target)
	// isExpired and onWait may be nil. The second is called before each pause.
	isExpired func() bool
	onWait    func()
}

// send reports whether the event is done with: delivered, or dropped and counted. Otherwise ctx has ended.
func (s *sender) send(ctx context.Context, m message) bool {
	t := s.pod.timing
	var attempts attempts
	defer func() {
		if attempts.isStuck {
			s.update(func() { s.stuck-- })
		}
	}()
	for waits := 0; ctx.Err() == nil; waits++ {
		if m.isExpired != nil && m.isExpired() {
			s.drop(1, fmt.Sprintf("a tick could not be delivered within %s", t.giveUp))
			return true
		}
		if s.attempt(ctx, m, &attempts) {
			return true
		}
		if m.onWait != nil {
			m.onWait()
		}
		sleep.For(ctx, backoff.Doubled(t.firstRetry, waits, t.longestRetry))
	}
	return false
}

// attempts is the history of one event.
type attempts struct {
	// began is the start of the first, and erring that of an unbroken run of answers with 500.
	began, erring time.Time
	isStuck       bool
}

// attempt makes one request, and reports whether the event is done with.
func (s *sender) attempt(ctx context.Context, m message, history *attempts) bool {
	e, target := m.current()
	if target == nil || s.requests.Acquire(ctx, 1) != nil {
		return false
	}
	defer s.requests.Release(1)
	t, start := s.pod.timing, time.Now()
	if history.began.IsZero() {
		history.began = start
		s.pod.tap.Arrived(tapapi.Topic{Namespace: s.key.Namespace, Name: s.key.QualifiedName()}, []event.Event{e})
	}
	// A request that is cut off may have arrived, and the next pod would repeat it.
	request, cancel := sleep.Outlive(ctx, t.grace)
	defer cancel()
	err := s.pod.deliverer.Deliver(request, target, delivery.Message{Event: e})
	if err == nil {
		s.metrics.Delivered.Inc()
		s.update(func() { s.noteSuccess(history) })
		return true
	}
	if request.Err() != nil {
		return false
	}

	s.metrics.Failed.Inc()
	cause := strings.Replace(target.Explain(err), "the subscriber", "the sink", 1)
	if delivery.Status(err) != http.StatusInternalServerError {
		history.erring = time.Time{}
	} else if history.erring.IsZero() {
		history.erring = start
	}
	switch {
	case target.Rejects(err):
		s.drop(1, cause)
		s.update(func() {
			if s.refusals++; s.refusals >= refusalsInARow {
				s.showSinkFault(cause + "; such events are dropped")
			}
		})
		return true
	case !history.erring.IsZero() && time.Since(history.erring) >= t.giveUp: // It may be this event that breaks the sink.
		s.drop(1, fmt.Sprintf("%s for %s", cause, t.giveUp))
		return true
	case time.Since(history.began) >= t.patience:
		s.update(func() {
			if !history.isStuck {
				history.isStuck = true
				s.stuck++
			}
			if _, latest := m.current(); latest == target { // The fault of a sink that has been replaced is no news.
				s.showSinkFault(cause + "; events wait for it")
			}
		})
	}
	return false
}

func (s *sender) noteSuccess(history *attempts) {
	if history.isStuck {
		history.isStuck = false
		s.stuck--
	}
	if s.refusals = 0; s.stuck == 0 {
		s.showSinkFault("")
	}
}

func (s *sender) showSinkFault(fault string) {
	switch fault {
	case s.report.SinkFault:
	case "":
		klog.InfoS("Working again", "namespace", s.key.Namespace, "name", s.key.QualifiedName(), "recovered", true)
	default:
		klog.InfoS("Failing", "namespace", s.key.Namespace, "name", s.key.QualifiedName(), "cause", fault)
	}
	s.report.SinkFault = fault
}

// drop counts events that are given up. The first show at once, and further ones together, since each change is a write to status.
func (s *sender) drop(events int, cause string) {
	s.metrics.Dropped.Add(float64(events))
	s.update(func() {
		s.dropped, s.dropCause, s.lastDrop = s.dropped+int64(events), cause, time.Now()
		if s.dropTimer == nil {
			s.showDrops()
		}
	})
}

func (s *sender) showDrops() {
	if s.dropped != s.report.Dropped {
		klog.InfoS("Events were dropped", "namespace", s.key.Namespace, "name", s.key.QualifiedName(), "count", s.dropped-s.report.Dropped, "cause", s.dropCause)
	}
	if s.isClosed || time.Since(s.lastDrop) >= dropMemory {
		s.dropped, s.dropCause, s.dropTimer = 0, "", nil
	} else {
		s.dropTimer = time.AfterFunc(dropInterval, func() { s.update(s.showDrops) })
	}
	s.report.Dropped, s.report.DropCause = s.dropped, s.dropCause
}

// eventID returns a UUID that is the same whenever a source hands over the same occurrence.
func eventID(source types.UID, key string) string {
	sum := sha256.Sum256([]byte(string(source) + "/" + key))
	sum[6], sum[8] = sum[6]&0x0f|0x80, sum[8]&0x3f|0x80 // Version 8, which is for such uses.
	return fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16])
}

// newEvent returns an event that lacks only id and time. contentType may be empty.
func newEvent(eventType, source, contentType string, data []byte) event.Event {
	e := event.Event{Data: data}
	if contentType != "" && len(data) > 0 {
		e.Headers = wire.Headers{{Name: "content-type", Value: contentType}}
	}
	return withAttributes(e, "specversion", "1.0", "type", eventType, "source", source)
}

// withAttributes adds pairs of a name and a value.
func withAttributes(e event.Event, pairs ...string) event.Event {
	for pair := range slices.Chunk(pairs, 2) {
		e = e.WithDefault(pair[0], pair[1], false)
	}
	return e
}

func withOverrides(e event.Event, extensions map[string]string) event.Event {
	for _, name := range slices.Sorted(maps.Keys(extensions)) {
		e = e.With(name, extensions[name])
	}
	return e
}
