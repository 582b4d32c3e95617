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
	isKafka, known := s.set.isKafka(s.GetNamespace(), argospec.BusName(w.EventBusName))
	if !isKafka {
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

// isKafka tells the type of a bus. It is known only for a valid one in the set.
func (all *set) isKafka(namespace, busName string) (isKafka, known bool) {
	s := all.find(kinds.EventBus.GroupKind(), namespace, busName)
	if s == nil {
		return false, false
	}
	var findings check.Findings
	bus := argospec.ParseBus(&findings, s.Unstructured)
	return bus.External.Kafka != nil, findings.Err() == nil
}
