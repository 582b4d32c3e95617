package delivery

import (
	"fmt"
	"hash/fnv"
	"strings"
	"sync"
	"time"

	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	// maxVisits is how many replies that follow from one event a Trigger in a loop gets.
	maxVisits = fullTTL - 1
	// generationSize bounds the counts of loopGuard. Forgetting one only lets a loop go on for longer.
	generationSize = 1 << 15
)

// chainOf returns the replyChain of a Trigger's reply to an event. That is a digest of the event that came from outside,
// and then a mark of each Trigger that has replied on the way.
func chainOf(e *event.Event, target *Target) string {
	chain, isReply := e.Lookup(replyChain)
	if !isReply {
		chain = fmt.Sprintf("%x", digest(e.Attribute("source"), e.Attribute("id"), e.Attribute(arrivalTime)))
	}
	if mark := markOf(target); !strings.Contains(chain, mark) {
		return chain + mark
	}
	return chain
}

func markOf(target *Target) string {
	return fmt.Sprintf(".%08x", digest(target.Metrics.Destination)>>32)
}

func digest(parts ...string) uint64 {
	hash := fnv.New64a()
	_, _ = fmt.Fprintf(hash, "%q", parts)
	return hash.Sum64()
}

// loopGuard ends the loops that branch. The TTL bounds only their depth: two Triggers that echo every event would get
// 2^255. So it counts each Trigger's deliveries for each event from outside. The count binds only once a Trigger has met a
// consequence of its own reply, so that one may still collect any number of other Triggers' replies.
type loopGuard struct {
	mu              sync.Mutex
	recent, earlier map[uint64]visits
	logged          time.Time
}

type visits struct {
	count    int32
	isInLoop bool
}

// admit counts the delivery of a reply, unless the Trigger has had enough. undo is for a delivery that will be made again.
func (g *loopGuard) admit(chain string, target *Target) (undo func(), ok bool) {
	origin, _, _ := strings.Cut(chain, ".")
	key, isOwn := digest(origin, target.Metrics.Destination), strings.Contains(chain, markOf(target))
	g.update(key, func(v *visits) {
		v.isInLoop = v.isInLoop || isOwn
		if ok = !v.isInLoop || v.count < maxVisits; ok {
			v.count++
		}
	})
	return func() { g.update(key, func(v *visits) { v.count-- }) }, ok
}

func (g *loopGuard) update(key uint64, change func(*visits)) {
	g.mu.Lock()
	defer g.mu.Unlock()
	v, isRecent := g.recent[key]
	if !isRecent {
		v = g.earlier[key]
		if g.recent == nil || len(g.recent) >= generationSize {
			g.recent, g.earlier = map[uint64]visits{}, g.recent
		}
	}
	change(&v)
	g.recent[key] = v
}

func (g *loopGuard) log(target *Target) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Since(g.logged) > 10*time.Second {
		g.logged = time.Now()
		klog.ErrorS(errExpired, "An event was dropped (logged at most every 10 s; the metrics count all)", "subscription", target.Metrics.Destination)
	}
}
