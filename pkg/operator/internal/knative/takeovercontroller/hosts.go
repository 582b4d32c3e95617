package takeovercontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// host is a Service in Knative's namespace that takes events for all objects of a kind.
type host struct {
	name string
	kind routes.Kind
	// program is what Knative runs behind it.
	program string
	needs   []*components.Component
}

var hosts = []host{
	{names.KnativeBrokerHost, routes.BrokerKind, takeover.KnativeIngress, []*components.Component{components.Eventing}},
	{names.KnativeJobSinkHost, routes.JobSinkKind, "job-sink", []*components.Component{components.Eventing}},
	{names.KnativeKafkaBrokerHost, routes.BrokerKind, "kafka-broker-receiver", []*components.Component{components.Eventing, components.Kafka}},
	{names.KnativeKafkaSinkHost, routes.KafkaSinkKind, "kafka-sink-receiver", []*components.Component{components.Kafka}},
}

func (h host) String() string { return h.name + "." + names.KnativeNamespace }

// obstacle says why a host does not lead to our dispatcher. The zero value is none.
type obstacle struct{ reason, message string }

// namespacePause is how often a namespace that is being deleted is tried again. No cache tells when it has gone.
const namespacePause = 5 * time.Second

func (c *takeoverController) syncHosts(ctx context.Context, pass *controller.Pass, running active) (operatorv1.OperatorCondition, error) {
	var errs []error
	var reason string
	var messages []string
	for _, h := range hosts {
		o, err := c.syncHost(ctx, h, running)
		if _, foreign := errors.AsType[*owned.ForeignError](err); foreign {
			o = obstacle{"ForeignObject", err.Error()}
		} else if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
			o = obstacle{"NamespaceTerminating", "its namespace is being deleted, and is made again once it has gone"}
			pass.After(namespacePause)
		} else if err != nil {
			o = obstacle{"ApplyFailed", err.Error()}
			errs = append(errs, fmt.Errorf("%s: %w", h, err))
		}
		if o.reason != "" {
			reason, messages = cmp.Or(reason, o.reason), append(messages, h.String()+": "+o.message)
		}
	}
	if reason == "" {
		return holds(hostsServed), nil
	}
	return controller.Condition(hostsServed, false, reason, "%s", strings.Join(messages, ". ")), errors.Join(errs...)
}

// syncHost takes a host once an object needs it, and from then on keeps it, whatever objects and components come and go.
func (c *takeoverController) syncHost(ctx context.Context, h host, running active) (obstacle, error) {
	service, exists := c.services.Get(ctx, names.KnativeNamespace, h.name)
	isOurs := exists && (isAdopted(service) || names.IsManaged(service.Labels))
	var objects []addressed
	if !isOurs {
		if slices.ContainsFunc(h.needs, func(component *components.Component) bool { return !running[component] }) {
			return obstacle{}, nil
		}
		if objects = c.objectsAt(ctx, h); len(objects) == 0 {
			return obstacle{}, nil
		}
	}
	if _, _, err := c.services.Apply(ctx, c.entrance()); err != nil {
		return obstacle{}, err
	}

	var err error
	switch {
	case !exists || names.IsManaged(service.Labels):
		err = c.applyAlias(ctx, h)
	case isOurs:
		err = c.mirrorEndpoints(ctx, service)
	case !canAdopt(service):
		return obstacle{}, &owned.ForeignError{Kind: "Service", Namespace: service.Namespace, Name: service.Name}
	default:
		if o := c.holdsBack(ctx, h, objects); o.reason != "" {
			return o, nil
		}
		err = c.adopt(ctx, service)
	}
	return c.checkEntrance(ctx), err
}

// applyAlias makes a host that Knative has not, and its namespace too.
func (c *takeoverController) applyAlias(ctx context.Context, h host) error {
	_, _, err := c.services.Apply(ctx, c.alias(h))
	if !apierrors.IsNotFound(err) {
		return err
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: names.KnativeNamespace, Labels: managed()}}
	if _, err := c.cluster.Kube.CoreV1().Namespaces().Create(ctx, namespace, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	_, _, err = c.services.Apply(ctx, c.alias(h))
	return err
}

// holdsBack says why a host must stay with Knative's pods for now: they take events that ours would refuse or deliver to fewer.
func (c *takeoverController) holdsBack(ctx context.Context, h host, objects []addressed) obstacle {
	if o := c.checkEntrance(ctx); o.reason != "" || !c.cluster.KnativeRuns(ctx, h.program) {
		return o
	}
	var waiting []string
	for _, object := range objects {
		if takeover.KnativeHost(object.address) == h.name || !c.hasLoaded(ctx, object.key) {
			waiting = append(waiting, object.key.Namespace+"/"+object.key.Name)
		}
	}
	if len(waiting) == 0 {
		return obstacle{}
	}
	return obstacle{"WaitingForObjects", fmt.Sprintf("it leads to Knative until Millrace serves each %s, and waits for %s. "+
		"If this lasts, mend or delete those; millrace status -A says why", h.kind, some(waiting))}
}

// hasLoaded reports whether every pod of the cluster dispatcher has an object's route, if it has one.
func (c *takeoverController) hasLoaded(ctx context.Context, key routes.Key) bool {
	route, exists := c.cluster.DispatcherRoutes().Get(ctx, key.Namespace, key.ObjectName())
	return !exists || c.ingress.Observe(ctx, c.cluster.Namespace, key).Pods(route).IsTrue()
}

// addressed is an object that takes events.
type addressed struct {
	key     routes.Key
	address *duckv1.Address
}

func (c *takeoverController) objectsAt(ctx context.Context, h host) []addressed {
	var objects []addressed
	add := func(object metav1.Object, address *duckv1.Address) {
		if object.GetDeletionTimestamp() == nil {
			objects = append(objects, addressed{routes.Key{Kind: h.kind, Namespace: object.GetNamespace(), Name: object.GetName()}, address})
		}
	}
	switch h.kind {
	case routes.JobSinkKind:
		for _, sink := range c.cluster.JobSinks().List(ctx, cluster.ByKnativeHost, h.name) {
			add(sink, sink.Status.Address)
		}
	case routes.KafkaSinkKind:
		for _, sink := range c.cluster.KafkaSinks().List(ctx, cluster.ByKnativeHost, h.name) {
			add(sink, sink.Status.Address)
		}
	default:
		for _, broker := range c.cluster.Brokers().List(ctx, cluster.ByKnativeHost, h.name) {
			add(broker, broker.Status.Address)
		}
	}
	return objects
}

// giveBackHosts undoes syncHosts. The namespace stays, since others may have put things there.
func (c *takeoverController) giveBackHosts(ctx context.Context) error {
	var errs []error
	for _, h := range hosts {
		errs = append(errs, c.giveBack(ctx, h))
	}
	return errors.Join(append(errs, c.services.Remove(ctx, c.entrance()))...)
}
