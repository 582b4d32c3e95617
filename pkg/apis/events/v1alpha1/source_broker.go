package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// BrokerOptions is what the sources for AMQP, Kafka, MQTT and NATS share.
type BrokerOptions struct {
	EventOptions `json:",inline"`

	// jsonBody embeds each message as JSON, and skips one that is not. Otherwise the body is base64.
	JSONBody bool `json:"jsonBody,omitempty"`
	// tls turns TLS on.
	TLS *TLS `json:"tls,omitempty"`
	// connectionBackoff spaces out the attempts to connect, which never end.
	ConnectionBackoff *Backoff `json:"connectionBackoff,omitempty"`
}

// AMQPSource declares an exchange and a queue, binds them, and consumes the queue.
type AMQPSource struct {
	BrokerOptions `json:",inline"`

	// url is the broker's.
	URL string `json:"url,omitempty"`
	// urlSecret holds the URL, in place of url.
	URLSecret *corev1.SecretKeySelector `json:"urlSecret,omitempty"`
	// auth logs in.
	Auth *BasicAuth `json:"auth,omitempty"`
	// exchangeName names the exchange.
	ExchangeName string `json:"exchangeName,omitempty"`
	// exchangeType is such as direct, fanout or topic.
	ExchangeType string `json:"exchangeType,omitempty"`
	// routingKey is the binding's.
	RoutingKey string `json:"routingKey,omitempty"`
	// exchangeDeclare describes the exchange. Without it, the exchange is durable.
	ExchangeDeclare *AMQPExchange `json:"exchangeDeclare,omitempty"`
	// queueDeclare describes the queue. Without it, the queue is durable and named after the event.
	QueueDeclare *AMQPQueue `json:"queueDeclare,omitempty"`
	// queueBind describes the binding.
	QueueBind *AMQPBinding `json:"queueBind,omitempty"`
	// consume describes the consumer. Without it, autoAck is true.
	Consume *AMQPConsumer `json:"consume,omitempty"`
}

// AMQPExchange has the flags of exchange.declare.
type AMQPExchange struct {
	// durable outlasts a restart of the broker.
	Durable bool `json:"durable,omitempty"`
	// autoDelete goes with its last binding.
	AutoDelete bool `json:"autoDelete,omitempty"`
	// internal takes messages only from other exchanges.
	Internal bool `json:"internal,omitempty"`
	// noWait does not wait for the broker's answer.
	NoWait bool `json:"noWait,omitempty"`
}

// AMQPQueue has the fields of queue.declare.
type AMQPQueue struct {
	// name is by default chosen by the broker.
	Name string `json:"name,omitempty"`
	// durable outlasts a restart of the broker.
	Durable bool `json:"durable,omitempty"`
	// autoDelete goes with its last consumer.
	AutoDelete bool `json:"autoDelete,omitempty"`
	// exclusive belongs to one connection, and goes with it.
	Exclusive bool `json:"exclusive,omitempty"`
	// noWait does not wait for the broker's answer.
	NoWait bool `json:"noWait,omitempty"`
	// arguments is a YAML map, as text.
	Arguments string `json:"arguments,omitempty"`
}

// AMQPBinding has the flag of queue.bind.
type AMQPBinding struct {
	// noWait does not wait for the broker's answer.
	NoWait bool `json:"noWait,omitempty"`
}

// AMQPConsumer has the fields of basic.consume.
type AMQPConsumer struct {
	// consumerTag names the consumer.
	ConsumerTag string `json:"consumerTag,omitempty"`
	// autoAck acknowledges a message that is too large or that jsonBody cannot embed; with false it is rejected. Others are always acknowledged after the bus has them.
	AutoAck bool `json:"autoAck,omitempty"`
	// exclusive allows no other consumer on the queue.
	Exclusive bool `json:"exclusive,omitempty"`
	// noLocal skips messages of the same connection.
	NoLocal bool `json:"noLocal,omitempty"`
	// noWait does not wait for the broker's answer.
	NoWait bool `json:"noWait,omitempty"`
}

