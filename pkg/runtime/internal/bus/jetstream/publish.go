package jetstream

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const (
	// An event is sent again, under its id, resendAfter without a reply, or resendPause after a reply that says to.
	resendAfter = time.Second
	resendPause = 50 * time.Millisecond

	// maxGathered is the size above which a message gains nothing from sharing a write.
	maxGathered = 16 << 10

	codeMessageTooLarge jetstream.ErrorCode = 10054
	codeHeaderTooLarge  jetstream.ErrorCode = 10097
)

var (
	errLost     = errors.New("the connection to the bus was lost")
	errNoStream = errors.New("the stream is missing or has no leader")
)

// Publish sends an event again under its id until it is acknowledged, refused for good, or out of time.
//
// It does not use the library's publishers, for reasons of correctness; their speed has not been compared. They send
// again only when there is no responder, and not after silence or a passing refusal, as during a change of leader.
// Calling them again would use a new reply subject and discard a late acknowledgement of the first send, so a stored
// event could be reported as failed. Here an event keeps one reply subject, and the session knows which events are in
// flight, so that it can wait for them before it closes.
func (c *client) Publish(ctx context.Context, message bus.Message) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	deadline := time.Now().Add(c.timing.Publish + 2*transferTime(len(message.Body)))
	if current := c.connection.Load(); current.session != nil {
		if err := c.publishOn(ctx, current.session, message, deadline); !errors.Is(err, errLost) {
			return err
		}
	}
	// The event may have been stored. Sending it again through another server finds that out.
	for time.Now().Before(deadline) {
		waiting, cancel := context.WithTimeout(ctx, min(c.timing.Request, time.Until(deadline)))
		session, err := c.session(waiting)
		cancel()
		if err != nil {
			return err
		}
		if err := c.publishOn(ctx, session, message, deadline); !errors.Is(err, errLost) {
			return err
		}
		if !sleep.For(ctx, resendPause) {
			return ctx.Err()
		}
	}
	return errLost
}

func (c *client) publishOn(ctx context.Context, shared *session, message bus.Message, deadline time.Time) error {
	if len(message.Body) <= largeBytes {
		return c.publishUntil(ctx, shared, message, deadline)
	}
	message = shared.compressIfNeeded(message)
	if int64(len(message.Body)) > min(shared.conn.MaxPayload(), storableBytes) {
		return bus.ErrTooLarge
	}
	waiting, cancel := context.WithDeadline(ctx, deadline)
	defer cancel()
	err := shared.send(waiting, len(message.Body), func(own *session) error { return c.publishUntil(ctx, own, message, deadline) })
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		return bus.ErrNoAck
	}
	return err
}

func (c *client) publishUntil(ctx context.Context, session *session, message bus.Message, deadline time.Time) error {
	slot := session.acks.take(message)
	defer session.acks.release(slot)
	isSent := false
	if message.Store == nil && len(message.Body) <= maxGathered && !session.ended.Load() {
		together := session.sendTogether(slot)
		defer session.publishers.leave()
		defer together.wait() // The slot is in use until then.
		isSent = true
	}
	failure := bus.ErrNoAck
	for left := time.Until(deadline); left > 0; left = time.Until(deadline) {
		if isSent {
			isSent = false
		} else if err := session.sendAlone(slot); err != nil {
			return err
		}
		slot.timer.Reset(min(resendAfter+transferTime(len(message.Body)), left))
		again, err := slot.await(ctx)
		if errors.Is(err, bus.ErrFull) && message.Store == nil {
			return c.refusedAsFull(message)
		} else if !again {
			return err
		}
		c.CheckNow()
		if err != nil {
			failure = err
		}
	}
	return failure
}

// sendTogether has a message sent with those of other callers, in few writes. If that fails, the slot gets a reply that
// has it sent again alone, which gives the cause.
func (s *session) sendTogether(own *slot) *group[[]*slot] {
	return s.publishers.join(func(slots *[]*slot) bool {
		*slots = append(*slots, own)
		return true
	}, func(slots *[]*slot) {
		for _, slot := range *slots {
			if s.sendAlone(slot) != nil {
				slot.offer(&nats.Msg{})
			}
		}
	})
}

func (s *session) sendAlone(slot *slot) error {
	if s.ended.Load() {
		return errLost
	}
	switch err := s.conn.PublishMsg(&slot.request); {
	case err == nil:
		return nil
	case errors.Is(err, nats.ErrMaxPayload):
		return bus.ErrTooLarge
	case errors.Is(err, nats.ErrBadSubject):
		return fmt.Errorf("%q: %w", slot.request.Subject, err)
	default:
		return errLost
	}
}

// refusedAsFull asks for a purge and returns ErrFull, or ErrTooLarge if even the empty stream would have no room.
func (c *client) refusedAsFull(message bus.Message) error {
	if limit := c.maxBytes.Load(); limit > 0 && int64(storedSize(message)) > limit {
		return bus.ErrTooLarge
	}
	c.refused.Store(true)
	c.wasRefused.Store(true)
	c.CheckNow()
	return bus.ErrFull
}

// storedSize is what a message counts towards maxBytes.
func storedSize(m bus.Message) int {
	const record = 34 // Lengths, sequence, time and checksum.
	return record + len(subjectOf(bus.EventName{Source: m.Source, Subject: m.Subject})) + len("NATS/1.0\r\n"+nats.MsgIdHdr+": \r\n\r\n") + len(m.ID) + len(m.Body)
}

// await returns the outcome, or that it is time to send again and why.
func (s *slot) await(ctx context.Context) (again bool, err error) {
	for {
		select {
		case reply := <-s.replies:
			if reply == nil {
				return false, errLost
			}
			again, err = s.readAck(reply.Data)
			if !again {
				return false, err
			}
			s.timer.Reset(resendPause + transferTime(len(s.request.Data))/8)
		case <-s.timer.C:
			return true, err
		case <-ctx.Done():
			return false, ctx.Err()
		}
	}
}

func (s *slot) readAck(data []byte) (again bool, err error) {
	if bytes.HasPrefix(data, s.stored) && !bytes.Contains(data, []byte(`"error"`)) {
		return false, nil
	}
	var ack struct {
		Error  *jetstream.APIError `json:"error"`
		Stream string              `json:"stream"`
	}
	if json.Unmarshal(data, &ack) != nil || ack.Error == nil {
		if ack.Stream == s.stream() {
			return false, nil
		}
		return true, errNoStream
	}
	refusal := ack.Error
	if refusal.ErrorCode == codeMessageTooLarge || refusal.ErrorCode == codeHeaderTooLarge || strings.Contains(refusal.Description, "too large") {
		return false, bus.ErrTooLarge
	}
	if strings.Contains(refusal.Description, "maximum bytes exceeded") || strings.Contains(refusal.Description, "maximum messages exceeded") {
		return false, bus.ErrFull
	}
	// A conflict is an earlier copy that the replicas have not agreed on yet. A full stream shares its code with passing faults.
	passing := refusal.Code == http.StatusConflict || refusal.Code == http.StatusTooManyRequests ||
		refusal.Code >= http.StatusInternalServerError && !strings.Contains(refusal.Description, "exceeded")
	return passing, errors.New("the bus refused the event: " + refusal.Description)
}
