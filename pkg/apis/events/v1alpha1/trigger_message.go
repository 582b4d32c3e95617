package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// HTTPTrigger sends a request.
type HTTPTrigger struct {
	// url is http or https.
	URL string `json:"url,omitempty"`
	// method is POST, the default, GET, PUT, PATCH or DELETE.
	Method string `json:"method,omitempty"`
	// payload builds a JSON body. An entry without dest is the whole body.
	Payload []Parameter `json:"payload,omitempty"`
	// parameters edits this block, with paths such as url.
	Parameters []Parameter `json:"parameters,omitempty"`
	// timeout is in seconds. The default is 60.
	Timeout int64 `json:"timeout,omitempty"`
	// tls says how to verify the server, and holds a client certificate.
	TLS *TLS `json:"tls,omitempty"`
	// host replaces the Host header.
	Host string `json:"host,omitempty"`
	// headers is sent as it is.
	Headers map[string]string `json:"headers,omitempty"`
	// dynamicHeaders takes values from the events; dest is the header's name. It wins over headers.
	DynamicHeaders []Parameter `json:"dynamicHeaders,omitempty"`
	// secureHeaders takes values from Secrets and ConfigMaps. It wins over dynamicHeaders.
	SecureHeaders []SecureHeader `json:"secureHeaders,omitempty"`
	// basicAuth sets the Authorization header.
	BasicAuth *BasicAuth `json:"basicAuth,omitempty"`
}

// SecureHeader is a header whose value is not in the spec.
type SecureHeader struct {
	// name is the header's.
	Name string `json:"name,omitempty"`
	// valueFrom holds its value.
	ValueFrom *ValueSource `json:"valueFrom,omitempty"`
}

// ValueSource has one field set.
type ValueSource struct {
	// secretKeyRef names a key of a Secret.
	SecretKeyRef *corev1.SecretKeySelector `json:"secretKeyRef,omitempty"`
	// configMapKeyRef names a key of a ConfigMap.
	ConfigMapKeyRef *corev1.ConfigMapKeySelector `json:"configMapKeyRef,omitempty"`
}

// KafkaTrigger produces a record, and succeeds once the broker has confirmed it.
type KafkaTrigger struct {
	// url lists brokers, separated by commas.
	URL string `json:"url,omitempty"`
	// topic names the topic.
	Topic string `json:"topic,omitempty"`
	// payload builds the record's JSON value.
	Payload []Parameter `json:"payload,omitempty"`
	// parameters edits this block, with paths such as topic.
	Parameters []Parameter `json:"parameters,omitempty"`
	// partitioningKey is the record's key.
	PartitioningKey *string `json:"partitioningKey,omitempty"`
	// headers is added to the record.
	Headers map[string]string `json:"headers,omitempty"`
	// secureHeaders adds headers from Secrets and ConfigMaps.
	SecureHeaders []SecureHeader `json:"secureHeaders,omitempty"`
	// requiredAcks is 1 for the leader alone. The default is all replicas.
	RequiredAcks int32 `json:"requiredAcks,omitempty"`
	// compress uses Snappy.
	Compress bool `json:"compress,omitempty"`
	// tls turns TLS on.
	TLS *TLS `json:"tls,omitempty"`
	// sasl logs in.
	SASL *SASL `json:"sasl,omitempty"`
	// partition has no effect: the key chooses it.
	Partition int32 `json:"partition,omitempty"`
	// flushFrequency has no effect: a record is sent at once.
	FlushFrequency int32 `json:"flushFrequency,omitempty"`
	// version has no effect: the client asks the brokers.
	Version string `json:"version,omitempty"`
	// schemaRegistry, for Avro, is Unsupported.
	SchemaRegistry *runtime.RawExtension `json:"schemaRegistry,omitempty"`
}

// NATSTrigger publishes on core NATS, and succeeds once the server has confirmed it.
type NATSTrigger struct {
	// url lists servers, separated by commas.
	URL string `json:"url,omitempty"`
	// subject is the message's.
	Subject string `json:"subject,omitempty"`
	// payload builds a JSON message.
	Payload []Parameter `json:"payload,omitempty"`
	// parameters edits this block, with paths such as subject.
	Parameters []Parameter `json:"parameters,omitempty"`
	// tls turns TLS on.
	TLS *TLS `json:"tls,omitempty"`
	// auth logs in.
	Auth *NATSAuth `json:"auth,omitempty"`
}

// SlackTrigger posts a message, which needs at least one of message, attachments and blocks.
type SlackTrigger struct {
	// slackToken holds a bot's token.
	SlackToken *corev1.SecretKeySelector `json:"slackToken,omitempty"`
	// channel is a name or an ID.
	Channel string `json:"channel,omitempty"`
	// message is text.
	Message string `json:"message,omitempty"`
	// attachments is a JSON list, as text.
	Attachments string `json:"attachments,omitempty"`
	// blocks is a JSON list, as text.
	Blocks string `json:"blocks,omitempty"`
	// sender replaces the bot's looks.
	Sender SlackSender `json:"sender,omitzero"`
	// thread groups posts.
	Thread SlackThread `json:"thread,omitzero"`
	// parameters edits this block, with paths such as channel.
	Parameters []Parameter `json:"parameters,omitempty"`
}

// SlackSender is who a post seems to come from.
type SlackSender struct {
	// username is the name shown.
	Username string `json:"username,omitempty"`
	// icon is an emoji, such as :bell:, or a URL.
	Icon string `json:"icon,omitempty"`
}

// SlackThread groups posts for as long as one pod stays active.
type SlackThread struct {
	// messageAggregationKey puts the posts with the same key and channel in one thread.
	MessageAggregationKey string `json:"messageAggregationKey,omitempty"`
	// broadcastMessageToChannel shows a reply in the channel too.
	BroadcastMessageToChannel bool `json:"broadcastMessageToChannel,omitempty"`
}

// EmailTrigger sends one plain-text message to each recipient.
type EmailTrigger struct {
	// host is the SMTP server.
	Host string `json:"host,omitempty"`
	// port is the server's.
	Port int32 `json:"port,omitempty"`
	// username, with smtpPassword, logs in.
	Username string `json:"username,omitempty"`
	// smtpPassword holds the password.
	SMTPPassword *corev1.SecretKeySelector `json:"smtpPassword,omitempty"`
	// from is the sender's address.
	From string `json:"from,omitempty"`
	// to lists the recipients.
	To []string `json:"to,omitempty"`
	// subject is the message's.
	Subject string `json:"subject,omitempty"`
	// body is plain text.
	Body string `json:"body,omitempty"`
	// parameters edits this block, with paths such as to.-1.
	Parameters []Parameter `json:"parameters,omitempty"`
}

// LogTrigger logs each event of a firing.
type LogTrigger struct {
	// intervalSeconds is the least time between two firings that are logged.
	IntervalSeconds int64 `json:"intervalSeconds,omitempty"`
}
