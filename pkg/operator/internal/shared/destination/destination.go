// Package destination turns a Destination, or all those of a Subscription, into URLs.
package destination

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// Resolver reads only caches: Services, and those of Kinds.
type Resolver struct {
	Cluster *cluster.Cluster
	Kinds   *ducks.Reader
}

// Resolve returns the address of a destination in an object of the given namespace. An absent destination has the zero address.
func (r Resolver) Resolve(ctx context.Context, d *duckv1.Destination, namespace string) (duckv1.Address, error) {
	return resolve.Destination(r.LookUp(ctx, namespace), d, namespace)
}

// ReferencesResolved is the type of a Resolution's condition.
const ReferencesResolved = "ReferencesResolved"

// Resolution is a Subscription's destinations, and the condition that tells of them.
type Resolution struct {
	resolve.Destinations

	Condition duckv1.Condition
}

// Subscription resolves a Subscription's destinations.
func (r Resolver) Subscription(ctx context.Context, s *messagingv1.Subscription, inherited *duckv1.DeliverySpec) Resolution {
	destinations := resolve.Subscription(r.LookUp(ctx, s.Namespace), s, inherited)
	return Resolution{Destinations: destinations, Condition: Condition(ReferencesResolved, destinations.Faults...)}
}

// Condition reports the first fault that does not pass by itself. It is Unknown if all will, and True without any.
func Condition(conditionType string, faults ...resolve.Fault) duckv1.Condition {
	condition := conditions.True(conditionType)
	for _, fault := range faults {
		if !errors.Is(fault.Err, watch.ErrLoading) {
			return conditions.False(conditionType, fault.Reason, "%v", fault.Err)
		}
		condition = conditions.Unknown(conditionType, reasons.Resolving, "%v", fault.Err)
	}
	return condition
}

// Delivery checks an object's spec.delivery, which a CRD of someone else's lets through unchecked. It returns the
// dead-letter sink and the condition DeadLetterSinkResolved.
func (r Resolver) Delivery(ctx context.Context, delivery *duckv1.DeliverySpec, namespace string) (duckv1.Address, duckv1.Condition) {
	if _, err := channelapi.ParsePolicy(delivery); err != nil {
		return duckv1.Address{}, conditions.False(conditions.DeadLetterSinkResolved, reasons.InvalidSpec, "spec.delivery.%v", err)
	}
	if delivery == nil || delivery.DeadLetterSink.IsZero() {
		return duckv1.Address{}, conditions.NoDeadLetterSink
	}
	sink, err := r.Resolve(ctx, delivery.DeadLetterSink, namespace)
	if err != nil {
		return sink, Condition(conditions.DeadLetterSinkResolved,
			resolve.Fault{Reason: reasons.DeadLetterSinkResolveFailed, Err: fmt.Errorf("spec.delivery.deadLetterSink: %w", err)})
	}
	return sink, conditions.True(conditions.DeadLetterSinkResolved)
}

// LookUp finds what the objects of the namespace user refer to.
func (r Resolver) LookUp(ctx context.Context, user string) resolve.LookUp {
	return func(ref duckv1.Reference, secure bool) (duckv1.Address, error) {
		if channelapi.KindOf(ref) == kinds.Service.GroupKind() {
			return r.lookUpService(ctx, ref.Namespace, ref.Name, secure)
		}
		return r.lookUpAddressable(ctx, user, ref.Namespace, ref)
	}
}

var errMissing = errors.New("it does not exist; create it, or correct the reference")

func (r Resolver) lookUpService(ctx context.Context, namespace, name string, secure bool) (duckv1.Address, error) {
	service, exists := r.Cluster.Services().Get(ctx, namespace, name)
	if !exists {
		return duckv1.Address{}, errMissing
	}
	return resolve.Service(service, r.Cluster.ServiceHost(namespace, name), secure)
}

// Object returns what a reference names in a namespace, of any custom kind. It must not be changed.
func (r Resolver) Object(ctx context.Context, namespace string, ref duckv1.Reference) (*ducks.Object, error) {
	kind, err := r.Kinds.Find(ctx, ref)
	if err != nil {
		return nil, err
	}
	object, exists, err := r.Kinds.Get(ctx, kind, namespace, ref.Name)
	if err == nil && !exists {
		return nil, errMissing
	}
	return object, err
}

func (r Resolver) lookUpAddressable(ctx context.Context, user, namespace string, ref duckv1.Reference) (duckv1.Address, error) {
	object, err := r.Object(ctx, namespace, ref)
	if err != nil {
		return duckv1.Address{}, err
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
	return duckv1.Address{}, r.whyNoAddress(ctx, channelapi.KindOf(ref), object, user)
}

func (r Resolver) whyNoAddress(ctx context.Context, kind schema.GroupKind, object *ducks.Object, user string) error {
	if kind == kinds.SuperStream.GroupKind() {
		if err := takeover.CheckAddressable(ctx, r.Cluster); err != nil {
			return err
		}
		// Another namespace's faults are its own business.
		if why := object.Status.Condition(rabbitmq.ConditionAddressable).Message; why != "" && object.Namespace == user {
			return fmt.Errorf("it has no address: %s", why)
		}
	}
	return errors.New("it has no status.address.url yet; see its own conditions")
}
