package jetstream

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// windowBatchBytes is less than bus.BatchBytes, because one pod has many such readers.
const windowBatchBytes = 1 << 20

func readsStore(s *bus.Subscription) bool { return s.Window != nil && s.Window.Store != nil }

func batchBytesOf(s *bus.Subscription) int64 {
	if s.Window != nil {
		return windowBatchBytes
	}
	return bus.BatchBytes
}

func titleOf(s *bus.Subscription) string {
	return cmp.Or(s.Title, fmt.Sprintf("%s %s/%s, %.200s", s.Owner.Kind, s.Owner.Namespace, s.Owner.Name, s.Name))
}

// streamOf returns the name of the JetStream stream that the subscription reads.
func streamOf(s *bus.Subscription) string {
	if readsStore(s) {
		return s.Window.Store.Stream
	}
	return StreamName
}

// subjectsOf returns the subscription's JetStream filters, sorted. A Store is read whole, and has none.
func subjectsOf(s *bus.Subscription) (subjects []string) {
	if s.Window != nil && s.Window.Store == nil {
		return []string{subjectOf(bus.EventName{Source: s.Window.Source, Subject: "*"})}
	}
	for _, event := range s.Events {
		subjects = append(subjects, subjectOf(event))
	}
	slices.Sort(subjects)
	return slices.Compact(subjects)
}

func subjectOf(e bus.EventName) string { return StreamName + "." + e.Source + "." + e.Subject }

func positionSubject(s *bus.Subscription) string { return keptSubjects + s.ID() + ".position" }
