// Package nats is the trigger that publishes on core NATS.
package nats

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/natsclient"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/remote"
)

// headerRoom is enough for the header that has a firing's key.
const headerRoom = 64

type action struct {
	keys    keys.Reader
	timeout time.Duration
	pools   *remote.Clients[*pool]
}

// New returns the action of a nats trigger.
func New(env trigger.Env) (trigger.Action, error) {
	return &action{keys: env.Keys, timeout: 30 * time.Second, pools: remote.NewClients((*pool).close)}, nil
}

func (a *action) Close() { a.pools.Close() }

func (a *action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	if err := triggerspec.CheckMessage(attempt.Template); err != nil {
		return trigger.Rejected(err)
	}
	ctx, cancel := context.WithTimeout(ctx, a.timeout)
	defer cancel()
	spec := attempt.Template.NATS
	pool, err := a.pools.Get(remote.Destination(spec.URL, spec.TLS, spec.Auth), newPool)
	if err != nil {
		return err
	}
	defer pool.Release()
	connect := func() (*nats.Conn, error) {
		options, err := natsclient.Options(spec.URL, spec.TLS, spec.Auth, a.keys)
		if err != nil {
			return nil, err
		}
		// A client that reconnects takes messages while it has no server.
		options.AllowReconnect, options.FlusherTimeout = false, a.timeout
		options.AsyncErrorCB = func(*nats.Conn, *nats.Subscription, error) {} // The default prints them.
		conn, err := natsclient.Connect(ctx, options, options.Timeout)
		if err != nil {
			return nil, fmt.Errorf("connect to NATS: %w", remote.Cause(err))
		}
		return conn, nil
	}
	return pool.Client.use(ctx, connect, func(conn *nats.Conn) error {
		if err := publish(ctx, conn, spec.Subject, attempt); err != nil {
			return fmt.Errorf("publish on NATS: %w", err)
		}
		return nil
	})
}

func publish(ctx context.Context, conn *nats.Conn, subject string, attempt *trigger.Attempt) error {
	message := &nats.Msg{Subject: subject, Data: attempt.Payload}
	// With an ID, a stream on the subject drops a repeat. It is left out where it would make the message too large.
	if conn.HeadersSupported() && int64(len(message.Data)+headerRoom) <= conn.MaxPayload() {
		message.Header = nats.Header{nats.MsgIdHdr: {attempt.Key}}
	}
	err := conn.PublishMsg(message)
	if err == nil {
		err = conn.FlushWithContext(ctx)
	}
	// A refusal comes before the answer to the flush.
	if refusal := conn.LastError(); refusal != nil {
		err = refusal
	}
	switch {
	case err == nil:
		return nil
	case errors.Is(err, nats.ErrPermissionViolation):
		return errors.New("permissions violation: the user may not publish to the subject")
	case errors.Is(err, nats.ErrMaxPayload):
		return trigger.Rejected(fmt.Errorf("the payload is larger than the %d bytes that the server takes", conn.MaxPayload()))
	default:
		return remote.Cause(err)
	}
}
