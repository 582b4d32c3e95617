package operatortest

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/components"
)

// InstallArgoCRDs establishes EventBus and EventSource, for controllers that look them up.
func (f *Fake) InstallArgoCRDs() {
	f.T.Helper()
	for _, name := range []string{"eventbus.argoproj.io", "eventsources.argoproj.io"} {
		crd := components.Manifest(name)
		Establish(crd)
		Create(f.T, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), crd)
	}
	f.Settle()
}

// AddBus creates an EventBus whose status.config is config, which is YAML.
func (f *Fake) AddBus(namespace, name, config string) {
	f.T.Helper()
	buses, bus := f.Argo(argospec.EventBuses, "EventBus", namespace), &unstructured.Unstructured{}
	bus.SetGroupVersionKind(argospec.EventBuses.GroupVersion().WithKind("EventBus"))
	bus.SetName(name)
	Create(f.T, buses, bus)
	buses.Merge(name, `{status: {config: `+config+`}}`)
}
