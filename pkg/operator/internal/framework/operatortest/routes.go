package operatortest

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
)

// AddBus creates an EventBus whose status.config is config, which is YAML.
func (f *Fake) AddBus(namespace, name, config string) {
	f.T.Helper()
	buses, bus := f.Argo(argospec.EventBuses, "EventBus", namespace), &unstructured.Unstructured{}
	bus.SetGroupVersionKind(argospec.EventBuses.GroupVersion().WithKind("EventBus"))
	bus.SetName(name)
	Create(f.T, buses, bus)
	buses.Merge(name, `{status: {config: `+config+`}}`)
}
