// Package mqtt is the source that subscribes to an MQTT topic, at QoS 1 in a session that the broker keeps.
//
// A broker queues little for a session and drops the rest, so the source asks it to send far ahead. The client reads
// those messages into the inbox, and stops reading while that is full. Listen takes them from there, and acknowledges
// each once the bus has it.
package mqtt

import (
	"context"
	"errors"
	"fmt"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const atMostOnce, atLeastOnce = 0, 1

type listener struct {
	spec         eventsv1alpha1.MQTTSource
	metadata     map[string]string
	broker       broker
	sessionState sessionState
	// unacknowledged has, by packet id, the messages that the bus took after their connection had ended.
	unacknowledged map[uint16]digest
}

// New returns the listener for spec.
func New(env source.Env, spec eventsv1alpha1.MQTTSource) (source.Listener, error) {
	url, err := sourcespec.MQTTURL(spec.URL, spec.TLS)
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
	if url.User != nil {
		username = url.User.Username()
		if inURL, isSet := url.User.Password(); isSet {
			password = inURL
		}
		url.User = nil
	}
	login := login{clientID: spec.ClientID, username: username, password: password, clean: env.Temporary}
	l := &listener{spec: spec, metadata: env.Metadata, broker: broker{url, tls, login}}
	l.Restore(nil)
	return l, nil
}

func (l *listener) Scope() []string { return []string{l.spec.ClientID} }

func (l *listener) Restore(entries map[string][]byte) {
	l.sessionState.restore(entries)
	l.unacknowledged = map[uint16]digest{}
}

func (l *listener) Listen(ctx context.Context, sink source.Sink) error {
	client, err := l.broker.connect(ctx)
	if err != nil {
		return fmt.Errorf("connect: %w", err)
	}
	for subscribed := false; ; {
		c := l.newConnection(client, sink)
		c.subscribed = subscribed && client.sessionPresent
		if err := c.serve(ctx); !errors.Is(err, errOmitted) {
			client.close()
			return err
		}
		subscribed = c.subscribed
		if client, err = l.broker.takeOver(ctx, client); err != nil {
			return fmt.Errorf("connect: %w", err)
		}
	}
}

// Remove ends the session, which is what a connection with a clean one does.
func (l *listener) Remove(ctx context.Context) error {
	broker := l.broker
	broker.login.clean = true
	client, err := broker.connect(ctx)
	if err != nil {
		return fmt.Errorf("end the session of the client %s: %w", l.spec.ClientID, err)
	}
	client.close()
	return nil
}

func (l *listener) message(received *publication) source.Message {
	message := source.Message{Origin: "MQTT topic " + received.topic, Body: received.payload}
	body := source.Body(received.payload, l.spec.JSONBody)
	message.Payload, message.Err = source.Payload(struct {
		Topic     string            `json:"topic"`
		MessageID uint16            `json:"messageId"`
		Body      any               `json:"body"`
		Metadata  map[string]string `json:"metadata,omitempty"`
	}{received.topic, received.id, body, l.metadata}, body)
	return message
}
