package amqp

import (
	amqp "github.com/rabbitmq/amqp091-go"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

type payload struct {
	ContentType     string            `json:"contentType"`
	ContentEncoding string            `json:"contentEncoding"`
	DeliveryMode    uint8             `json:"deliveryMode"`
	Priority        uint8             `json:"priority"`
	CorrelationID   string            `json:"correlationId"`
	ReplyTo         string            `json:"replyTo"`
	Expiration      string            `json:"expiration"`
	MessageID       string            `json:"messageId"`
	Timestamp       string            `json:"timestamp"`
	Type            string            `json:"type"`
	AppID           string            `json:"appId"`
	Exchange        string            `json:"exchange"`
	RoutingKey      string            `json:"routingKey"`
	Body            any               `json:"body"`
	Metadata        map[string]string `json:"metadata,omitempty"`
}

func (l *listener) payload(d *amqp.Delivery) ([]byte, error) {
	body := source.Body(d.Body, l.spec.JSONBody)
	return source.Payload(payload{
		ContentType: d.ContentType, ContentEncoding: d.ContentEncoding, DeliveryMode: d.DeliveryMode, Priority: d.Priority,
		CorrelationID: d.CorrelationId, ReplyTo: d.ReplyTo, Expiration: d.Expiration, MessageID: d.MessageId,
		Timestamp: d.Timestamp.UTC().String(), Type: d.Type, AppID: d.AppId, Exchange: d.Exchange, RoutingKey: d.RoutingKey,
		Body: body, Metadata: l.metadata,
	}, body)
}
