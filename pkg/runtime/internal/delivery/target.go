package delivery

import (
	"crypto/x509"
	"errors"
	"fmt"
	"net/netip"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/retry"
	"github.com/millrace-dev/millrace/pkg/internal/settings"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/wire"
)

// Route is where a subscriber's events go, and how. One of Subscriber and Reply may be nil, and so may DeadLetter.
type Route struct {
	Subscriber, Reply, DeadLetter *wire.Endpoint

	Policy     retry.Policy
	Structured bool
}

// Target is a Route, and whom its deliveries are charged to.
type Target struct {
	Route

	Namespace string
	Metrics   *metrics.Subscription
	// Buffer is the tenant's. Replies have a share apart from the queue's, which they are the way out of.
	Buffer  *limits.Buffer
	Replies *limits.Share
}

// RouteOf reads an entry of spec.subscribers, or says why it cannot be served.
func RouteOf(entry duckv1.SubscriberSpec, guard addresses.Guard) (r Route, err error) {
	if entry.SubscriberURI == "" && entry.ReplyURI == "" {
		return r, errors.New("subscriberUri or replyUri is required")
	}
	if r.Subscriber, err = endpointOf(entry.SubscriberURI, entry.SubscriberCACerts, guard); err != nil {
		return r, fmt.Errorf("subscriber: %w", err)
	}
	if r.Reply, err = endpointOf(entry.ReplyURI, entry.ReplyCACerts, guard); err != nil {
		return r, fmt.Errorf("reply: %w", err)
	}
	if entry.Delivery == nil {
		return r, nil
	}
	if r.Policy, err = channelapi.ParsePolicy(entry.Delivery); err != nil {
		return r, fmt.Errorf("delivery.%w", err)
	}
	r.Structured = entry.Delivery.Format == duckv1.FormatJSON
	if sink := entry.Delivery.DeadLetterSink; !sink.IsZero() {
		if sink.Ref != nil {
			return r, errors.New("delivery.deadLetterSink: only a Subscription can use ref; give a uri")
		}
		if r.DeadLetter, err = endpointOf(sink.URI, sink.CACerts, guard); err != nil {
			return r, fmt.Errorf("delivery.deadLetterSink: %w", err)
		}
	}
	return r, nil
}

func endpointOf(uri, caCerts string, guard addresses.Guard) (*wire.Endpoint, error) {
	if uri == "" {
		return nil, nil //nolint:nilnil // The destination is absent.
	}
	target, err := channelapi.ParseURL(uri)
	if err != nil {
		return nil, err
	}
	// A name is checked when it is dialled. A literal address can be refused now, where status shows it.
	if address, notLiteral := netip.ParseAddr(target.Hostname()); notLiteral == nil {
		if err := guard.Check(address); err != nil {
			return nil, err
		}
	}
	var roots []*x509.Certificate
	if caCerts != "" {
		if roots, err = settings.ParseCertificates([]byte(caCerts)); err != nil {
			return nil, fmt.Errorf("CACerts: %w", err)
		}
	}
	return wire.NewEndpoint(target, roots), nil
}
