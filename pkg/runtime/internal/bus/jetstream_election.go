package bus

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// ElectionBucket has a key for each election, whose value names the holder, or is empty once it has resigned.
	// No Sensor, and so no Sensor's bucket, can have this name.
	ElectionBucket = "millrace_elections"
	// SettledKey is there once the bucket is older than any claim made in one that was lost.
	SettledKey = "_settled"

	// electionsMaxAge only clears away the keys of elections that are over. Claims expire by the candidates' clocks.
	electionsMaxAge = 7 * 24 * time.Hour
)

// keyBallot claims a key by compare-and-set. A claim whose revision a standby has seen unchanged for the lifetime is over.
type keyBallot struct {
	client    *jetStreamClient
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

func (c *jetStreamClient) Lead(ctx context.Context, election string, run func(context.Context, Term)) {
	// The suffix tells this process from an earlier one in the same pod.
	ballot := &keyBallot{client: c, key: election, self: c.options.Identity + " " + rand.Text()}
	(&candidate{election: election, ballot: ballot, timing: c.timing}).lead(ctx, run)
}

func (b *keyBallot) poll(ctx context.Context, standing standing) (verdict, error) {
	ctx, cancel := context.WithTimeout(ctx, b.client.timing.request)
	defer cancel()
	verdict, err := b.claim(ctx, standing)
	if err != nil {
		// The holder may have been cut off as well, so it gets a whole lifetime to come back.
		b.bucket, b.seenSince = nil, time.Time{}
	}
	if errors.Is(err, jetstream.ErrKeyExists) || errors.Is(err, errConnecting) {
		return undecided, nil
	}
	return verdict, err
}

// claim reads before each write: a revision remembered from a bucket that was lost could match another's claim in the new one.
func (b *keyBallot) claim(ctx context.Context, standing standing) (verdict, error) {
	asked := time.Now()
	if err := b.open(ctx); err != nil {
		return undecided, err
	}
	entry, err := b.bucket.Get(ctx, b.key)
	switch {
	case errors.Is(err, jetstream.ErrKeyNotFound):
		if standing == standby && b.contested && !b.outlasted(0) {
			return undecided, nil
		}
		err = b.create(ctx)
	case err != nil:
	case string(entry.Value()) == b.self:
		_, err = b.bucket.Update(ctx, b.key, []byte(b.self), entry.Revision())
	case standing != standby, len(entry.Value()) > 0 && !b.outlasted(entry.Revision()):
		return beaten, nil
	default:
		b.settleAt = time.Now().Add(b.client.timing.lifetime)
		_, err = b.bucket.Update(ctx, b.key, []byte(b.self), entry.Revision())
	}
	if err != nil {
		return undecided, err
	}
	b.renewed, b.contested = asked, false
	if asked.After(b.settleAt) {
		if _, err := b.bucket.Put(ctx, SettledKey, nil); err == nil {
			b.settleAt = asked.Add(electionsMaxAge / 2)
		}
	}
	if time.Now().Before(b.notBefore) {
		return undecided, nil
	}
	return elected, nil
}

func (b *keyBallot) outlasted(revision uint64) bool {
	if revision != b.seen || b.seenSince.IsZero() {
		b.seen, b.seenSince, b.contested = revision, time.Now(), true
	}
	return time.Since(b.seenSince) > b.client.timing.lifetime
}

// create claims a key that is missing. In a young bucket that does not prove that nobody holds the election.
func (b *keyBallot) create(ctx context.Context) error {
	timing := b.client.timing
	b.settleAt = time.Now().Add(timing.validity + timing.validity/10)
	if time.Since(b.renewed) > timing.validity {
		switch _, err := b.bucket.Get(ctx, SettledKey); {
		case errors.Is(err, jetstream.ErrKeyNotFound):
			b.notBefore = b.settleAt
		case err != nil:
			return err
		}
	}
	_, err := b.bucket.Create(ctx, b.key, []byte(b.self))
	return err
}

func (b *keyBallot) resign(ctx context.Context) {
	// A claim that was still waiting out an earlier one is left to expire, so that the next waits too.
	if time.Now().Before(b.notBefore) {
		return
	}
	if b.renewed = (time.Time{}); b.open(ctx) != nil {
		return
	}
	// A renewal that was cut short may land between the read and the write.
	for range 2 {
		entry, err := b.bucket.Get(ctx, b.key)
		if err != nil || string(entry.Value()) != b.self {
			return
		}
		if _, err := b.bucket.Update(ctx, b.key, nil, entry.Revision()); err == nil {
			return
		}
	}
}

func (b *keyBallot) open(ctx context.Context) error {
	session, err := b.client.session(ctx)
	if err != nil || session == b.session && b.bucket != nil {
		return err
	}
	replicas := int(b.client.replicas.Load())
	if replicas == 0 {
		return errConnecting
	}
	if _, err := keepBucket(ctx, session.js, ElectionBucket, electionsMaxAge, replicas); err != nil {
		return err
	}
	b.session, b.seenSince = session, time.Time{}
	b.bucket, err = session.js.KeyValue(ctx, ElectionBucket)
	return err
}
