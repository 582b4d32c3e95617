package jetstream

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

var (
	errGap    = errors.New("messages went missing on their way")
	errSilent = errors.New("the consumer does not answer")
)

// pull asks a consumer for one batch at a time. Unlike the library's iterator it notices a message that never arrives,
// and hands over all that have arrived at once. Only isWatching and expect are safe for concurrent use.
type pull struct {
	session          *session
	stream, consumer string
	// first is the sequence from which the consumer was to read.
	first   uint64
	inbox   *nats.Subscription
	arrived chan *nats.Msg
	subject string
	// expiry is how long a request stays open. isLarge means that the next message needs a request of its own.
	expiry  time.Duration
	isLarge bool
	// hasExpired means that the last request has ended for lack of messages.
	hasExpired bool
	// cancelLarge ends the wait for such a message.
	cancelLarge context.CancelFunc
	// overdue fires when the server should long have ended the request.
	overdue *time.Timer
	timeout time.Duration

	// remaining is the number of messages that the request may still bring, and received the consumer's number of the last one.
	remaining int
	received  uint64
	// sent is a number that the consumer is known to have reached, and due one that it had reached before the request was made.
	sent atomic.Uint64
	due  uint64
	// asked is when the request was made. isWatched means that the consumer has since sent each message as it was stored.
	asked     atomic.Pointer[time.Time]
	isWatched atomic.Bool
}

type pulled struct {
	*nats.Msg
	// pending is the number of the consumer's messages after this one.
	sequence, pending uint64
	stored            time.Time
}

func newPull(session *session, consumer *jetstream.ConsumerInfo, timing bus.Timing) (p *pull, err error) {
	p = &pull{
		session: session, stream: consumer.Stream, consumer: consumer.Name, first: consumer.Config.OptStartSeq,
		arrived: make(chan *nats.Msg, 2*bus.BatchRecords), received: consumer.Delivered.Consumer,
		subject: jetstream.DefaultAPIPrefix + "CONSUMER.MSG.NEXT." + consumer.Stream + "." + consumer.Name,
		expiry:  timing.Probe, timeout: timing.Probe + timing.Request, overdue: time.NewTimer(never), cancelLarge: func() {},
	}
	if p.inbox, err = session.conn.ChanSubscribe(nats.NewInbox(), p.arrived); err != nil {
		return nil, err
	}
	session.pulls.Add(1)
	return p, nil
}

// close removes the consumer without waiting. That fails only once the connection is gone, and the server then removes it when it is idle.
func (p *pull) close() {
	p.session.pulls.Add(-1)
	p.cancelLarge()
	_ = p.inbox.Unsubscribe()
	_ = p.session.conn.PublishRequest(jetstream.DefaultAPIPrefix+"CONSUMER.DELETE."+p.stream+"."+p.consumer, p.inbox.Subject, nil)
}

// isWatching tells whether a request has been open ever since the consumer last sent a message or had none to send.
// The stream cannot have dropped one unread then.
func (p *pull) isWatching() bool {
	asked := p.asked.Load()
	return p.isWatched.Load() && asked != nil && time.Since(*asked) < p.timeout
}

// expect notes a number of messages that the consumer has sent. If they do not all arrive, the next request notices.
func (p *pull) expect(sent uint64) { p.sent.Store(sent) }

// next returns the messages that have arrived for the open request, and waits if there are none. It returns nothing if that ends.
func (p *pull) next(ctx context.Context) (messages []pulled, err error) {
	for started := false; p.remaining > 0 && (!started || len(p.arrived) > 0); started = true {
		message, err := p.await(ctx)
		if err != nil {
			return nil, err
		}
		if message == nil || message.Reply == "" {
			if message != nil && message.Header.Get("Description") == "Batch Completed" {
				continue // That was the request before this one, whose messages have been counted.
			}
			return messages, p.end(message)
		}
		metadata, err := message.Metadata()
		if err != nil {
			return nil, err
		}
		p.received++
		if metadata.Sequence.Consumer != p.received || metadata.NumDelivered > 1 {
			return nil, errGap
		}
		p.remaining--
		p.isWatched.Store(p.remaining > 0)
		// Before 2.11, a replica that lags starts a consumer at its own end.
		if metadata.Sequence.Stream >= p.first {
			messages = append(messages, pulled{message, metadata.Sequence.Stream, metadata.NumPending, metadata.Timestamp})
		}
	}
	return messages, nil
}

func (p *pull) ask() error {
	p.remaining, p.due, p.hasExpired = bus.BatchRecords, p.sent.Load(), false
	p.isWatched.Store(p.isWatching())
	p.asked.Store(new(time.Now()))
	if p.isLarge {
		p.askForLarge()
		return nil
	}
	p.overdue.Reset(p.timeout)
	// The more pulls share the connection, the less each asks for, or the server would drop it as too slow.
	bytes := min(max(4*bus.BatchBytes/p.session.pulls.Load(), largeBytes+largeBytes/16), bus.BatchBytes)
	request := fmt.Appendf(nil, `{"batch":%d,"max_bytes":%d,"expires":%d}`, bus.BatchRecords, bytes, p.expiry)
	return p.session.conn.PublishRequest(p.subject, p.inbox.Subject, request)
}

// askForLarge fetches one large message in the background, in turn with the session's other readers. It arrives like any other.
func (p *pull) askForLarge() {
	p.remaining, p.isLarge = 1, false
	p.isWatched.Store(false)
	p.overdue.Reset(never)
	ctx, cancel := context.WithCancel(context.Background())
	p.cancelLarge = cancel
	go func() {
		defer cancel()
		p.arrived <- p.session.fetchOne(ctx, p.subject, fmt.Appendf(nil, `{"batch":1,"expires":%d}`, p.expiry))
	}()
}

// await returns the next message or status, or nil once the request is overdue.
func (p *pull) await(ctx context.Context) (message *nats.Msg, err error) {
	if len(p.arrived) > 0 {
		return <-p.arrived, nil
	}
	select {
	case message = <-p.arrived:
	case <-p.overdue.C:
	case <-p.session.done:
		err = errLost
	case <-ctx.Done():
		err = ctx.Err()
	}
	return message, err
}

// end finishes a request. status is the one with which the server ended it, or nil if none came.
func (p *pull) end(status *nats.Msg) error {
	isEmpty := p.remaining == bus.BatchRecords
	p.remaining = 0
	if p.received < p.due {
		return errGap
	}
	if status == nil {
		return errSilent
	}
	switch code, text := status.Header.Get("Status"), status.Header.Get("Description"); {
	case code == "408":
		p.hasExpired = true
		return nil
	case text == "Message Size Exceeds MaxBytes":
		p.isWatched.Store(false)
		p.isLarge = isEmpty
		return nil
	default:
		return fmt.Errorf("the consumer answered %s %s", code, text)
	}
}
