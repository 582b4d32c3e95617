package v1alpha1

import (
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
)

// TLS turns TLS on. At least one field must be set.
type TLS struct {
	// caCertSecret holds the PEM certificates to trust in place of the system's.
	CACertSecret *corev1.SecretKeySelector `json:"caCertSecret,omitempty"`
	// clientCertSecret holds a PEM client certificate. It needs clientKeySecret.
	ClientCertSecret *corev1.SecretKeySelector `json:"clientCertSecret,omitempty"`
	// clientKeySecret holds the client certificate's PEM key.
	ClientKeySecret *corev1.SecretKeySelector `json:"clientKeySecret,omitempty"`
	// insecureSkipVerify accepts any server certificate. A client certificate is still sent.
	InsecureSkipVerify bool `json:"insecureSkipVerify,omitempty"`
	// enabled turns TLS on with the system's roots.
	Enabled bool `json:"enabled,omitempty"`
}

// SASL logs in to Kafka.
type SASL struct {
	// mechanism is PLAIN, the default, SCRAM-SHA-256 or SCRAM-SHA-512.
	Mechanism string `json:"mechanism,omitempty"`
	// userSecret holds the user's name.
	UserSecret *corev1.SecretKeySelector `json:"userSecret,omitempty"`
	// passwordSecret holds the password.
	PasswordSecret *corev1.SecretKeySelector `json:"passwordSecret,omitempty"`
}

// BasicAuth is a name and a password.
type BasicAuth struct {
	// username holds the user's name.
	Username *corev1.SecretKeySelector `json:"username,omitempty"`
	// password holds the password.
	Password *corev1.SecretKeySelector `json:"password,omitempty"`
}

// NATSAuth logs in to NATS. The first field that is set is used.
type NATSAuth struct {
	// basic is a name and a password.
	Basic *BasicAuth `json:"basic,omitempty"`
	// token holds a token.
	Token *corev1.SecretKeySelector `json:"token,omitempty"`
	// nkey holds an NKey seed.
	NKey *corev1.SecretKeySelector `json:"nkey,omitempty"`
	// credential holds a credentials file, with a JWT and a seed.
	Credential *corev1.SecretKeySelector `json:"credential,omitempty"`
}

// KafkaConsumerGroup reads a topic as a member of a group, whose offsets Kafka stores.
type KafkaConsumerGroup struct {
	// groupName names the group.
	GroupName string `json:"groupName,omitempty"`
	// oldest starts a new group at the oldest record instead of the newest.
	Oldest bool `json:"oldest,omitempty"`
	// rebalanceStrategy is range, the default, sticky or roundrobin.
	RebalanceStrategy string `json:"rebalanceStrategy,omitempty"`
}

// Backoff spaces out attempts.
type Backoff struct {
	// duration is the first wait: text such as "10s", or a number of nanoseconds. The default is 1s.
	// +kubebuilder:validation:Schemaless
	Duration json.RawMessage `json:"duration,omitempty"`
	// factor multiplies the wait after each attempt. The default is 1.
	// +kubebuilder:validation:Schemaless
	Factor json.Number `json:"factor,omitempty"`
	// jitter adds up to this fraction of each wait, at random. The default is 1.
	// +kubebuilder:validation:Schemaless
	Jitter json.Number `json:"jitter,omitempty"`
	// steps counts the attempts; the default is 5. A connection is tried for ever, and its wait stops growing after so many.
	Steps int32 `json:"steps,omitempty"`
}
