package plan

import (
	"fmt"
	"net/url"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
)

// broker is a Broker that runs.
type broker struct {
	*eventingv1.Broker

	object     object
	dispatcher *Dispatcher
	triggers   []routes.Subscription
}

func (b *broker) url() *url.URL { return localURL(b.dispatcher.Port, brokerapi.KeyOf(b).Path()) }

func (p *planner) planBrokers() {
	for _, namespace := range []string{names.SystemNamespace, names.KnativeNamespace} {
		if _, exists := p.files.content[namespace][revision.Source{Kind: revision.ConfigMap, Name: brokerapi.SugarName}]; exists {
			p.note("configmap/"+brokerapi.SugarName, "creates no Broker here; put those that you need in the files")
		}
	}
	for _, o := range p.files.served[brokerKind] {
		b := &broker{object: o}
		err := o.decode(&b.Broker) // It has been given its defaults.
		if err == nil {
			err = p.chooseStore(b)
		}
		if err != nil {
			p.refuse(o, err)
			continue
		}
		b.dispatcher, p.brokers = p.dispatcherOf(b.Namespace), append(p.brokers, b)
	}
}

func (p *planner) chooseStore(b *broker) error {
	// Reading a topic that others use would move their positions.
	if brokerapi.ClassOf(b.Broker) == brokerapi.KafkaClass {
		p.note(b.object.label, "an embedded JetStream stands in for its Kafka, which is not contacted")
		b.Annotations[brokerapi.ClassAnnotation], b.Annotations[names.BusAnnotation] = brokerapi.DefaultClass, argospec.BusName("")
	}
	if bus := brokerapi.BusOf(b.Broker); bus != "" {
		_, err := p.useBus(b.Namespace, bus)
		return err
	}
	var configMap *corev1.ConfigMap
	if content, exists := p.files.content[b.Spec.Config.Namespace][revision.Source{Kind: revision.ConfigMap, Name: b.Spec.Config.Name}]; exists {
		configMap = &corev1.ConfigMap{Data: content.Text}
	}
	return brokerapi.CheckConfig(b.Broker, configMap)
}

// brokerNamed returns a Broker that runs, or nil.
func (p *planner) brokerNamed(name types.NamespacedName) *broker {
	if i := slices.IndexFunc(p.brokers, func(b *broker) bool { return b.object.name == name }); i >= 0 {
		return p.brokers[i]
	}
	return nil
}

func (p *planner) describeBrokers() {
	for _, b := range p.brokers {
		p.describeAddress(b.object.label, b.url(), brokerapi.BusOf(b.Broker))
	}
}

func (p *planner) planTriggers() error {
	for _, o := range p.files.served[triggerKind] {
		if err := p.addTrigger(o); err != nil {
			p.refuse(o, err)
		}
	}
	for _, b := range p.brokers {
		route, err := brokerapi.Route(b.Broker, b.Namespace, b.triggers)
		if err != nil {
			return fmt.Errorf("%s: %w", b.object.label, err)
		}
		route.UID, route.Generation = b.UID, 1
		b.dispatcher.Brokers = append(b.dispatcher.Brokers, *route)
		if b.dispatcher.Routes.Brokers[b.Name], err = routeplan.BrokerOf(route); err != nil {
			return err
		}
	}
	return nil
}

func (p *planner) addTrigger(o object) error {
	t := &eventingv1.Trigger{}
	if err := o.decode(t); err != nil {
		return err
	}
	t.CreationTimestamp = metav1.NewTime(p.Began)
	name := types.NamespacedName{Namespace: t.Namespace, Name: t.Spec.Broker}
	b := p.brokerNamed(name)
	if b == nil {
		return fmt.Errorf("spec.broker: %w", p.absence(brokerKind, name))
	}
	resolved := brokerapi.ResolveTrigger(p.lookUp, t, brokerapi.CheckFilter(t), b.Broker)
	// Without an entry it keeps its position, and stored events wait for it.
	b.triggers = append(b.triggers, resolved.Route)
	if len(resolved.Faults) > 0 {
		return resolved.Faults[0].Err
	}
	if entry := resolved.Route.Entry; entry != nil {
		p.run(o.label, "%s -> %s", b.object.label, p.mapEntry(t.Namespace, entry))
	}
	return nil
}
