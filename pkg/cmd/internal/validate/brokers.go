package validate

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventtypeapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
)

var configMapKind, namespaceKind = schema.GroupKind{Kind: "ConfigMap"}, schema.GroupKind{Kind: "Namespace"}

// checkBroker leaves the subject with its defaults, as the operator would.
func checkBroker(_ context.Context, s *subject, written *eventingv1.Broker) {
	broker, defaults, err := s.set.fillBroker(written)
	if err != nil {
		s.At("").Invalid("cannot get its defaults from configmap/%s: %v", brokerapi.DefaultsName, err)
		return
	}
	s.Add(brokerapi.CheckBroker(broker))
	if !brokerapi.IsServed(brokerapi.ClassOf(broker)) {
		return
	}
	s.SetAnnotations(broker.Annotations)
	s.Unstructured.Object["spec"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&broker.Spec)
	s.At("spec").Check(err)

	s.checkDeadLetterSink("spec.delivery", broker.Spec.Delivery)
	s.Refuse(defaults.CheckConfigNamespace(broker))
	if _, err := brokerapi.DispatcherNamespace(broker, names.SystemNamespace); err != nil && s.Err() == nil {
		s.At("metadata.namespace").Unsupported("%v", err)
	}
	config, err := decode[corev1.ConfigMap](s.set.find(configMapKind, broker.Spec.Config.Namespace, broker.Spec.Config.Name))
	switch {
	case err != nil: // It is assumed to be right.
	case kafkaapi.IsBroker(broker):
		if err := kafkaapi.CheckConfig(config).Err(); err != nil {
			s.At("spec.config").Invalid("configmap/%s: %v", config.Name, err)
		}
	default:
		s.Refuse(brokerapi.CheckConfig(broker, config))
	}
}

// fillBroker gives a Broker the defaults of the set's ConfigMap and Namespace.
func (all *set) fillBroker(broker *eventingv1.Broker) (filled *eventingv1.Broker, defaults brokerapi.Defaults, err error) {
	var configMap *corev1.ConfigMap
	for _, namespace := range []string{names.KnativeNamespace, names.SystemNamespace} { // Ours has the last word.
		if found, err := decode[corev1.ConfigMap](all.find(configMapKind, namespace, brokerapi.DefaultsName)); err == nil {
			configMap = found
		}
	}
	if defaults, err = brokerapi.ReadDefaults(configMap); err != nil && brokerapi.NeedsDefaults(broker) {
		return nil, defaults, err
	}
	var annotations map[string]string
	if namespace := all.find(namespaceKind, "", broker.Namespace); namespace != nil {
		annotations = namespace.GetAnnotations()
	}
	filled, err = defaults.Fill(broker, annotations)
	return filled, defaults, err
}

func checkTrigger(_ context.Context, s *subject, trigger *eventingv1.Trigger) {
	s.Add(brokerapi.CheckTrigger(trigger))
	s.checkDestination("spec.subscriber", &trigger.Spec.Subscriber)
	s.checkDeadLetterSink("spec.delivery", trigger.Spec.Delivery)

	// Without the Broker, whoever sets the annotations about stored events is taken to mean one that stores.
	class, stores := brokerapi.DefaultClass, true
	if broker, err := decode[eventingv1.Broker](s.set.find(kinds.Broker.GroupKind(), trigger.Namespace, trigger.Spec.Broker)); err == nil {
		if filled, _, err := s.set.fillBroker(broker); err == nil {
			class, stores = brokerapi.ClassOf(filled), brokerapi.Stores(filled)
		}
	}
	switch at := s.At("metadata.annotations"); class {
	case brokerapi.KafkaClass:
		s.Add(kafkaapi.CheckTrigger(trigger))
	case brokerapi.DefaultClass:
		if stores {
			at.Check(partitioning.Check(trigger))
		}
		for _, note := range brokerapi.IgnoredOnTrigger(trigger, stores) {
			at.Warn("%s", note)
		}
	default:
		s.At("spec.broker").Unsupported("its class %.100q needs its own controller", class)
	}
}

func checkEventType(_ context.Context, s *subject, eventType *eventingv1beta2.EventType) {
	s.Add(eventtypeapi.Check(eventType))
}

func checkDispatcherRoute(_ context.Context, s *subject, _ *operatorv1alpha1.DispatcherRoute) {
	s.At("kind").Warn("%s", kinds.DispatcherRoute.NotLocal)
}
