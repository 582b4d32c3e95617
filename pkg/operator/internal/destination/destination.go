// Package destination turns a Destination into a URL.
package destination

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/settings"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/rabbitmq"
)

// Resolver reads only caches: Services, and those of Kinds.
type Resolver struct {
	Cluster *cluster.Cluster
	Kinds   *kinds.Reader
}

// Resolve returns the address of a destination in an object of the given namespace. An absent destination has the zero address.
func (r Resolver) Resolve(ctx context.Context, d *duckv1.Destination, namespace string) (duckv1.Address, error) {
	if d.IsZero() {
		return duckv1.Address{}, nil
	}
	address := duckv1.Address{URL: d.URI}
	if d.Ref != nil {
		var err error
		if address, err = r.lookUp(ctx, d, namespace); err != nil {
			return duckv1.Address{}, err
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

func (r Resolver) lookUp(ctx context.Context, d *duckv1.Destination, user string) (address duckv1.Address, err error) {
	namespace := cmp.Or(d.Ref.Namespace, user)
	if cluster.KindOf(*d.Ref) == (schema.GroupKind{Kind: "Service"}) {
		address, err = r.lookUpService(ctx, namespace, d.Ref.Name, d.CACerts != "")
	} else {
		address, err = r.lookUpAddressable(ctx, user, namespace, *d.Ref)
	}
	if err != nil {
		return address, fmt.Errorf("%.100s %.100s/%.253s: %w", d.Ref.Kind, namespace, d.Ref.Name, err)
	}
	return address, nil
}

var errMissing = errors.New("it does not exist; create it, or correct the reference")

func (r Resolver) lookUpService(ctx context.Context, namespace, name string, secure bool) (duckv1.Address, error) {
	service, exists := r.Cluster.Services().Get(ctx, namespace, name)
	if !exists {
		return duckv1.Address{}, errMissing
	}
	target := url.URL{Scheme: "http", Host: r.Cluster.ServiceHost(namespace, name)}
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

func (r Resolver) lookUpAddressable(ctx context.Context, user, namespace string, ref duckv1.Reference) (duckv1.Address, error) {
	kind, err := r.Kinds.Find(ctx, ref)
	if err != nil {
		return duckv1.Address{}, err
	}
	object, exists, err := r.Kinds.Get(ctx, kind, namespace, ref.Name)
	if err != nil {
		return duckv1.Address{}, err
	}
	if !exists {
		return duckv1.Address{}, errMissing
	}

	candidates := slices.Clone(object.Status.Addresses)
	if object.Status.Address != nil {
		candidates = append(candidates, *object.Status.Address)
	}
	for _, address := range candidates {
		if address.URL != "" && (ref.Address == "" || ref.Address == address.Name) {
			return address, nil
		}
	}
	if ref.Address != "" {
		return duckv1.Address{}, fmt.Errorf("it has no address named %.100q; see its status.addresses", ref.Address)
	}
	return duckv1.Address{}, r.whyNoAddress(ctx, kind, object, user)
}

func (r Resolver) whyNoAddress(ctx context.Context, kind kinds.Kind, object *kinds.Object, user string) error {
	if kind.Resource+"."+kind.Group == rabbitmq.CRD {
		switch why := object.Status.Condition(rabbitmq.ConditionAddressable).Message; {
		case r.Cluster.IsForeignCRD(ctx, rabbitmq.CRD):
			return errors.New(rabbitmq.ForeignCRDHasNoAddress)
		case why != "" && object.Namespace == user: // Another namespace's faults are its own business.
			return fmt.Errorf("it has no address: %s", why)
		}
	}
	return errors.New("it has no status.address.url yet; see its own conditions")
}

// AudienceNote returns what to tell the author of a destination that expects a token, or nothing.
func AudienceNote(field string, address duckv1.Address) []string {
	if address.Audience == "" {
		return nil
	}
	return []string{field + ".audience: OIDC is not supported, so events are sent without a token"}
}
