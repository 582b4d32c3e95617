// Package nats is the source that subscribes to a core NATS subject.
package nats

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/backlog"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/natsclient"
)

const drainTimeout = 2 * time.Second

type listener struct {
	spec     eventsv1alpha1.NATSSource
	metadata map[string]string
	options  nats.Options
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.NATSSource) (source.Listener, error) {
	options, err := natsclient.Options(spec.URL, spec.TLS, spec.Auth, env.Keys)
	if err != nil {
		return nil, err
	}
	options.AllowReconnect = false
	return &listener{spec, env.Metadata, options}, nil
}

func (l *listener) IsShared() bool { return l.spec.Queue != "" }

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	ended, end := context.WithCancelCause(context.WithoutCancel(ctx))
	defer end(nil)
	options := l.options
	options.ClosedCB = func(conn *nats.Conn) { end(cmp.Or(conn.LastError(), nats.ErrConnectionClosed)) }
	options.AsyncErrorCB = func(_ *nats.Conn, _ *nats.Subscription, err error) {
		if !errors.Is(err, nats.ErrSlowConsumer) {
			end(err)
		}
	}
	conn, err := natsclient.Connect(ctx, options, options.Timeout)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	defer conn.Close()
	if err := l.subscribe(conn, sink); err != nil {
		return fmt.Errorf("subscribe to %s: %w", l.spec.Subject, err)
	}
	sink.Connected()

	select {
	case <-ended.Done():
		return fmt.Errorf("connection lost: %w", context.Cause(ended))
	case <-ctx.Done():
		defer time.AfterFunc(drainTimeout, conn.Close).Stop()
		if err := conn.Drain(); err == nil {
			<-ended.Done()
		}
		return nil
	}
}

func (l *listener) subscribe(conn *nats.Conn, sink source.Sink) error {
	counted := 0
	subscription, err := conn.QueueSubscribe(l.spec.Subject, l.spec.Queue, func(message *nats.Msg) {
		// The client has a queue of its own, which a burst can fill.
		for dropped, _ := message.Sub.Dropped(); counted < dropped; counted++ {
			sink.Skip(backlog.ErrFull)
		}
		payload, err := l.payload(message)
		sink.Offer(source.Message{Origin: "NATS subject " + message.Subject, Body: message.Data, Payload: payload, Err: err})
	})
	if err != nil {
		return err
	}
	// A refusal comes before the answer to the flush.
	if err := cmp.Or(subscription.SetPendingLimits(nats.DefaultSubPendingMsgsLimit, backlog.Limit), conn.Flush()); err != nil {
		return err
	}
	if err := conn.LastError(); !errors.Is(err, nats.ErrSlowConsumer) {
		return err
	}
	return nil
}

func (l *listener) payload(message *nats.Msg) ([]byte, error) {
	body := source.Body(message.Data, l.spec.JSONBody)
	return source.Payload(struct {
		Subject  string            `json:"subject"`
		Body     any               `json:"body"`
		Header   nats.Header       `json:"header,omitempty"`
		Metadata map[string]string `json:"metadata,omitempty"`
	}{message.Subject, body, message.Header, l.metadata}, body)
}
