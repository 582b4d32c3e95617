package plan

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

func (p *planner) planBuses() {
	for _, o := range p.files.served[busKind] {
		bus := argospec.ParseBus(&check.Findings{}, o.Unstructured).Bus // It has been admitted.
		// Reading a bus that others use would move their positions.
		if bus.Managed == nil {
			p.note(o.label, "an embedded JetStream stands in for this external bus, which is not contacted")
		}
		p.Buses = append(p.Buses, Bus{o.name, o.label, singleServer(bus)})
	}
}

func singleServer(bus busspec.Bus) busspec.Server {
	if bus.Managed == nil {
		spec := &eventsv1alpha1.JetStreamBus{}
		if external := bus.External.JetStream; external != nil {
			spec.StreamConfig = external.StreamConfig
		}
		bus = busspec.Check(&check.Findings{}, "", "", &eventsv1alpha1.EventBusSpec{JetStream: spec})
	}
	server := bus.Managed.Server
	stream, _ := busspec.ParseStream(server.StreamConfig) // It has been checked.
	stream.Replicas = new(1)
	server.StreamConfig = stream.String()
	return server
}

// useBus returns the bus that an object names, and adds the default bus if the files lack it. busName may be empty.
func (p *planner) useBus(namespace, busName string) (types.NamespacedName, error) {
	name := types.NamespacedName{Namespace: namespace, Name: argospec.BusName(busName)}
	switch {
	case slices.ContainsFunc(p.Buses, func(b Bus) bool { return b.NamespacedName == name }):
	case name.Name != argospec.BusName("") || p.files.present.Has(identity{busKind, name}):
		return name, p.absence(busKind, name)
	default:
		p.Buses = append(p.Buses, Bus{name, p.label(busKind, name), singleServer(busspec.Bus{})})
	}
	return name, nil
}
