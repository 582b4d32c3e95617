// Package mqtt is the source that subscribes to an MQTT topic.
package mqtt

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	paho "github.com/eclipse/paho.mqtt.golang"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/backlog"
)

const (
	answerTimeout = 10 * time.Second
	keepAlive     = 10 * time.Second
	drainTimeout  = 2 * time.Second

	disconnectMilliseconds = 250
	atMostOnce             = 0
	subscriptionRefused    = 0x80
)

type listener struct {
	spec     eventsv1alpha1.MQTTSource
	metadata map[string]string
	options  paho.ClientOptions
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.MQTTSource) (source.Listener, error) {
	broker, err := sourcespec.MQTTURL(spec.URL, spec.TLS)
	if err != nil {
		return nil, fmt.Errorf("url: %w", err)
	}
	tls, err := env.Keys.TLS(spec.TLS)
	if err != nil {
		return nil, fmt.Errorf("tls: %w", err)
	}
	username, password, err := env.Keys.BasicAuth(spec.Auth)
	if err != nil {
		return nil, fmt.Errorf("auth: %w", err)
	}
	options := paho.NewClientOptions().AddBroker(broker.String()).SetClientID(spec.ClientID).
		SetTLSConfig(tls).SetUsername(username).SetPassword(password).SetAutoReconnect(false).
		SetConnectTimeout(answerTimeout).SetWriteTimeout(answerTimeout).SetKeepAlive(keepAlive).SetPingTimeout(answerTimeout)
	return &listener{spec, env.Metadata, *options}, nil
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	return backlog.Run(ctx, sink, func(ctx context.Context, add backlog.Add) error {
		ctx, end := context.WithCancelCause(ctx)
		defer end(nil)
		options := l.options
		options.OnConnectionLost = func(_ paho.Client, err error) { end(fmt.Errorf("connection lost: %w", err)) }
		options.DefaultPublishHandler = func(_ paho.Client, message paho.Message) { add(l.payload(message)) }
		client := paho.NewClient(&options)
		defer client.Disconnect(disconnectMilliseconds)
		if err := await(ctx, client.Connect()); err != nil {
			return fmt.Errorf("connect: %w", err)
		}
		if err := l.subscribe(ctx, client); err != nil {
			return fmt.Errorf("subscribe to %s: %w", l.spec.Topic, err)
		}
		sink.Connected()

		<-ctx.Done()
		// The answer follows the messages that are on their way.
		client.Unsubscribe(l.spec.Topic).WaitTimeout(drainTimeout)
		return context.Cause(ctx)
	})
}

func (l *listener) subscribe(ctx context.Context, client paho.Client) error {
	ctx, cancel := context.WithTimeoutCause(ctx, answerTimeout, errors.New("the broker does not answer"))
	defer cancel()
	token := client.Subscribe(l.spec.Topic, atMostOnce, nil)
	if err := await(ctx, token); err != nil {
		return err
	}
	for _, code := range token.(*paho.SubscribeToken).Result() {
		if code == subscriptionRefused {
			return errors.New("the broker refuses; check the user's rights")
		}
	}
	return nil
}

func await(ctx context.Context, token paho.Token) error {
	select {
	case <-token.Done():
		return token.Error()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

func (l *listener) payload(message paho.Message) ([]byte, error) {
	body, err := source.Body(message.Payload(), l.spec.JSONBody)
	if err != nil {
		return nil, err
	}
	return json.Marshal(struct {
		Topic     string            `json:"topic"`
		MessageID uint16            `json:"messageId"`
		Body      json.RawMessage   `json:"body"`
		Metadata  map[string]string `json:"metadata,omitempty"`
	}{message.Topic(), message.MessageID(), body, l.metadata})
}
