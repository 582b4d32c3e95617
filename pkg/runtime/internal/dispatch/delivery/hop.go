package delivery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/tracing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// maxErrorBody is how much of a failed answer goes into knativeerrordata: 1024 characters of base64.
const maxErrorBody = 768

// The kinds of hop, by the names of their spans.
const (
	toSubscriber = "deliver"
	toReply      = "reply"
	toDeadLetter = "dead-letter"
)

// hop is one event going to one endpoint, and what came back.
type hop struct {
	kind    string
	to      *wire.Endpoint
	policy  retry.Policy
	event   event.Event
	headers wire.Headers
	// isTrigger means that replies are wanted although the route has no Reply.
	isTrigger bool

	outcome       outcome
	replies       []event.Event
	answerHeaders wire.Headers
	replyClaim    limits.Claim
	span          *tracing.Span
}

// outcome is how an attempt ended.
type outcome struct {
	status     int // zero without a usable answer
	body       []byte
	retryAfter string
	err        error
	permanent  bool
	// retries counts the attempts before this one.
	retries int
}

func (o *outcome) succeeded() bool { return o.err == nil && o.status/100 == 2 }

func (o *outcome) code() int { return cmp.Or(o.status, http.StatusInternalServerError) }

// failure is the last outcome of a hop that did not succeed.
type failure struct {
	to *wire.Endpoint
	outcome
	// isReentry means that the subscriber has the event, and the Broker did not take its reply.
	isReentry bool
	// isReturned means that the event is a dead letter which the dead-letter sink would only bring back.
	isReturned bool
}

// Unwrap gives a Broker its own error back.
func (f *failure) Unwrap() error {
	if f.isReentry {
		return f.err
	}
	return nil
}

// Error names the host and the outcome. It is logged, so it holds neither the whole URL nor the body.
func (f *failure) Error() string {
	if f.err != nil {
		return fmt.Sprintf("%s: %v", f.to.Host(), f.err)
	}
	return fmt.Sprintf("%s answered %d", f.to.Host(), f.status)
}

func (d *Deliverer) send(ctx context.Context, target *Target, h *hop) *failure {
	if d.Tracer == nil {
		return d.sendWithRetries(ctx, target, h)
	}
	h.span, h.headers = d.Tracer.Send(h.kind, target.Metrics.Destination, h.to, h.event, h.headers)
	failed := d.sendWithRetries(ctx, target, h)
	h.span.End(h.outcome.status, h.outcome.err)
	return failed
}

// sendWithRetries makes a hop's attempts, as its policy allows.
func (d *Deliverer) sendWithRetries(ctx context.Context, target *Target, h *hop) *failure {
	own := [...]wire.Header{{Name: "kn-namespace", Value: target.Owner.Namespace}, {Name: "prefer", Value: "reply"}}
	post := wire.Post{
		To:      h.to,
		Headers: [...]wire.Headers{h.event.Headers, h.headers, own[:1]},
		Body:    wire.Pieces{h.event.Data},
		Timeout: cmp.Or(h.policy.Timeout, d.DefaultTimeout),
	}
	if h.kind == toSubscriber {
		post.Headers[2] = own[:]
	}
	if target.IsStructured(h.event) {
		body, size := h.event.Structured()
		target.Buffer.Take(size)
		defer target.Buffer.Release(size)
		post.Headers[0], post.Body = event.StructuredHeaders, body
	}

	for retries := 0; ; retries++ {
		d.attempt(ctx, target, h, &post)
		last := &h.outcome
		last.retries = retries
		if last.succeeded() {
			return nil
		}
		again := retries < h.policy.Retries && !last.permanent && retry.Retryable(last.status)
		if again {
			again = sleep.For(ctx, h.policy.Wait(retries+1, last.status, last.retryAfter, time.Now()))
		}
		if !again {
			return &failure{to: h.to, outcome: *last}
		}
		target.Metrics.Retried.Add(1)
		h.span.Retry(last.status, last.err)
	}
}

func (d *Deliverer) attempt(ctx context.Context, target *Target, h *hop, post *wire.Post) {
	h.outcome = outcome{}
	err := d.Client.Do(ctx, post, func(answer *wire.Answer) {
		h.outcome.status = answer.Status
		switch {
		case !h.outcome.succeeded():
			h.outcome.retryAfter = answer.Headers().Get("retry-after")
			if target.DeadLetter != nil {
				h.outcome.body = answer.Body.Prefix(maxErrorBody)
			}
		case h.kind == toSubscriber && (target.Reply != nil || h.isTrigger) && answer.Status != http.StatusAccepted:
			d.readReply(ctx, h, answer, post.Timeout)
		}
	})
	if err != nil {
		h.outcome = outcome{err: err, permanent: errors.Is(err, addresses.ErrRestricted)}
	}
}

// readReply reads the events in an answer. An answer that claims to be an event and is none fails the attempt, since
// it would otherwise vanish.
func (d *Deliverer) readReply(ctx context.Context, h *hop, answer *wire.Answer, timeout time.Duration) {
	h.answerHeaders = answer.Headers()
	if event.ModeOf(h.answerHeaders) == event.NotAnEvent {
		if h.isTrigger && h.answerHeaders.Get("ce-id") != "" && h.answerHeaders.Get("ce-type") != "" {
			h.outcome = outcome{err: errors.New("the reply is not a valid event: required attribute specversion is missing"), permanent: true}
		}
		return
	}
	h.replyClaim.Release()
	reserve := func(size int) bool { return h.replyClaim.GrowWithin(ctx, timeout, size) }
	body, err := answer.Body.Read(d.MaxReplySize, reserve)
	if err != nil {
		h.outcome = outcome{err: fmt.Errorf("the reply: %w", err), permanent: errors.Is(err, wire.ErrTooLarge)}
		return
	}
	if len(body) == 0 && event.ModeOf(h.answerHeaders) != event.Binary {
		return // Some servers echo the request's content type on an empty answer.
	}
	if body, err = wire.Decompress(h.answerHeaders, body, d.MaxReplySize, reserve); err != nil {
		h.outcome = outcome{err: fmt.Errorf("the reply: %w", err), permanent: !errors.Is(err, wire.ErrNoRoom)}
		return
	}
	if h.replies, err = event.Read(h.answerHeaders, body); err != nil {
		h.outcome = outcome{err: fmt.Errorf("the reply is not a valid event: %w", err), permanent: true}
	}
}
