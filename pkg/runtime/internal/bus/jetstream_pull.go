package bus

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
)

// envelopeBytes is more than the server counts for a message beyond its payload.
const envelopeBytes = 64 << 10

var errGap = errors.New("messages went missing on their way")

// pull asks a consumer for one batch at a time. Unlike the library's iterator it notices a message that never arrives,
// and hands over all that have arrived at once.
type pull struct {
	session *session
	inbox   *nats.Subscription
	arrived chan *nats.Msg
	subject string
	request []byte
	// overdue fires when the server should long have ended the request.
	overdue  *time.Timer
	patience time.Duration

	// owed is the number of messages that the request may still bring, and received the consumer's number of the last one.
	owed     int
	received uint64
	// due is a number that the consumer had reached before the request was made.
	due uint64
	// lapsed means that the server did not end the last request.
	lapsed bool
}

type pulled struct {
	*nats.Msg
	sequence uint64
	stored   time.Time
}

func newPull(session *session, consumer *jetstream.ConsumerInfo, bytes int64, timing timing) (p *pull, err error) {
	maxBytes := max(bytes, session.conn.MaxPayload()+envelopeBytes)
	p = &pull{
		session: session, arrived: make(chan *nats.Msg, 2*batchRecords), received: consumer.Delivered.Consumer,
		subject:  jetstream.DefaultAPIPrefix + "CONSUMER.MSG.NEXT." + consumer.Stream + "." + consumer.Name,
		request:  fmt.Appendf(nil, `{"batch":%d,"max_bytes":%d,"expires":%d}`, batchRecords, maxBytes, timing.probe),
		patience: timing.probe + timing.request, overdue: time.NewTimer(never),
	}
	if p.inbox, err = session.conn.ChanSubscribe(nats.NewInbox(), p.arrived); err != nil {
		return nil, err
	}
	return p, nil
}

func (p *pull) close() { _ = p.inbox.Unsubscribe() } // It fails only once the connection is gone.

// next returns nothing if a request runs out. delivered is a number of messages that the consumer is known to have sent.
func (p *pull) next(ctx context.Context, delivered uint64) (messages []pulled, err error) {
	if p.owed == 0 {
		p.owed, p.due = batchRecords, delivered
		p.overdue.Reset(p.patience)
		if err := p.session.conn.PublishRequest(p.subject, p.inbox.Subject, p.request); err != nil {
			return nil, err
		}
	}
	for p.owed > 0 && (len(messages) == 0 || len(p.arrived) > 0) {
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
		if p.received++; metadata.Sequence.Consumer != p.received || metadata.NumDelivered > 1 {
			return nil, errGap
		}
		p.owed--
		messages = append(messages, pulled{message, metadata.Sequence.Stream, metadata.Timestamp})
	}
	return messages, nil
}

// await returns nil once the request is overdue.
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

// end takes the status with which the server has ended a request, if it has.
func (p *pull) end(status *nats.Msg) error {
	if p.owed, p.lapsed = 0, status == nil; p.received < p.due {
		return errGap
	}
	if status == nil {
		return nil
	}
	switch code, text := status.Header.Get("Status"), status.Header.Get("Description"); {
	case code == "408", text == "Message Size Exceeds MaxBytes":
		return nil
	default:
		return fmt.Errorf("the consumer answered %s %s", code, text)
	}
}
