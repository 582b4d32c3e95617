package kafka

import (
	"context"
	"crypto/rand"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// pulse has each of several pods show that it is alive, and watch the next. It keeps changing the note of a group that
// is named for its place in the roster. This is only a hint: a false alarm costs a rebalance, and a missed one the session's time.
type pulse struct {
	client        *kgo.Client
	topic, groups string
	timing        bus.Timing

	place atomic.Pointer[place]
	// missed is the place at which the next pod has fallen silent.
	missed atomic.Pointer[place]
}

// place is a pod's index among count in one generation.
type place struct {
	membership

	index, count int
}

func (p *pulse) follow(generation membership, roster *bus.Roster) {
	if roster == nil || len(roster.Members) == 1 {
		p.place.Store(nil)
	} else {
		p.place.Store(&place{generation, roster.Self, len(roster.Members)})
	}
}

func (p *pulse) isMissed(generation membership) bool {
	at := p.missed.Load()
	return at != nil && at.membership == generation
}

func (p *pulse) run(ctx context.Context) {
	var watched *place
	var last string
	var changed time.Time
	for ticks := time.Tick(p.timing.Retry); ctx.Err() == nil; {
		if at := p.place.Load(); at != nil {
			next, err := p.beat(ctx, at)
			// A pod that cannot show its own pulse expects none of others.
			if err != nil || at != watched || next != last {
				watched, last, changed = at, next, time.Now()
			} else if time.Since(changed) > p.timing.Lease.Renew-p.timing.Retry/2 {
				p.missed.Store(at)
			}
		}
		select {
		case <-ticks:
		case <-ctx.Done():
		}
	}
}

// beat changes the pod's own note, and returns that of the next.
func (p *pulse) beat(ctx context.Context, at *place) (string, error) {
	ctx, cancel := context.WithTimeout(ctx, p.timing.Request)
	defer cancel()
	own, next := p.groups+strconv.Itoa(at.index), p.groups+strconv.Itoa((at.index+1)%at.count)
	if err := storeNote(ctx, p.client, own, p.topic, membership{generation: -1}, []byte(rand.Text())); err != nil {
		return "", err
	}
	note, err := loadNote(ctx, p.client, next, p.topic)
	return string(note), err
}