// KafkaSource consumes a topic, by consumerGroup or by partition.
type KafkaSource struct {
	BrokerOptions `json:",inline"`

	// url lists brokers, separated by commas.
	URL string `json:"url,omitempty"`
	// topic names the topic.
	Topic string `json:"topic,omitempty"`
	// partition is a partition's number, as text. It is first read from its newest record, and the position is kept on the bus.
	Partition string `json:"partition,omitempty"`
	// consumerGroup wins over partition. An offset is committed after the bus has the record.
	ConsumerGroup *KafkaConsumerGroup `json:"consumerGroup,omitempty"`
	// limitEventsPerSecond slows the reading down.
	LimitEventsPerSecond int64 `json:"limitEventsPerSecond,omitempty"`
	// version has no effect: the client asks the brokers.
	Version string `json:"version,omitempty"`
	// sasl logs in.
	SASL *SASL `json:"sasl,omitempty"`
	// config, which holds settings of the Sarama client, is Unsupported.
	Config string `json:"config,omitempty"`
	// schemaRegistry is Unsupported.
	SchemaRegistry *runtime.RawExtension `json:"schemaRegistry,omitempty"`
	// awsMskIamAuth is Unsupported.
	AWSMSKIAMAuth *runtime.RawExtension `json:"awsMskIamAuth,omitempty"`
}

// MQTTSource subscribes to a topic.
type MQTTSource struct {
	BrokerOptions `json:",inline"`

	// url is the broker's, such as tcp://mqtt:1883.
	URL string `json:"url,omitempty"`
	// topic is a topic filter.
	Topic string `json:"topic,omitempty"`
	// clientId identifies the client to the broker.
	ClientID string `json:"clientId,omitempty"`
	// auth logs in.
	Auth *BasicAuth `json:"auth,omitempty"`
}

// NATSSource subscribes to a core NATS subject.
type NATSSource struct {
	BrokerOptions `json:",inline"`

	// url lists servers, separated by commas.
	URL string `json:"url,omitempty"`
	// subject may have wildcards.
	Subject string `json:"subject,omitempty"`
	// queue names a queue group to join.
	Queue string `json:"queue,omitempty"`
	// auth logs in.
	Auth *NATSAuth `json:"auth,omitempty"`
}

// RedisServer reaches a Redis server.
type RedisServer struct {
	// hostAddress is host:port.
	HostAddress string `json:"hostAddress,omitempty"`
	// db is the database's number.
	DB int32 `json:"db,omitempty"`
	// username is for a server with access lists.
	Username string `json:"username,omitempty"`
	// password holds the password.
	Password *corev1.SecretKeySelector `json:"password,omitempty"`
	// tls turns TLS on.
	TLS *TLS `json:"tls,omitempty"`
}

// RedisSource subscribes to channels.
type RedisSource struct {
	RedisServer  `json:",inline"`
	EventOptions `json:",inline"`

	// channels lists names, not patterns.
	Channels []string `json:"channels,omitempty"`
	// jsonBody embeds each message as JSON, and skips one that is not. Otherwise the body is plain text.
	JSONBody bool `json:"jsonBody,omitempty"`
	// namespace has no effect: the password's Secret is in the EventSource's own.
	Namespace string `json:"namespace,omitempty"`
}

// RedisStreamSource consumes streams as a group. An entry is acknowledged after the bus has it.
type RedisStreamSource struct {
	RedisServer  `json:",inline"`
	EventOptions `json:",inline"`

	// streams lists streams, which must exist.
	Streams []string `json:"streams,omitempty"`
	// consumerGroup is by default argo-events-cg.
	ConsumerGroup string `json:"consumerGroup,omitempty"`
	// maxMsgCountPerRead is by default 10.
	MaxMsgCountPerRead int32 `json:"maxMsgCountPerRead,omitempty"`
}
