// Package mqtt is the source that subscribes to an MQTT topic, at QoS 1 in a session that the broker keeps.
package mqtt

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"time"

	paho "github.com/eclipse/paho.mqtt.golang"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	answerTimeout = 10 * time.Second
	keepAlive     = 10 * time.Second
	drainTimeout  = 2 * time.Second

	disconnectMilliseconds  = 250
	atMostOnce, atLeastOnce = 0, 1
	subscriptionRefused     = 0x80
)

type listener struct {
	spec     eventsv1alpha1.MQTTSource
	metadata map[string]string
	options  paho.ClientOptions
	memory   memory
	// unacknowledged has, by packet id, the messages that the bus took after their connection had ended.
	unacknowledged map[uint16]digest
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
		SetCleanSession(env.Temporary).SetAutoAckDisabled(true).
		SetTLSConfig(tls).SetUsername(username).SetPassword(password).SetAutoReconnect(false).
		SetConnectTimeout(answerTimeout).SetWriteTimeout(answerTimeout).SetKeepAlive(keepAlive).SetPingTimeout(answerTimeout)
	l := &listener{spec: spec, metadata: env.Metadata, options: *options}
	l.Restore(nil)
	return l, nil
}

func (l *listener) Scope() []string { return []string{l.spec.ClientID} }

func (l *listener) Restore(entries map[string][]byte) {
	l.memory.restore(entries)
	l.unacknowledged = map[uint16]digest{}
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	receiving, end := context.WithCancelCause(ctx)
	defer end(nil)
	c := &connection{listener: l, sink: sink, inbox: make(chan paho.Message, inboxLength), stopping: receiving.Done()}
	options := l.options
	options.OnConnectionLost = func(_ paho.Client, err error) { end(fmt.Errorf("connection lost: %w", err)) }
	options.DefaultPublishHandler = func(_ paho.Client, message paho.Message) { c.receive(message) }
	c.client = paho.NewClient(&options)
	defer c.client.Disconnect(disconnectMilliseconds)
	if err := c.connect(receiving); err != nil {
		return fmt.Errorf("connect: %w", err)
	}

	// What waited in the session comes before the answer to the subscription.
	var subscribing sync.WaitGroup
	subscribing.Go(func() {
		if err := c.subscribe(receiving); err != nil {
			end(fmt.Errorf("subscribe to %s: %w", l.spec.Topic, err))
		} else {
			sink.Connected()
		}
	})
	end(c.forward(ctx))
	subscribing.Wait()
	c.flush()
	return context.Cause(receiving)
}

// Remove ends the session, which is what a connection with a clean one does.
func (l *listener) Remove(ctx context.Context) error {
	options := l.options
	client := paho.NewClient(options.SetCleanSession(true))
	defer client.Disconnect(disconnectMilliseconds)
	if err := await(ctx, client.Connect()); err != nil {
		return fmt.Errorf("end the session of the client %s: %w", l.spec.ClientID, err)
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

func (l *listener) message(received paho.Message) source.Message {
	message := source.Message{Origin: "MQTT topic " + received.Topic(), Body: received.Payload()}
	var body json.RawMessage
	if body, message.Err = source.Body(message.Body, l.spec.JSONBody); message.Err != nil {
		return message
	}
	message.Payload, message.Err = json.Marshal(struct {
		Topic     string            `json:"topic"`
		MessageID uint16            `json:"messageId"`
		Body      json.RawMessage   `json:"body"`
		Metadata  map[string]string `json:"metadata,omitempty"`
	}{received.Topic(), received.MessageID(), body, l.metadata})
	return message
}
