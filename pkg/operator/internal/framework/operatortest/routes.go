package operatortest

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// AddBus creates an EventBus whose status.config is config, which is YAML.
func (f *Fake) AddBus(namespace, name, config string) {
	f.T.Helper()
	buses, bus := f.Argo(kinds.EventBus.GroupVersionResource, "EventBus", namespace), &unstructured.Unstructured{}
	bus.SetGroupVersionKind(kinds.EventBus.GroupVersionKind())
	bus.SetName(name)
	Create(f.T, buses, bus)
	buses.Merge(name, `{status: {config: `+config+`}}`)
}
