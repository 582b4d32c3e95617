// Package kafkaclient is what the bus, the source and the trigger share of Kafka: connecting, admin requests and producing.
package kafkaclient

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/netip"
	"time"

	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/sasl"
	"github.com/twmb/franz-go/pkg/sasl/plain"
	"github.com/twmb/franz-go/pkg/sasl/scram"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

const dialTimeout = 5 * time.Second

// Options reaches the brokers that url lists. Certificates and passwords are read anew for each connection.
func Options(url string, tlsSpec *eventsv1alpha1.TLS, saslSpec *eventsv1alpha1.SASL, keys keys.Reader) ([]kgo.Opt, error) {
	return options(url, tlsSpec, saslSpec, keys, &net.Dialer{Timeout: dialTimeout})
}

// GuardedOptions is Options for a pod that tenants share. check also sees the addresses that brokers advertise.
func GuardedOptions(c routes.KafkaConnection, check func(netip.Addr) error) ([]kgo.Opt, error) {
	return options(c.Servers, c.TLS, c.SASL, keys.Secrets(c.Keys), &net.Dialer{Timeout: dialTimeout, Control: addresses.Control(check)})
}

func options(url string, tlsSpec *eventsv1alpha1.TLS, saslSpec *eventsv1alpha1.SASL, keys keys.Reader, dialer *net.Dialer) ([]kgo.Opt, error) {
	brokers := connspec.Servers(url)
	if len(brokers) == 0 {
		return nil, errors.New("url names no broker")
	}
	if _, err := keys.TLS(tlsSpec); err != nil {
		return nil, fmt.Errorf("tls: %w", err)
	}
	options := []kgo.Opt{
		kgo.SeedBrokers(brokers...),
		kgo.ClientID("millrace"),
		kgo.DisableClientMetrics(),
		kgo.Dialer(func(ctx context.Context, network, address string) (net.Conn, error) {
			config, err := keys.TLS(tlsSpec)
			if err != nil {
				return nil, fmt.Errorf("tls: %w", err)
			}
			if config == nil {
				return dialer.DialContext(ctx, network, address)
			}
			return (&tls.Dialer{NetDialer: dialer, Config: config}).DialContext(ctx, network, address)
		}),
	}
	if saslSpec != nil {
		options = append(options, kgo.SASL(mechanism(saslSpec, keys)))
	}
	return options, nil
}

// Ping fails unless a broker answers, and says what the failure may mean.
func Ping(ctx context.Context, client *kgo.Client) error {
	switch err := client.Ping(ctx); {
	case errors.Is(err, io.EOF):
		return fmt.Errorf("connect: the broker hung up, as it may when tls or sasl is wrong or missing: %w", err)
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("connect: no broker answers: %w", err)
	case err != nil:
		return fmt.Errorf("connect: %w", err)
	}
	return nil
}

func mechanism(spec *eventsv1alpha1.SASL, keys keys.Reader) sasl.Mechanism {
	login := &eventsv1alpha1.BasicAuth{Username: spec.UserSecret, Password: spec.PasswordSecret}
	scramAuth := func(context.Context) (scram.Auth, error) {
		user, password, err := keys.BasicAuth(login)
		return scram.Auth{User: user, Pass: password}, err
	}
	switch spec.Mechanism {
	case "SCRAM-SHA-256":
		return scram.Sha256(scramAuth)
	case "SCRAM-SHA-512":
		return scram.Sha512(scramAuth)
	default:
		return plain.Plain(func(context.Context) (plain.Auth, error) {
			user, password, err := keys.BasicAuth(login)
			return plain.Auth{User: user, Pass: password}, err
		})
	}
}

// Balancer returns what a consumer group's rebalanceStrategy names. The default is range.
func Balancer(rebalanceStrategy string) kgo.GroupBalancer {
	switch rebalanceStrategy {
	case "sticky":
		return kgo.StickyBalancer()
	case "roundrobin":
		return kgo.RoundRobinBalancer()
	default:
		return kgo.RangeBalancer()
	}
}
