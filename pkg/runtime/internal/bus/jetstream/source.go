package jetstream

import (
	"context"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// streamKey identifies a stream for as long as its sequences cannot have been used again.
type streamKey struct {
	session *session
	name    string
	created int64
	leader  string
}

func keyOf(session *session, info *jetstream.StreamInfo) streamKey {
	return streamKey{session, info.Config.Name, info.Created.UnixNano(), leaderOf(info)}
}

// source implements bus.Source with a consumer in the server's memory. That is filtered, so the server spends nothing
// on other subjects.
type source struct {
	client *client
	pull   *pull
	// arrived is the messages that are in no batch yet.
	arrived []pulled
	// info is the stream as it was last seen, and at the position after the last batch.
	info    *jetstream.StreamInfo
	at      position
	pending int64
}

func (c *client) sourceOpener(key streamKey) bus.OpenSource {
	return func(ctx context.Context, events bus.Interest, from bus.Offsets) (bus.Source, error) {
		ctx, cancel := context.WithTimeout(ctx, c.timing.Publish)
		defer cancel()
		stream, err := leaderStream(ctx, key.session.js, key.name)
		if err != nil {
			return nil, err
		} else if keyOf(key.session, stream.CachedInfo()) != key {
			return nil, errStreamChanged
		}
		first := uint64(from[0]) //nolint:gosec // It is a sequence.
		config := consumerConfig(feedDescription, filtersFor(events), first)
		config.AckPolicy, config.InactiveThreshold = jetstream.AckNonePolicy, idleConsumer
		consumer, err := createEphemeral(ctx, stream, config)
		if err != nil {
			return nil, err
		}
		s := &source{client: c, info: stream.CachedInfo(), at: position{Next: first}, pending: offsetOf(consumer.CachedInfo().NumPending)}
		if s.pull, err = newPull(key.session, consumer.CachedInfo(), c.timing); err != nil {
			return nil, err
		}
		return s, nil
	}
}

func (s *source) Fetch(ctx context.Context) (batch bus.Batch, err error) {
	if len(s.arrived) == 0 {
		if batch.Floor, err = s.receive(ctx); err != nil {
			return batch, err
		}
	}
	// Packs grow as they are opened, so what has arrived may make several batches.
	batch.Records = make([]*bus.Record, 0, len(s.arrived))
	for bytes := 0; len(s.arrived) > 0 && (s.pull.stream == StreamName || bytes < largeBytes); {
		message, opened := s.arrived[0], len(batch.Records)
		s.arrived[0], s.arrived = pulled{}, s.arrived[1:]
		batch.Records = s.appendRecords(batch.Records, message)
		for _, record := range batch.Records[opened:] {
			bytes += len(record.Body) + bus.RecordBytes
		}
		s.at.Next, s.at.Seen, s.pending = message.sequence+1, message.stored, offsetOf(message.pending)
	}
	if s.pull.hasExpired && len(s.arrived) == 0 {
		s.pending = 0
	}
	batch.Pending, batch.Mark = s.pending, s.pull.received-uint64(len(s.arrived))
	// A store's readers need no Mark that is up to date, since it drops nothing unread.
	batch.More = s.pull.remaining > 0 && s.pull.stream == StreamName
	return batch, nil
}

// receive waits for messages to arrive, and returns bus.Batch.Floor.
func (s *source) receive(ctx context.Context) (floor int64, err error) {
	if s.pull.remaining == 0 {
		if turns := s.pull.session.catchingUp; s.pending > 0 && !s.pull.isLarge {
			if err := turns.Acquire(ctx, 1); err != nil {
				return 0, err
			}
			defer turns.Release(1)
		}
		if floor, err = s.ask(ctx); err != nil || floor > 0 {
			return floor, err
		}
	}
	wasWatching := s.pull.isWatching()
	s.arrived, err = s.pull.next(ctx)
	if err != nil || wasWatching || len(s.arrived) == 0 || s.arrived[0].sequence <= s.at.Next || !s.mayDrop() {
		return 0, err
	}
	floor, err = s.floor(ctx)
	return min(floor, offsetOf(s.arrived[0].sequence)), err
}

// ask makes a request. While none was open the stream may have dropped messages unread. If nothing is on its way, ask
// returns how far, and the pull watches from here on. Otherwise the first message bounds that.
func (s *source) ask(ctx context.Context) (floor int64, err error) {
	isLarge := s.pull.isLarge
	if err := s.pull.ask(); err != nil || isLarge || s.pull.isWatching() || s.pending > 0 {
		return 0, err
	}
	if s.mayDrop() {
		if floor, err = s.floor(ctx); err != nil {
			return 0, err
		}
		ctx, cancel := context.WithTimeout(ctx, s.client.timing.Publish)
		defer cancel()
		consumer, err := s.pull.session.js.Consumer(ctx, s.pull.stream, s.pull.consumer)
		if err != nil || consumer.CachedInfo().Delivered.Consumer > s.pull.received || consumer.CachedInfo().NumPending > 0 {
			return 0, err
		}
	}
	s.pull.isWatched.Store(true)
	return floor, nil
}

// mayDrop leaves out the stores. They have no holes, so their readers can tell by themselves.
func (s *source) mayDrop() bool {
	return s.pull.stream == StreamName && (s.info.Config.MaxAge > 0 || mayDrop(s.info, s.at))
}

// floor returns the stream's first sequence, or 0 if that has not passed the source.
func (s *source) floor(ctx context.Context) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, s.client.timing.Publish)
	defer cancel()
	stream, err := leaderStream(ctx, s.pull.session.js, s.pull.stream)
	if err != nil {
		return 0, err
	}
	if s.info = stream.CachedInfo(); s.info.State.FirstSeq <= s.at.Next {
		return 0, nil
	}
	return offsetOf(s.info.State.FirstSeq), nil
}

func (s *source) appendRecords(records []*bus.Record, message pulled) []*bus.Record {
	offset := offsetOf(message.sequence)
	if s.pull.stream != StreamName {
		if events, isPack := unpack(message.Data); isPack {
			return appendPacked(records, offset, message.stored, events)
		}
	}
	record := s.pull.session.large.record(s.pull.stream, offset, message.stored, message.Data)
	if s.pull.stream == StreamName {
		name := nameOf(message.Subject)
		record.Foreign = record.Malformed == nil && record.Name != name
		record.Name = name
	}
	return append(records, record)
}

func (s *source) Close() { s.pull.close() }
