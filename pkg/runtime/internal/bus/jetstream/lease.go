package jetstream

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"time"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// LeasePrefix begins the key in ElectionBucket that a pod of a roster keeps rewriting. It is empty once it is revoked.
	LeasePrefix = "_lease."

	// watchedPods is how many live pods each one watches, so that the reads do not grow with the square of their number.
	watchedPods = 3
)

// leases renews a pod's lease, and revokes those of others that it has seen unchanged for their lifetime.
// Both are done by compare-and-set, so only one of them succeeds.
type leases struct {
	client   *client
	election string

	session *session
	bucket  jetstream.Stream

	// self is the pod's ID in the roster. revision is that of its lease, and renewed the start of the last renewal.
	self     string
	revision uint64
	renewed  time.Time

	watches map[string]watch
	// calmAt is when the others have had time to get over a fault of the bus.
	calmAt time.Time
}

// watch is what a pod has seen of another's lease.
type watch struct {
	revision uint64
	// quiet is for how long, up to at, it has watched that revision. hasChanged means that it saw another before.
	quiet      time.Duration
	at         time.Time
	hasChanged bool
}

// reset gives the pod a new ID, without a lease.
func (l *leases) reset() {
	l.self, l.revision, l.renewed = l.client.options.Identity+" "+rand.Text(), 0, time.Time{}
}

// interrupt starts all watches anew. The others may have been cut off as well, so a member gives them as long to come
// back as the holder of an election has.
func (l *leases) interrupt(isMember bool) {
	l.bucket, l.watches = nil, nil
	if isMember {
		l.calmAt = time.Now().Add(l.client.timing.Lifetime)
	}
}

func (l *leases) open(ctx context.Context) error {
	session, err := l.client.session(ctx)
	if err != nil || session == l.session && l.bucket != nil {
		return err
	}
	l.interrupt(l.revision != 0)
	bucket, err := keepBucket(ctx, session.js, ElectionBucket, electionsMaxAge, int(l.client.replicas.Load()))
	if err != nil {
		return err
	}
	if err := requireLeader(bucket); err != nil {
		return err
	}
	l.session, l.bucket = session, bucket
	return nil
}

func (l *leases) subject(pod string) string {
	return electionSubjects + LeasePrefix + l.election + "." + bus.Digest(pod)
}

// swap writes a key if it has that revision, or with 0 if it is missing. Otherwise it fails with ErrKeyExists.
func (l *leases) swap(ctx context.Context, subject string, value []byte, revision uint64) (uint64, error) {
	ack, err := l.session.js.Publish(ctx, subject, value, jetstream.WithExpectLastSequencePerSubject(revision))
	if refusal, is := errors.AsType[*jetstream.APIError](err); is && refusal.ErrorCode == jetstream.JSErrCodeStreamWrongLastSequenceConstant {
		return 0, jetstream.ErrKeyExists // A cluster says this while another's write is under way.
	} else if err != nil {
		return 0, err
	}
	return ack.Sequence, nil
}

// read returns a pod's lease, which has no sequence if it is missing.
func (l *leases) read(ctx context.Context, pod string) (lease *jetstream.RawStreamMsg, isRevoked bool, err error) {
	lease, err = l.bucket.GetLastMsgForSubject(ctx, l.subject(pod))
	if errors.Is(err, jetstream.ErrMsgNotFound) {
		return &jetstream.RawStreamMsg{}, false, nil
	}
	return lease, err == nil && len(lease.Data) == 0, err
}

// renew writes the pod's lease when that is due. It reports whether the key was as the pod had left it.
func (l *leases) renew(ctx context.Context) (isUnbroken bool, err error) {
	if err := l.open(ctx); err != nil {
		return false, err
	}
	asked, timing := time.Now(), l.client.timing
	if asked.Sub(l.renewed) < timing.Lease.Renew-timing.Retry/2 {
		return true, nil
	}
	revision, err := l.swap(ctx, l.subject(l.self), []byte(l.self), l.revision)
	if isUnbroken = err == nil; errors.Is(err, jetstream.ErrKeyExists) {
		found, isRevoked, readErr := l.read(ctx, l.self)
		if readErr != nil {
			return false, readErr
		} else if isRevoked {
			return false, bus.ErrReplaced
		}
		revision, err = l.swap(ctx, l.subject(l.self), []byte(l.self), found.Sequence)
	}
	if err == nil {
		l.revision, l.renewed = revision, asked
	}
	return isUnbroken, err
}

// expire looks at the leases of the pods that follow this one, at own, and returns those that are revoked.
func (l *leases) expire(ctx context.Context, pods []string, own int) (gone []string, err error) {
	timing, before := l.client.timing.Lease, l.watches
	l.watches = map[string]watch{}
	for i, live := 0, 0; i < len(pods) && live < watchedPods; i++ {
		pod := pods[(own+1+i)%len(pods)]
		if pod == l.self {
			continue
		}
		lease, isRevoked, err := l.read(ctx, pod)
		if err != nil {
			return nil, err
		}
		w := l.observe(pod, before[pod], lease)
		if !isRevoked && w.quiet > timing.Lifetime && time.Now().After(l.calmAt) {
			_, err := l.swap(ctx, l.subject(pod), nil, w.revision)
			if isRevoked = err == nil; err != nil && !errors.Is(err, jetstream.ErrKeyExists) {
				return nil, err
			}
		}
		if l.watches[pod] = w; isRevoked {
			gone = append(gone, pod)
		} else if w.hasChanged && w.quiet < timing.Lifetime/2 {
			live++
		}
	}
	return gone, nil
}

// observe adds a reading of a lease to its watch.
func (l *leases) observe(pod string, w watch, lease *jetstream.RawStreamMsg) watch {
	next := watch{revision: lease.Sequence, at: time.Now(), hasChanged: !w.at.IsZero()}
	switch {
	case !w.at.IsZero() && w.revision == lease.Sequence:
		// What has held up this pod for longer may have held up the other too.
		next.quiet, next.hasChanged = w.quiet+min(next.at.Sub(w.at), l.client.timing.Lease.Renew), w.hasChanged
	case w.at.IsZero() && lease.Sequence != 0 && strings.HasPrefix(pod, l.client.options.Identity+" "):
		// The container has restarted, so the time since the last renewal counts, although only the servers' clocks tell it.
		// The rest of the lease is waited out, since a process may share its name with a live one.
		next.quiet = max(l.bucket.CachedInfo().TimeStamp.Sub(lease.Time), 0)
	}
	return next
}

// remove clears away the leases of pods that are out of the roster.
func (l *leases) remove(ctx context.Context, pods ...string) {
	for _, pod := range pods {
		_ = l.bucket.Purge(ctx, jetstream.WithPurgeSubject(l.subject(pod))) // Otherwise it expires with the bucket's age.
	}
}
