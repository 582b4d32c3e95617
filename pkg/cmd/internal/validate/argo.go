package validate

import (
	"context"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func checkBus(_ context.Context, s *subject) {
	argospec.ParseBus(&s.Findings, s.Unstructured)
}

func checkWorkload(_ context.Context, s *subject) {
	_, w := argospec.Workloads[s.kind].Inputs(s.Unstructured)
	if w.Err() != nil {
		s.Add(&w.Findings)
		return
	}
	bus, known := s.set.busConfig(s.GetNamespace(), argospec.BusName(w.EventBusName))
	if bus.Kafka == nil {
		w.CheckFor(eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{}})
	}
	if !known {
		for _, fault := range w.Invalid {
			w.Warnings = append(w.Warnings, check.Finding{Field: fault.Field, Message: fault.Message + ", unless the bus is Kafka"})
		}
		w.Invalid = nil
	}
	s.Add(&w.Findings)
}

// busConfig returns how to reach a bus of the set, which is empty for a managed one. Only a valid bus is known.
func (all *set) busConfig(namespace, busName string) (config eventsv1alpha1.BusConfig, known bool) {
	s := all.find(kinds.EventBus.GroupKind(), namespace, busName)
	if s == nil {
		return config, false
	}
	var findings check.Findings
	bus := argospec.ParseBus(&findings, s.Unstructured)
	return bus.External, findings.Err() == nil
}
