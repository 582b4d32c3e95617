package eventbus

import (
	"cmp"
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

const (
	// spaceSubject is where each server says how much room it has, every checkInterval and at each change of its refusal.
	spaceSubject = "millrace_bus.space"
	// peerTimeout is how long a server's last report counts.
	peerTimeout = 5 * checkInterval
	// fastestWrites, in bytes a second, decides how soon the disk is looked at again.
	fastestWrites = 1 << 30
)

// refusal is what a server has no room for.
type refusal int

const (
	refuseNothing refusal = iota
	refuseEvents
	// refuseAside leaves only the buckets, and what frees room.
	refuseAside
)

// space is the room on one server.
type space struct {
	Server string `json:"server"`
	// Held is the bytes in its streams. Spare is how many more senders may add, and is negative within the Reserve.
	Held    int64   `json:"held"`
	Spare   int64   `json:"spare"`
	Reserve int64   `json:"reserve"`
	Refuses refusal `json:"refuses"`

	updated time.Time
}

// computeSpace returns a server's room within the volume, and within limit unless that is 0. A volume of unknown size sets no bound.
func computeSpace(v volume, held, limit int64, before refusal) space {
	s := space{Held: held, Spare: v.free - reserveOf(v.size), Reserve: reserveOf(v.size)}
	limit = cmp.Or(limit, defaultFileStore)
	if v.size == 0 || limit-held-reserveOf(limit) < s.Spare {
		s.Spare, s.Reserve = limit-held-reserveOf(limit), reserveOf(limit)
	}
	switch {
	case s.Spare <= -s.Reserve*2/3:
		s.Refuses = refuseAside
	// A little more room than that keeps the bus from opening for one event at a time.
	case s.Spare <= 0, before != refuseNothing && s.Spare < s.Reserve/32:
		s.Refuses = refuseEvents
	}
	return s
}

// used is the share of the room for events that is taken.
func (s space) used() float64 {
	switch {
	case s.Refuses != refuseNothing:
		return 1
	case s.Held == 0:
		return 0
	}
	return float64(s.Held) / float64(s.Held+s.Spare)
}

// spaces is the room on each server, since an event needs it on all.
type spaces struct {
	mu       sync.Mutex
	byServer map[string]space
	// changed has the refusal looked at again.
	changed chan struct{}
}

func newSpaces() *spaces {
	return &spaces{byServer: map[string]space{}, changed: make(chan struct{}, 1)}
}

func (s *spaces) update(latest space) (changed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed, latest.updated = s.byServer[latest.Server].Refuses != latest.Refuses, time.Now()
	s.byServer[latest.Server] = latest
	return changed
}

func (s *spaces) receive(message *nats.Msg) {
	var reported space
	if json.Unmarshal(message.Data, &reported) != nil {
		return
	}
	changed := s.update(reported)
	if changed {
		sleep.Wake(s.changed)
	}
}

func (s *spaces) tightest() space {
	s.mu.Lock()
	defer s.mu.Unlock()
	maps.DeleteFunc(s.byServer, func(_ string, one space) bool { return time.Since(one.updated) > peerTimeout })
	return slices.MaxFunc(append(slices.Collect(maps.Values(s.byServer)), space{}), func(a, b space) int {
		return cmp.Or(cmp.Compare(a.Refuses, b.Refuses), cmp.Compare(a.used(), b.used()), cmp.Compare(b.Server, a.Server))
	})
}

// spaceWatch is the state of watchSpace.
type spaceWatch struct {
	hasBallast bool
	own        space
	announced  time.Time
}

// watchSpace refuses writes while a server lacks the room. It looks more often as the room shrinks.
func (e *embedded) watchSpace(ctx context.Context, w *spaceWatch) {
	for {
		pause := time.Duration(float64(w.own.Spare) / fastestWrites * float64(time.Second))
		if w.own.Refuses != refuseNothing {
			pause = checkInterval / 10
		}
		if !sleep.UntilWoken(ctx, e.spaces.changed, min(max(pause, 10*time.Millisecond), checkInterval)) {
			return
		}
		e.measureSpace(w)
	}
}

func (e *embedded) measureSpace(w *spaceWatch) {
	v, _ := e.options.statVolume(e.options.StoreDir) // Then only the limit applies.
	var held int64
	if stats, err := e.Varz(nil); err == nil && stats.JetStream.Stats != nil {
		held = int64(stats.JetStream.Stats.Store) //nolint:gosec // No store is that large.
	}
	limit := e.maxFileStore.Load()
	if limit == 0 && !v.isOwn {
		// The node needs its disk too, and evicts pods when that runs short.
		limit = cmp.Or(e.current().VolumeBytes, defaultFileStore)
		if v.size > 0 {
			limit = min(limit, max((held+v.free)/2, 1))
		}
	}
	w.own = computeSpace(v, held, limit, w.own.Refuses)
	w.own.Server = e.Name()
	changed := e.spaces.update(w.own)
	e.refuse(e.spaces.tightest().Refuses)

	if js, err := e.jetStream(); err == nil && (changed || time.Since(w.announced) >= checkInterval) {
		text, _ := json.Marshal(w.own)            // Text and numbers always encode.
		_ = js.Conn().Publish(spaceSubject, text) // The next one makes up for it.
		w.announced = time.Now()
	}
	if v.isOwn && !w.hasBallast && w.own.Spare > 2*ballastOf(v) {
		w.hasBallast = keepBallast(e.options.StoreDir, ballastOf(v))
	}
}
