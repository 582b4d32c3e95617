// Package redis is the source that subscribes to Redis channels.
package redis

import (
	"context"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/redisclient"
)

const (
	pingInterval = 5 * time.Second
	missedPings  = 3
	drainTimeout = 2 * time.Second
)

type listener struct {
	spec     eventsv1alpha1.RedisSource
	metadata map[string]string
	options  redis.Options
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.RedisSource) (source.Listener, error) {
	options, err := redisclient.Options(spec.RedisServer, env.Keys)
	if err != nil {
		return nil, err
	}
	return &listener{spec, env.Metadata, options}, nil
}

func (l *listener) IsShared() bool { return false }

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	options := l.options
	client := redis.NewClient(&options)
	defer client.Close()
	subscription := client.Subscribe(ctx)
	defer subscription.Close()
	if err := subscription.Subscribe(ctx, l.spec.Channels...); err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	if _, err := subscription.ReceiveTimeout(ctx, missedPings*pingInterval); err != nil {
		return fmt.Errorf("subscribe: %w", err)
	}
	sink.Connected()

	received := make(chan error, 1)
	go func() { received <- l.receive(context.WithoutCancel(ctx), subscription, sink) }()
	// A write that fails also fails the read, which reports it.
	for pings := time.Tick(pingInterval); ; {
		select {
		case err := <-received:
			return fmt.Errorf("connection lost: %w", err)
		case <-pings:
			_ = subscription.Ping(ctx)
		case <-ctx.Done():
			defer time.AfterFunc(drainTimeout, func() { _ = subscription.Close() }).Stop()
			_ = subscription.Unsubscribe(context.WithoutCancel(ctx))
			return <-received
		}
	}
}

// receive offers messages to sink until the last channel has been unsubscribed.
func (l *listener) receive(ctx context.Context, subscription *redis.PubSub, sink source.Sink) error {
	for {
		reply, err := subscription.ReceiveTimeout(ctx, missedPings*pingInterval)
		// A user who may not ping is told so, which proves as much.
		if err != nil && !redis.IsPermissionError(err) {
			return err
		}
		switch reply := reply.(type) {
		case *redis.Message:
			payload, err := l.payload(reply)
			sink.Offer(source.Message{Origin: "Redis channel " + reply.Channel, Body: []byte(reply.Payload), Payload: payload, Err: err})
		case *redis.Subscription:
			if reply.Count == 0 {
				return nil
			}
		}
	}
}

func (l *listener) payload(message *redis.Message) ([]byte, error) {
	var body any = message.Payload
	if l.spec.JSONBody {
		body = source.Body([]byte(message.Payload), true)
	}
	return source.Payload(struct {
		Channel  string            `json:"channel"`
		Pattern  string            `json:"pattern"`
		Body     any               `json:"body"`
		Metadata map[string]string `json:"metadata,omitempty"`
	}{message.Channel, message.Pattern, body, l.metadata}, body)
}
