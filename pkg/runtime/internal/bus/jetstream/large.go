package jetstream

import (
	"context"
	"maps"
	"sync"
	"time"
	"weak"

	"github.com/nats-io/nats.go"
	"golang.org/x/sync/semaphore"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

const (
	// A message of more than largeBytes travels on a connection of its own, so that pings, leases and small events do not wait behind it.
	largeBytes = 1 << 20
	// sharedBytes is the size above which a message is worth looking up among those that other feeds have fetched.
	sharedBytes = 256 << 10
	// storableBytes leaves room for headers and Raft below the 32 MiB that JetStream can store in one record.
	storableBytes = 31 << 20
	// slowestRate is the bytes a second at which a large message is still waited for.
	slowestRate = 2 << 20
	// largeTimeout is the time that a message of any size has to arrive.
	largeTimeout = 30 * time.Second
)

// transferTime is what a message's size adds to the time for an answer.
func transferTime(size int) time.Duration { return time.Duration(size/slowestRate) * time.Second }

// large bounds the large messages of a session: storableBytes on their way out, and one on its way in.
type large struct {
	sending, fetching *semaphore.Weighted
	dial              func(context.Context) (*session, error)

	mu sync.Mutex
	// records has those that some reader still holds.
	records map[largeKey]weak.Pointer[bus.Record]
}

type largeKey struct {
	stream string
	bus.Reference
}

func newLarge(options bus.Options, servers []string) *large {
	return &large{
		sending: semaphore.NewWeighted(storableBytes), fetching: semaphore.NewWeighted(1), records: map[largeKey]weak.Pointer[bus.Record]{},
		dial: func(ctx context.Context) (*session, error) { return dial(ctx, options, servers, true) },
	}
}

// withOwnConnection calls use with a new connection, which ends with the call, ctx or the session.
func (s *session) withOwnConnection(ctx context.Context, turns *semaphore.Weighted, weight int64, use func(*session) error) error {
	if err := turns.Acquire(ctx, weight); err != nil {
		return err
	}
	defer turns.Release(weight)
	if s.ended.Load() {
		return errLost
	}
	own, err := s.large.dial(ctx)
	if err != nil {
		return errLost
	}
	defer own.conn.Close()
	go func() {
		select {
		case <-s.done:
		case <-ctx.Done():
		case <-own.done:
			return
		}
		own.conn.Close()
	}()
	return use(own)
}

// send calls use with the connection for a message of a size.
func (s *session) send(ctx context.Context, size int, use func(*session) error) error {
	if size <= largeBytes {
		return use(s)
	}
	return s.withOwnConnection(ctx, s.large.sending, min(int64(size), storableBytes), use)
}

// compressIfNeeded compresses an event that JetStream could not store as it is, which undoes the base64 in a binary
// message's payload. It does not get an event past a limit that is configured lower.
func (s *session) compressIfNeeded(message bus.Message) bus.Message {
	const headers = 64 << 10
	if size := len(message.Body); size > storableBytes-headers && size <= envelope.MaxDocument && message.Store == nil && s.conn.MaxPayload() >= storableBytes {
		message.Body = envelope.Compress(message.Body)
	}
	return message
}

// fetchOne asks a consumer for one message of any size. It returns the message or a status, or nil if neither comes.
func (s *session) fetchOne(ctx context.Context, subject string, request []byte) (message *nats.Msg) {
	_ = s.withOwnConnection(ctx, s.large.fetching, 1, func(own *session) error {
		inbox, err := own.conn.SubscribeSync(nats.NewInbox())
		if err == nil {
			err = own.conn.PublishRequest(subject, inbox.Subject, request)
		}
		if err == nil {
			message, err = inbox.NextMsg(largeTimeout)
		}
		return err
	})
	return message
}

// record opens a message of the bus's stream, or of a store that holds one event. Unless it is small, the session has one
// copy of its body and payload, also where several feeds have fetched it.
func (l *large) record(stream string, offset int64, stored time.Time, body []byte) *bus.Record {
	open := func() *bus.Record {
		if stream != StreamName {
			return &bus.Record{Offset: offset, Stored: stored, Body: body, Memo: new(bus.Memo)}
		}
		return bus.OpenRecord(0, offset, stored, body)
	}
	if len(body) <= sharedBytes {
		return open()
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	key := largeKey{stream, bus.Reference{Offset: offset, Stored: stored.UnixNano()}}
	first := l.records[key].Value()
	if first == nil {
		maps.DeleteFunc(l.records, func(_ largeKey, held weak.Pointer[bus.Record]) bool { return held.Value() == nil })
		first = open()
		first.Event.DecodePayload()
		l.records[key] = weak.Make(first)
	}
	record := *first
	record.Shared = first
	return &record
}
