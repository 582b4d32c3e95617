package jetstream

import (
	"context"
	"errors"
	"fmt"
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
// and hands over all that have arrived at once.
type pull struct {
	session          *session
	stream, consumer string
	// first is the sequence from which the consumer was to read.
	first   uint64
	inbox   *nats.Subscription
	arrived chan *nats.Msg
	subject string
	// request asks for a batch, and single for one message of any size, which is needed while isLarge.
	request, single []byte
	isLarge         bool
	// cancelLarge ends the wait for such a message.
	cancelLarge context.CancelFunc
	// overdue fires when the server should long have ended the request.
	overdue *time.Timer
	timeout time.Duration

	// remaining is the number of messages that the request may still bring, and received the consumer's number of the last one.
	remaining int
	received  uint64
	// sent is a number that the consumer is known to have reached, and due one that it had reached before the request was made.
	sent, due uint64
	// asked is when the request was made, and watched the time until which the consumer sends each message as it is stored.
	asked, watched time.Time
}

type pulled struct {
	*nats.Msg
	// pending is the number of the consumer's messages after this one.
	sequence, pending uint64
	stored            time.Time
}

func newPull(session *session, consumer *jetstream.ConsumerInfo, bytes int64, timing bus.Timing) (p *pull, err error) {
	p = &pull{
		session: session, stream: consumer.Stream, consumer: consumer.Name, first: consumer.Config.OptStartSeq,
		arrived: make(chan *nats.Msg, 2*bus.BatchRecords), received: consumer.Delivered.Consumer,
		subject: jetstream.DefaultAPIPrefix + "CONSUMER.MSG.NEXT." + consumer.Stream + "." + consumer.Name,
		request: fmt.Appendf(nil, `{"batch":%d,"max_bytes":%d,"expires":%d}`, bus.BatchRecords, bytes, timing.Probe),
		single:  fmt.Appendf(nil, `{"batch":1,"expires":%d}`, timing.Probe),
		timeout: timing.Probe + timing.Request, overdue: time.NewTimer(never), cancelLarge: func() {},
	}
	if p.inbox, err = session.conn.ChanSubscribe(nats.NewInbox(), p.arrived); err != nil {
		return nil, err
	}
	return p, nil
}

// close removes the consumer without waiting. That fails only once the connection is gone, and the server then removes it when it is idle.
func (p *pull) close() {
	p.cancelLarge()
	_ = p.inbox.Unsubscribe()
	_ = p.session.conn.PublishRequest(jetstream.DefaultAPIPrefix+"CONSUMER.DELETE."+p.stream+"."+p.consumer, p.inbox.Subject, nil)
}

// isWatching tells whether a request has been open ever since the consumer last sent a message or had none to send.
// The stream cannot have dropped one unread then.
func (p *pull) isWatching() bool { return time.Now().Before(p.watched) }

// hasArrivals tells whether next would return at once, without making a request.
func (p *pull) hasArrivals() bool { return p.remaining > 0 && len(p.arrived) > 0 }

// hasReceived tells whether a number of messages that the consumer has sent have all arrived. If not, the next request notices their loss.
func (p *pull) hasReceived(sent uint64) bool {
	p.sent = sent
	return p.received >= sent
}

// watch extends isWatching to the end of the open request. The caller must have accounted for all that was dropped before it.
func (p *pull) watch() { p.watched = p.asked.Add(p.timeout) }

// next returns the messages that have arrived, and waits if there are none. It returns nothing if the request expires.
func (p *pull) next(ctx context.Context) (messages []pulled, err error) {
	if p.remaining == 0 {
		if err := p.ask(); err != nil {
			return nil, err
		}
	}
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
		p.watch()
		p.remaining--
		if p.remaining == 0 {
			p.watched = time.Time{}
		}
		// Before 2.11, a replica that lags starts a consumer at its own end.
		if metadata.Sequence.Stream >= p.first {
			messages = append(messages, pulled{message, metadata.Sequence.Stream, metadata.NumPending, metadata.Timestamp})
		}
	}
	return messages, nil
}

func (p *pull) ask() error {
	p.remaining, p.due, p.asked = bus.BatchRecords, p.sent, time.Now()
	if p.isLarge {
		p.askForLarge()
		return nil
	}
	if p.isWatching() {
		p.watch()
	}
	p.overdue.Reset(p.timeout)
	return p.session.conn.PublishRequest(p.subject, p.inbox.Subject, p.request)
}

// askForLarge fetches one large message in the background, in turn with the session's other readers. It arrives like any other.
func (p *pull) askForLarge() {
	p.remaining, p.isLarge = 1, false
	p.overdue.Reset(never)
	ctx, cancel := context.WithCancel(context.Background())
	p.cancelLarge = cancel
	go func() {
		defer cancel()
		p.arrived <- p.session.fetchOne(ctx, p.subject, p.single)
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
		return nil
	case text == "Message Size Exceeds MaxBytes":
		p.watched, p.isLarge = time.Time{}, isEmpty
		return nil
	default:
		return fmt.Errorf("the consumer answered %s %s", code, text)
	}
}
