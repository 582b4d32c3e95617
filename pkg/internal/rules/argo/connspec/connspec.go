// Package connspec checks the parts of a spec that describe a connection. Each function passes over nil.
//
// Selectors, and the certificates that a tls block names, are checked wherever they stand, by package argospec.
package connspec

import (
	"regexp"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// CheckTLS checks a tls block.
func CheckTLS(at check.At, spec *eventsv1alpha1.TLS) {
	switch {
	case spec == nil:
	case *spec == eventsv1alpha1.TLS{}:
		at.Invalid("is empty; set enabled, caCertSecret, a client certificate or insecureSkipVerify")
	case (spec.ClientCertSecret == nil) != (spec.ClientKeySecret == nil):
		at.Invalid("clientCertSecret and clientKeySecret must be set together")
	}
}

// CheckSASL checks a sasl block.
func CheckSASL(at check.At, spec *eventsv1alpha1.SASL) {
	if spec == nil {
		return
	}
	switch spec.Mechanism {
	case "", "PLAIN", "SCRAM-SHA-256", "SCRAM-SHA-512":
	case "GSSAPI", "OAUTHBEARER":
		at.Field("mechanism").Unsupported("in place of %s use PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512", spec.Mechanism)
		return
	default:
		at.Field("mechanism").Warn("%q is taken as PLAIN", spec.Mechanism)
	}
	at.Require("userSecret", spec.UserSecret != nil)
	at.Require("passwordSecret", spec.PasswordSecret != nil)
}

// CheckConsumerGroup checks what a Kafka consumer group has besides its name.
func CheckConsumerGroup(at check.At, spec *eventsv1alpha1.KafkaConsumerGroup) {
	if spec != nil {
		at.Field("rebalanceStrategy").OneOf(spec.RebalanceStrategy, "range", "sticky", "roundrobin")
	}
}

// CheckNATSAuth checks the auth block of a NATS client.
func CheckNATSAuth(at check.At, spec *eventsv1alpha1.NATSAuth) {
	switch {
	case spec == nil:
	case *spec == eventsv1alpha1.NATSAuth{}:
		at.Invalid("is empty; set basic, token, nkey or credential")
	case spec.Basic != nil:
		at.Field("basic").Require("username", spec.Basic.Username != nil)
		at.Field("basic").Require("password", spec.Basic.Password != nil)
	}
}

// Servers splits a url field that lists several.
func Servers(url string) []string {
	return strings.FieldsFunc(url, func(r rune) bool { return r == ',' || r == ' ' || r == '\n' })
}

var kafkaTopic = regexp.MustCompile(`^[a-zA-Z0-9._-]{1,249}$`)

// IsKafkaTopic reports whether a broker takes a name for a topic.
func IsKafkaTopic(name string) bool { return kafkaTopic.MatchString(name) }
