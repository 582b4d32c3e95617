package kafka

import (
	"context"
	"crypto/rand"
	"strconv"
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

	// place is nil while the pod is alone. beating is closed once the last beat is over, and guards the fields below it.
	place   *place
	beating chan struct{}
	// last is the next pod's note, which has been so since changed. isMissed says that this is too long.
	watched  *place
	last     string
	changed  time.Time
	isMissed bool
}

// place is a pod's index among count, in one generation.
type place struct{ index, count int }

func (p *pulse) follow(roster *bus.Roster) {
	p.place = nil
	if roster != nil && len(roster.Members) > 1 {
		p.place = &place{roster.Self, len(roster.Members)}
	}
}

// check makes a beat, and reports whether the next pod has fallen silent.
// It does not wait for a slow beat, since those groups may be on other brokers than the election.
func (p *pulse) check(ctx context.Context) bool {
	at := p.place
	if at == nil || !p.await(time.Millisecond) {
		return false
	}
	if p.watched == at && p.isMissed {
		return true
	}
	beating := make(chan struct{})
	p.beating = beating
	go func() {
		defer close(beating)
		asked := time.Now()
		next, err := p.beat(ctx, at)
		// A pod that cannot show its own pulse expects none of others.
		if err != nil || at != p.watched || next != p.last {
			p.watched, p.last, p.changed = at, next, time.Now()
		}
		p.isMissed = asked.Sub(p.changed) > p.timing.Lease.Renew-p.timing.Retry/2
	}()
	return p.await(p.timing.Retry/2) && p.isMissed
}

// await reports whether the last beat is over within a time.
func (p *pulse) await(longest time.Duration) bool {
	if p.beating == nil {
		return true
	}
	select {
	case <-p.beating:
		return true
	case <-time.After(longest):
		return false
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
