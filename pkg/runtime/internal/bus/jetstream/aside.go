package jetstream

import (
	"cmp"
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// AsidePrefix begins the name and the subjects of each owner's stream of what it has set aside.
	AsidePrefix = "millrace_aside"
	// asideDescription is followed by the owner in that stream's description.
	asideDescription = "Set aside by "
)

// asideStream is a bus.KeyedLog in a stream that keeps one message of each subject.
type asideStream struct {
	client *client
	owner  bus.Owner
	// name is the stream's, and subjects is followed by a key.
	name, subjects string
	handle         atomic.Pointer[streamHandle]
}

// streamHandle is the stream on one connection.
type streamHandle struct {
	session *session
	stream  jetstream.Stream
}

func (c *client) Aside(owner bus.Owner) *bus.Aside {
	id := strings.TrimSuffix(owner.ID(), "-")
	return bus.NewAside(&asideStream{client: c, owner: owner, name: AsidePrefix + "_" + id, subjects: AsidePrefix + "." + id + "."}, c.timing, explain)
}

// MaxMessage returns three quarters of the server's limit, since base64 makes a head a third longer.
func (s *asideStream) MaxMessage(ctx context.Context) (int, error) {
	session, err := s.client.session(ctx)
	if err != nil {
		return 0, err
	}
	return int(session.conn.MaxPayload() * 3 / 4), nil
}

func (s *asideStream) Put(ctx context.Context, key string, head, value []byte) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, s.client.timing.Publish)
	defer cancel()
	session, err := s.client.session(ctx)
	if err != nil {
		return 0, err
	}
	message := &nats.Msg{Subject: s.subjects + key, Data: value}
	if head != nil {
		message.Header = nats.Header{bus.HeadHeader: {base64.StdEncoding.EncodeToString(head)}}
	}
	ack, err := session.js.PublishMsg(ctx, message, jetstream.WithRetryAttempts(0))
	if errors.Is(err, jetstream.ErrNoStreamResponse) {
		if err = s.create(ctx, session.js); err == nil {
			ack, err = session.js.PublishMsg(ctx, message)
		}
	}
	if err != nil {
		return 0, err
	}
	return int64(ack.Sequence), nil //nolint:gosec // No stream is that long.
}

func (s *asideStream) create(ctx context.Context, js jetstream.JetStream) error {
	replicas := int(s.client.replicas.Load())
	if replicas == 0 {
		return bus.ErrConnecting
	}
	_, err := js.CreateStream(ctx, jetstream.StreamConfig{
		Name: s.name, Subjects: []string{s.subjects + ">"}, Storage: jetstream.FileStorage, Replicas: replicas, MaxMsgsPerSubject: 1,
		Description: asideDescription + fmt.Sprintf("%s %s/%s", s.owner.Kind, s.owner.Namespace, s.owner.Name),
	})
	if errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
		return nil
	}
	return err
}

// open returns the stream, as its leader describes it. A replica without one could leave out the latest messages.
func (s *asideStream) open(ctx context.Context) (*session, jetstream.Stream, error) {
	ctx, cancel := context.WithTimeout(ctx, s.client.timing.Request)
	defer cancel()
	session, err := s.client.session(ctx)
	if err != nil {
		return nil, nil, err
	}
	stream, err := session.js.Stream(ctx, s.name)
	if err == nil && !hasLeader(stream.CachedInfo()) {
		err = errNoStream
	}
	return session, stream, err
}

// reopen is open with a cached handle, for those requests that only a leader answers.
func (s *asideStream) reopen(ctx context.Context) (jetstream.Stream, error) {
	if handle := s.handle.Load(); handle != nil && !handle.session.ended.Load() {
		return handle.stream, nil
	}
	session, stream, err := s.open(ctx)
	if err == nil {
		s.handle.Store(&streamHandle{session, stream})
	}
	return stream, err
}

