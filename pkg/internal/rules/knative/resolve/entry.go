package resolve

import (
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
)

// Route is an entry of spec.subscribers that has been read.
type Route struct {
	Subscriber, Reply, DeadLetter Endpoint

	Policy retry.Policy
	Format duckv1.Format
}

// Endpoint is one destination of a Route. An absent one has no URL.
type Endpoint struct {
	URL   *url.URL
	Roots []*x509.Certificate
}

// ReadEntry reads an entry of spec.subscribers, or says why no dispatcher could serve it.
func ReadEntry(entry duckv1.SubscriberSpec) (r Route, err error) {
	if entry.SubscriberURI == "" && entry.ReplyURI == "" {
		return r, errors.New("subscriberUri or replyUri is required")
	}
	if r.Subscriber, err = readEndpoint(entry.SubscriberURI, entry.SubscriberCACerts); err != nil {
		return r, check.In("subscriber", err)
	}
	if r.Reply, err = readEndpoint(entry.ReplyURI, entry.ReplyCACerts); err != nil {
		return r, check.In("reply", err)
	}
	if entry.Delivery == nil {
		return r, nil
	}
	if r.Policy, err = channelapi.ParsePolicy(entry.Delivery); err != nil {
		return r, check.In("delivery", err)
	}
	r.Format = entry.Delivery.Format
	if sink := entry.Delivery.DeadLetterSink; !sink.IsZero() {
		if sink.Ref != nil {
			return r, errors.New("delivery.deadLetterSink: only a Subscription can use ref; give a uri")
		}
		if r.DeadLetter, err = readEndpoint(sink.URI, sink.CACerts); err != nil {
			return r, check.In("delivery.deadLetterSink", err)
		}
	}
	return r, nil
}

func readEndpoint(uri, caCerts string) (e Endpoint, err error) {
	if uri == "" {
		return e, nil
	}
	e.URL, err = channelapi.ParseURL(uri)
	if err != nil || caCerts == "" {
		return e, err
	}
	if e.Roots, err = settings.ParseCertificates([]byte(caCerts)); err != nil {
		return e, fmt.Errorf("CACerts: %w", err)
	}
	return e, nil
}

// CheckAddresses names the first destination that a guard refuses.
func (r Route) CheckAddresses(guard addresses.Guard) error {
	for _, d := range []struct {
		field string
		url   *url.URL
	}{{"subscriber", r.Subscriber.URL}, {"reply", r.Reply.URL}, {"delivery.deadLetterSink", r.DeadLetter.URL}} {
		if d.url == nil {
			continue
		}
		if err := guard.CheckHost(d.url.Hostname()); err != nil {
			return check.In(d.field, err)
		}
	}
	return nil
}
