package rabbitmq

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"strconv"
	"strings"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

const (
	streamURIKey = "streamUri"
	plainScheme  = "rabbitmq-stream"
	tlsScheme    = "rabbitmq-stream+tls"
	// maxCABytes leaves room for other routes in their one Secret.
	maxCABytes = 64 << 10
)

// NoAddressError says why a SuperStream is given no address, and what to do about it.
type NoAddressError struct{ Reason, Message string }

func (e *NoAddressError) Error() string { return e.Message }

func noAddress(reason, format string, args ...any) error {
	return &NoAddressError{reason, fmt.Sprintf(format, args...)}
}

// StreamBroker is Find for the stream port. Any error but a NoAddressError is an outage, through which an address stays.
func (f *Finder) StreamBroker(ctx context.Context, stream *rabbitmqv1alpha1.SuperStream) (routes.StreamBroker, error) {
	if err := f.mayHaveAddress(ctx, stream); err != nil {
		return routes.StreamBroker{}, err
	}
	found, account, err := f.resolve(ctx, stream)
	if err != nil {
		return routes.StreamBroker{}, err
	}
	secret := found.credentials
	broker := routes.StreamBroker{Vhost: VhostOrDefault(stream.Spec.Vhost), Username: account.username, Password: account.password}
	if name := stream.Spec.RabbitmqClusterReference.Name; name != "" {
		host, port := string(secret.Data["host"]), string(secret.Data["stream-port"])
		if host == "" || port == "" {
			return routes.StreamBroker{}, noAddress(reasons.NoStreamPort,
				"the Secret of RabbitmqCluster %q lacks host or stream-port; add rabbitmq_stream to its spec.rabbitmq.additionalPlugins", name)
		}
		broker.Address, broker.TLS = net.JoinHostPort(host, port), found.clusterHasTLS
	} else if broker.Address, broker.TLS, err = parseStreamURI(string(secret.Data[streamURIKey]), broker.Vhost); err != nil {
		return routes.StreamBroker{}, noAddress(reasons.NoStreamPort, "the key %s of Secret %q %v", streamURIKey, secret.Name, err)
	}
	if broker.TLS {
		broker.CA = string(found.ca)
		if len(broker.CA) > maxCABytes {
			return routes.StreamBroker{}, noAddress(reasons.NoStreamPort, "the key %s is longer than %d KiB; keep only the broker's authority in it", caKey, maxCABytes>>10)
		}
	}
	return broker, nil
}

func (f *Finder) mayHaveAddress(ctx context.Context, stream *rabbitmqv1alpha1.SuperStream) error {
	foreignErr := takeover.CheckAddressable(ctx, f.cluster)
	switch wanted, err := streamspec.WantsAddress(stream); {
	case err != nil:
		return noAddress(reasons.Disabled, "%v", err)
	case !wanted:
		return noAddress(reasons.Disabled, `the annotation %s is "false"; remove it for an address`, kinds.AddressableAnnotation)
	case foreignErr != nil:
		return noAddress(reasons.ForeignCRD, "%v", foreignErr)
	case stream.Namespace == f.cluster.Namespace:
		return noAddress(reasons.SystemNamespace, "the dispatcher in %s holds no credentials; for an address, put the SuperStream in another namespace", stream.Namespace)
	case cmp.Or(stream.Spec.RabbitmqClusterReference.Namespace, stream.Namespace) != stream.Namespace:
		return noAddress(reasons.OtherNamespace, "spec.rabbitmqClusterReference.namespace: another namespace's credentials are not copied to this one's dispatcher; "+
			"for an address, make the SuperStream with a connectionSecret of its own namespace")
	}
	return nil
}

// parseStreamURI returns the address in a streamUri. Its errors never quote the input, which may hold a password.
func parseStreamURI(text, vhost string) (address string, isTLS bool, err error) {
	const example = plainScheme + "://host:5552 or " + tlsScheme + "://host:5551"
	text = strings.TrimSpace(text)
	uri, err := url.Parse(text)
	switch {
	case text == "":
		return "", false, errors.New("is not set; for an address, set it to " + example)
	case strings.Contains(text, "@"):
		return "", false, errors.New("must not hold credentials; they go in the keys username and password")
	case err != nil || len(text) > 1024 || uri.Hostname() == "" || strings.ContainsAny(text, "?#") || uri.Scheme != plainScheme && uri.Scheme != tlsScheme:
		return "", false, errors.New("must be like " + example)
	case len(uri.Path) > 1 && uri.Path[1:] != vhost:
		return "", false, errors.New("names another vhost than spec.vhost; leave its path out")
	}
	if port, err := strconv.ParseUint(uri.Port(), 10, 16); err != nil || port == 0 {
		return "", false, errors.New("needs a port, as in " + example)
	}
	if _, _, err := net.SplitHostPort(uri.Host); err != nil {
		return "", false, errors.New("has no valid host; an IPv6 address goes in brackets")
	}
	return uri.Host, uri.Scheme == tlsScheme, nil
}

// ConditionAddressable says whether a SuperStream's address takes events now.
const ConditionAddressable = "Addressable"

// Addressable returns that condition, or the zero value.
func Addressable(stream *rabbitmqv1alpha1.SuperStream) rabbitmqv1alpha1.Condition {
	for _, c := range stream.Status.Conditions {
		if c.Type == ConditionAddressable {
			return c
		}
	}
	return rabbitmqv1alpha1.Condition{}
}