func (s *asideStream) Get(ctx context.Context, entry bus.LogEntry) (head, value []byte, err error) {
	ctx, cancel := context.WithTimeout(ctx, s.client.timing.Publish)
	defer cancel()
	stream, err := s.reopen(ctx)
	if err == nil {
		var message *jetstream.RawStreamMsg
		if message, err = stream.GetLastMsgForSubject(ctx, s.subjects+entry.Key); err == nil {
			head, err = base64.StdEncoding.DecodeString(message.Header.Get(bus.HeadHeader))
			return head, message.Data, err
		}
	}
	if errors.Is(err, jetstream.ErrMsgNotFound) || errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil, nil, bus.ErrGone
	}
	return nil, nil, err
}

// Remove purges a key's subject. In a stream that was lost and made again, a sequence would name another message.
func (s *asideStream) Remove(ctx context.Context, key string) error {
	ctx, cancel := context.WithTimeout(ctx, s.client.timing.Publish)
	defer cancel()
	stream, err := s.reopen(ctx)
	if err == nil {
		err = stream.Purge(ctx, jetstream.WithPurgeSubject(s.subjects+key))
	}
	return ignoreNotFound(err)
}

// Scan lists the entries. It fails unless it finds every key that the leader counts, since its consumer may be on a replica that lags.
func (s *asideStream) Scan(ctx context.Context, group string) ([]bus.LogEntry, error) {
	_, stream, err := s.open(ctx)
	if err != nil || stream.CachedInfo().State.Msgs == 0 {
		return nil, ignoreNotFound(err)
	}
	filter := s.subjects + ">"
	if group != "" {
		filter = s.subjects + group + ".>"
	}
	before, err := stream.Info(ctx, jetstream.WithSubjectFilter(filter))
	if err != nil || len(before.State.Subjects) == 0 {
		return nil, err
	}
	entries, err := s.readHeads(ctx, stream, filter)
	if err != nil {
		return nil, err
	}
	missing := before.State.Subjects
	for _, entry := range entries {
		delete(missing, s.subjects+entry.Key)
	}
	if len(missing) == 0 {
		return entries, nil
	}
	// They may have been removed meanwhile.
	after, err := stream.Info(ctx, jetstream.WithSubjectFilter(filter))
	if err != nil {
		return nil, err
	}
	for subject := range missing {
		if after.State.Subjects[subject] > 0 {
			return nil, bus.ErrLagging
		}
	}
	return entries, nil
}

func (s *asideStream) readHeads(ctx context.Context, stream jetstream.Stream, filter string) (entries []bus.LogEntry, err error) {
	consumer, err := createEphemeral(ctx, stream, jetstream.ConsumerConfig{
		FilterSubject: filter, HeadersOnly: true, AckPolicy: jetstream.AckNonePolicy, InactiveThreshold: 10 * time.Second,
	})
	if err != nil {
		return nil, err
	}
	for {
		batch, err := consumer.FetchNoWait(bus.BatchRecords)
		if err != nil {
			return nil, err
		}
		pending := uint64(0)
		for message := range batch.Messages() {
			metadata, err := message.Metadata()
			if err != nil {
				return nil, err
			}
			entry := bus.LogEntry{Key: strings.TrimPrefix(message.Subject(), s.subjects), Offset: int64(metadata.Sequence.Stream), Stored: metadata.Timestamp} //nolint:gosec // As above.
			if text := message.Headers().Get(bus.HeadHeader); text != "" {
				entry.Head, _ = base64.StdEncoding.DecodeString(text) // What does not decode is no head.
			}
			entries, pending = append(entries, entry), metadata.NumPending
		}
		if err := cmp.Or(batch.Error(), ctx.Err()); err != nil || pending == 0 {
			return entries, err
		}
	}
}

func (s *asideStream) Version(ctx context.Context) (string, error) {
	_, stream, err := s.open(ctx)
	if err != nil {
		return "", ignoreNotFound(err)
	}
	info := stream.CachedInfo()
	return fmt.Sprint(info.Created.UnixNano(), info.State.LastSeq, info.State.Msgs), nil
}

func (s *asideStream) Drop(ctx context.Context) error {
	session, _, err := s.open(ctx)
	if err == nil {
		err = session.js.DeleteStream(ctx, s.name)
	}
	return ignoreNotFound(err)
}
