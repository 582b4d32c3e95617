// Package kafkaapi says what Brokers of class Kafka, their Triggers, KafkaSources and KafkaSinks mean, and whether they
// are valid. It also plans their part of a dispatcher's routes.
package kafkaapi

import (
	"cmp"
	"crypto/x509"
	"errors"
	"fmt"
	"net"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

const (
	maxServers = 64
	// maxCredential bounds one value of a Secret, since all of a namespace's routes share 1 MiB.
	maxCredential = 256 << 10
)

// Secrets returns a Secret by its name. Its error is passed on.
type Secrets func(name string) (*corev1.Secret, error)

// readServers returns the servers of a list whose entries may be lists too, without the listener's name that Java's clients allow.
func readServers(at check.At, entries ...string) string {
	servers := connspec.Servers(strings.Join(entries, ","))
	if len(servers) == 0 {
		at.Invalid("is required; list Kafka's servers, each as host:port")
	}
	if !at.Within(len(servers), maxServers, "servers") {
		return ""
	}
	for i, server := range servers {
		if _, address, hasListener := strings.Cut(server, "://"); hasListener {
			servers[i] = address
		}
		if host, port, err := net.SplitHostPort(servers[i]); err != nil || host == "" || addresses.Port(port) == 0 {
			at.Invalid("has %.100q; write each server as host:port", server)
		}
	}
	return strings.Join(servers, ",")
}

func checkTopic(at check.At, name string) {
	if !connspec.IsKafkaTopic(name) || name == "." || name == ".." {
		at.Invalid("is %.60q; a topic's name has 1 to 249 letters, digits, dots, dashes and underscores", name)
	}
}

// connection builds a routes.KafkaConnection, and keeps its first failure.
type connection struct {
	routes.KafkaConnection

	secrets Secrets
	err     error
}

func (c *connection) fail(format string, args ...any) {
	c.err = cmp.Or(c.err, fmt.Errorf(format, args...))
}

// read returns a key's value. A missing key is a failure unless it is optional.
func (c *connection) read(from *corev1.SecretKeySelector) (value string) {
	if from == nil || c.err != nil {
		return ""
	}
	secret, err := c.secrets(from.Name)
	if err != nil {
		c.err = err
		return ""
	}
	if version := secret.Name + "@" + secret.ResourceVersion + " "; !strings.Contains(c.Version, version) {
		c.Version += version
	}
	switch value = string(secret.Data[from.Key]); {
	case value == "" && (from.Optional == nil || !*from.Optional):
		c.fail("secret/%s has no value for the key %.100q", from.Name, from.Key)
	case len(value) > maxCredential:
		c.fail("the key %.100q of secret/%s is larger than %d KiB", from.Key, from.Name, maxCredential>>10)
	}
	return value
}

// take copies a key into the connection, and returns what finds it there, or nil if it has no value.
func (c *connection) take(from *corev1.SecretKeySelector) *corev1.SecretKeySelector {
	value := c.read(from)
	if value == "" {
		return nil
	}
	if c.Keys == nil {
		c.Keys = map[string]string{}
	}
	c.Keys[from.Name+"/"+from.Key] = value
	return &corev1.SecretKeySelector{LocalObjectReference: from.LocalObjectReference, Key: from.Key}
}

func (c *connection) useTLS(authority, certificate, key *corev1.SecretKeySelector) {
	c.TLS = &eventsv1alpha1.TLS{Enabled: true, CACertSecret: c.take(authority), ClientCertSecret: c.take(certificate), ClientKeySecret: c.take(key)}
	values := keys.Secrets(c.Keys)
	if roots, _ := values.Document(c.TLS.CACertSecret); c.TLS.CACertSecret != nil && !x509.NewCertPool().AppendCertsFromPEM([]byte(roots)) {
		c.fail("the key %.100q of secret/%s holds no PEM certificate", authority.Key, authority.Name)
	}
	if c.TLS.ClientCertSecret != nil || c.TLS.ClientKeySecret != nil {
		if _, err := values.KeyPair(c.TLS.ClientCertSecret, c.TLS.ClientKeySecret); err != nil {
			c.fail("the client's certificate and key in secret/%s are not a pair in PEM", cmp.Or(certificate, key).Name)
		}
	}
}

func (c *connection) useSASL(mechanism, user, password *corev1.SecretKeySelector) {
	name := cmp.Or(strings.TrimSpace(c.read(mechanism)), "PLAIN")
	if name != "PLAIN" && name != "SCRAM-SHA-256" && name != "SCRAM-SHA-512" {
		c.fail("the key %.100q of secret/%s must be PLAIN, SCRAM-SHA-256 or SCRAM-SHA-512; no other mechanism is supported", mechanism.Key, mechanism.Name)
	}
	c.SASL = &eventsv1alpha1.SASL{Mechanism: name, UserSecret: c.take(user), PasswordSecret: c.take(password)}
}

// secretConnection reads the Secret of a Broker or a KafkaSink, if it names one. Without the key protocol it is in
// Knative's older format, where the keys that it has say what to use.
func secretConnection(servers, name string, secrets Secrets) (routes.KafkaConnection, error) {
	c := &connection{KafkaConnection: routes.KafkaConnection{Servers: servers}, secrets: secrets}
	if name == "" {
		return c.KafkaConnection, nil
	}
	// key returns the first of several spellings that has a value.
	key := func(isOptional bool, spellings ...string) *corev1.SecretKeySelector {
		selector := &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: name}, Optional: new(true)}
		for _, selector.Key = range append(spellings, spellings[0]) {
			if c.read(selector) != "" {
				break
			}
		}
		selector.Optional = &isOptional
		return selector
	}
	text := func(name string) string { return strings.TrimSpace(c.read(key(true, name))) }
	isTrue := func(name string) bool { is, _ := strconv.ParseBool(text(name)); return is }

	var hasTLS, hasSASL bool
	switch protocol := text("protocol"); protocol {
	case "":
		hasTLS, hasSASL = isTrue("tls.enabled") || text("ca.crt") != "", text("password") != ""
	case "PLAINTEXT", "SSL", "SASL_PLAINTEXT", "SASL_SSL":
		hasTLS, hasSASL = strings.HasSuffix(protocol, "SSL"), strings.HasPrefix(protocol, "SASL")
	default:
		c.fail("the key protocol of secret/%s must be PLAINTEXT, SSL, SASL_PLAINTEXT or SASL_SSL", name)
	}
	if hasTLS && isTrue("user.skip") {
		c.useTLS(key(true, "ca.crt"), nil, nil)
	} else if hasTLS {
		c.useTLS(key(true, "ca.crt"), key(true, "user.crt"), key(true, "user.key"))
	}
	if hasSASL {
		c.useSASL(key(true, "sasl.mechanism", "saslType", "sasltype"), key(false, "user", "username"), key(false, "password"))
	}
	return c.KafkaConnection, c.err
}

// netConnection reads the Secrets of a KafkaSource.
func netConnection(servers string, spec sourcesv1beta1.KafkaNet, secrets Secrets) (routes.KafkaConnection, error) {
	c := &connection{KafkaConnection: routes.KafkaConnection{Servers: servers}, secrets: secrets}
	if spec.TLS.Enable {
		c.useTLS(spec.TLS.CACert.SecretKeyRef, spec.TLS.Cert.SecretKeyRef, spec.TLS.Key.SecretKeyRef)
	}
	if spec.SASL.Enable {
		c.useSASL(spec.SASL.Type.SecretKeyRef, spec.SASL.User.SecretKeyRef, spec.SASL.Password.SecretKeyRef)
		if c.SASL.UserSecret == nil || c.SASL.PasswordSecret == nil {
			c.err = cmp.Or(c.err, errors.New("sasl needs a value for user and for password"))
		}
	}
	return c.KafkaConnection, c.err
}
