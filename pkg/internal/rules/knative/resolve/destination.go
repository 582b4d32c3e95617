// Package resolve follows the references of channels and Subscriptions: to URLs, and to the object that holds subscribers.
// It uses no client.
package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// LookUp returns the address of what a reference names, whose namespace is set. secure asks a Service for HTTPS.
type LookUp func(ref duckv1.Reference, secure bool) (duckv1.Address, error)

// Destination returns the address of a destination in an object of the given namespace. An absent one has the zero address.
func Destination(lookUp LookUp, d *duckv1.Destination, namespace string) (duckv1.Address, error) {
	if d.IsZero() {
		return duckv1.Address{}, nil
	}
	address := duckv1.Address{URL: d.URI}
	if d.Ref != nil {
		var err error
		ref := *d.Ref
		ref.Namespace = cmp.Or(ref.Namespace, namespace)
		if address, err = lookUp(ref, d.CACerts != ""); err != nil {
			return duckv1.Address{}, fmt.Errorf("%.100s %.100s/%.253s: %w", ref.Kind, ref.Namespace, ref.Name, err)
		}
	}
	address.CACerts, address.Audience = cmp.Or(d.CACerts, address.CACerts), cmp.Or(d.Audience, address.Audience)

	base, err := channelapi.ParseURL(address.URL)
	if err != nil {
		return duckv1.Address{}, err
	}
	if d.Ref != nil && d.URI != "" {
		relative, err := url.Parse(d.URI)
		if err != nil || relative.Scheme != "" || relative.Host != "" {
			return duckv1.Address{}, errors.New("beside ref, uri must be relative, such as /events")
		}
		address.URL = base.ResolveReference(relative).String()
	}
	if address.CACerts != "" {
		if _, err := settings.ParseCertificates([]byte(address.CACerts)); err != nil {
			return duckv1.Address{}, fmt.Errorf("CACerts: %w", err)
		}
	}
	return address, nil
}

// Service returns the address of a Service with a host name.
func Service(service *corev1.Service, host string, secure bool) (duckv1.Address, error) {
	target := url.URL{Scheme: "http", Host: host}
	standard := int32(80)
	if secure {
		target.Scheme, standard = "https", 443
	}
	port, err := choosePort(service, target.Scheme, standard)
	if port != standard {
		target.Host = net.JoinHostPort(target.Host, strconv.Itoa(int(port)))
	}
	return duckv1.Address{URL: target.String()}, err
}

// choosePort prefers the scheme's standard port, then the one named after the scheme, then the only one.
func choosePort(service *corev1.Service, scheme string, standard int32) (int32, error) {
	ports := slices.DeleteFunc(slices.Clone(service.Spec.Ports), func(p corev1.ServicePort) bool {
		return p.Protocol != "" && p.Protocol != corev1.ProtocolTCP
	})
	if len(service.Spec.Ports) == 0 {
		return standard, nil
	}
	chosen := slices.IndexFunc(ports, func(p corev1.ServicePort) bool { return p.Port == standard })
	if chosen < 0 {
		chosen = slices.IndexFunc(ports, func(p corev1.ServicePort) bool { return p.Name == scheme })
	}
	if chosen < 0 && len(ports) != 1 {
		return 0, fmt.Errorf("it has no TCP port %d and no single other; name one of them %s, or use uri", standard, scheme)
	}
	port := ports[max(chosen, 0)]
	// The name of a headless Service leads straight to its pods.
	if service.Spec.ClusterIP == corev1.ClusterIPNone && port.TargetPort.StrVal != "" {
		return 0, errors.New("it is headless and its targetPort is a name; make that a number, or use uri")
	}
	if service.Spec.ClusterIP == corev1.ClusterIPNone {
		return cmp.Or(port.TargetPort.IntVal, port.Port), nil
	}
	return port.Port, nil
}

// AudienceNote returns what to tell the author of a destination that expects a token, or nothing.
func AudienceNote(field string, address duckv1.Address) []check.Finding {
	if address.Audience == "" {
		return nil
	}
	return []check.Finding{{Field: field + ".audience", Message: channelapi.NoOIDC}}
}
