package jetstream

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// ElectionBucket has a key for each election, whose value names the holder, or is empty once it has resigned.
	// No Sensor, and so no Sensor's bucket, can have this name.
	ElectionBucket = "millrace_elections"
	// SettledKey is there once the bucket is older than any claim made in one that was lost.
	SettledKey = "_settled"

	// sharedClaim is the claim that all pods make which share an owner's duties. Any other has a space in it.
	sharedClaim = "shared"

	// electionsMaxAge only clears away the keys of elections that are over. Claims expire by the candidates' clocks.
	electionsMaxAge = 7 * 24 * time.Hour
)

// keyElector claims a key by compare-and-set. A claim whose revision a standby has seen unchanged for the lifetime is over.
type keyElector struct {
	client    *client
	key, self string

	session *session
	bucket  jetstream.KeyValue

	// seen is the revision of another's claim, or 0 for a key that has vanished, and seenSince the start of an unbroken watch of it.
	seen      uint64
	seenSince time.Time
	contested bool

	// renewed is the start of the last poll that wrote the claim.
	renewed time.Time
	// notBefore is when a claim in a lost bucket is certainly over, and settleAt when to say so to the others.
	notBefore, settleAt time.Time
}

func (c *client) Lead(ctx context.Context, election string, run func(context.Context, bus.Term)) {
	// The suffix tells this process from an earlier one in the same pod.
	elector := &keyElector{client: c, key: election, self: c.options.Identity + " " + rand.Text()}
	bus.Lead(ctx, election, elector, c.timing, run)
}

func (e *keyElector) Poll(ctx context.Context, standing bus.Standing) (bus.Outcome, error) {
	ctx, cancel := context.WithTimeout(ctx, e.client.timing.Request)
	defer cancel()
	outcome, err := e.claim(ctx, standing)
	if err != nil {
		// The holder may have been cut off as well, so it gets a whole lifetime to come back.
		e.bucket, e.seenSince = nil, time.Time{}
	}
	if errors.Is(err, jetstream.ErrKeyExists) || errors.Is(err, jetstream.ErrKeyRevisionMismatch) || errors.Is(err, bus.ErrConnecting) {
		return bus.Undecided, nil
	}
	return outcome, err
}

// claim takes or renews the key, if it may. It reads before each write, since a revision remembered from a bucket that
// was lost could match another's claim in the new one.
func (e *keyElector) claim(ctx context.Context, standing bus.Standing) (bus.Outcome, error) {
	asked := time.Now()
	if err := e.open(ctx); err != nil {
		return bus.Undecided, err
	}
	entry, err := e.bucket.Get(ctx, e.key)
	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		if standing == bus.Standby && e.contested && !e.hasExpired(0) {
			return bus.Undecided, nil
		}
		err = e.create(ctx)
	case err != nil:
	case string(entry.Value()) == e.self:
		if e.self == sharedClaim && time.Since(e.renewed) > e.client.timing.Validity {
			err = e.awaitSettled(ctx) // The pod that made the claim may be waiting too.
		}
		if err == nil {
			_, err = e.bucket.Update(ctx, e.key, []byte(e.self), entry.Revision())
		}
	case standing != bus.Standby, len(entry.Value()) > 0 && !e.hasExpired(entry.Revision()):
		return bus.NotElected, nil
	default:
		e.settleAt = time.Now().Add(e.client.timing.Lifetime)
		_, err = e.bucket.Update(ctx, e.key, []byte(e.self), entry.Revision())
	}
	if err != nil {
		return bus.Undecided, err
	}
	e.renewed, e.contested = asked, false
	if asked.After(e.settleAt) {
		if _, err := e.bucket.Put(ctx, SettledKey, nil); err == nil {
			e.settleAt = asked.Add(electionsMaxAge / 2)
		}
	}
	if time.Now().Before(e.notBefore) {
		return bus.Undecided, nil
	}
	return bus.Elected, nil
}

// hasExpired reports whether another's claim has kept this revision for a whole lifetime.
func (e *keyElector) hasExpired(revision uint64) bool {
	if revision != e.seen || e.seenSince.IsZero() {
		e.seen, e.seenSince, e.contested = revision, time.Now(), true
	}
	return time.Since(e.seenSince) > e.client.timing.Lifetime
}

// create claims a key that is missing.
func (e *keyElector) create(ctx context.Context) error {
	err := e.awaitSettled(ctx)
	if err == nil {
		_, err = e.bucket.Create(ctx, e.key, []byte(e.self))
	}
	return err
}

// awaitSettled puts off the election in a young bucket, which does not show who held it in one that was lost.
func (e *keyElector) awaitSettled(ctx context.Context) error {
	timing := e.client.timing
	e.settleAt = time.Now().Add(timing.Validity + timing.Validity/10)
	if time.Since(e.renewed) > timing.Validity {
		switch _, err := e.bucket.Get(ctx, SettledKey); {
		case errors.Is(err, jetstream.ErrKeyNotFound):
			e.notBefore = e.settleAt
		case err != nil:
			return err
		}
	}
	return nil
}

func (e *keyElector) Resign(ctx context.Context) { e.resignIf(ctx, func() bool { return true }) }

// resignIf gives up the claim, unless it has been renewed since isLast was asked.
func (e *keyElector) resignIf(ctx context.Context, isLast func() bool) {
	// A claim that was still waiting out an earlier one is left to expire, so that the next waits too.
	if time.Now().Before(e.notBefore) {
		return
	}
	e.renewed = time.Time{}
	if e.open(ctx) != nil {
		return
	}
	// A renewal that was cut short may land between the read and the write.
	for range 2 {
		entry, err := e.bucket.Get(ctx, e.key)
		if err != nil || string(entry.Value()) != e.self || !isLast() {
			return
		}
		if _, err := e.bucket.Update(ctx, e.key, nil, entry.Revision()); err == nil {
			return
		}
	}
}

func (e *keyElector) open(ctx context.Context) error {
	session, err := e.client.session(ctx)
	if err != nil || session == e.session && e.bucket != nil {
		return err
	}
	if _, err := keepBucket(ctx, session.js, ElectionBucket, electionsMaxAge, int(e.client.replicas.Load())); err != nil {
		return err
	}
	e.session, e.seenSince = session, time.Time{}
	e.bucket, err = session.js.KeyValue(ctx, ElectionBucket)
	return err
}
