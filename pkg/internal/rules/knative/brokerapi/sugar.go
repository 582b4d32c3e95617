package brokerapi

import (
	"cmp"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
)

// SugarName is the ConfigMap that has Brokers created on demand.
const SugarName = "config-sugar"

// Sugar selects the Namespaces that get the Broker "default", and the Triggers that get the Broker they name. nil selects none.
type Sugar struct{ Namespaces, Triggers labels.Selector }

// ReadSugar parses the ConfigMap SugarName, which may be nil.
func ReadSugar(configMap *corev1.ConfigMap) (s Sugar, err error) {
	if configMap == nil {
		return s, nil
	}
	for _, entry := range []struct {
		key      string
		selector *labels.Selector
	}{{"namespace-selector", &s.Namespaces}, {"trigger-selector", &s.Triggers}} {
		var written *metav1.LabelSelector
		if err = yaml.UnmarshalStrict([]byte(configMap.Data[entry.key]), &written); err == nil && written != nil {
			*entry.selector, err = metav1.LabelSelectorAsSelector(written)
		}
		if err != nil {
			return Sugar{}, fmt.Errorf("configmap %s/%s: the key %s must be a label selector, or empty: %w", configMap.Namespace, configMap.Name, entry.key, err)
		}
	}
	return s, nil
}

// SugarBroker returns the Broker to create on demand. Without a name it is a Namespace's.
func SugarBroker(namespace, name string) *eventingv1.Broker {
	return &eventingv1.Broker{ObjectMeta: metav1.ObjectMeta{
		Namespace: namespace, Name: cmp.Or(name, "default"), Labels: map[string]string{"eventing.knative.dev/namespaceInjected": "true"},
	}}
}
