package jetstream

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

func readsStore(s *bus.Subscription) bool { return s.Window != nil && s.Window.Store != nil }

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
func subjectsOf(s *bus.Subscription) []string { return filtersFor(s.Interest()) }

func filtersFor(events bus.Interest) (subjects []string) {
	for _, event := range events {
		subjects = append(subjects, subjectOf(bus.EventName{Source: event.Source, Subject: cmp.Or(event.Subject, "*")}))
	}
	slices.Sort(subjects)
	return subjects
}

// nameOf undoes subjectOf.
func nameOf(subject string) bus.EventName {
	source, event, _ := strings.Cut(strings.TrimPrefix(subject, StreamName+"."), ".")
	return bus.EventName{Source: source, Subject: event}
}

func subjectOf(e bus.EventName) string { return StreamName + "." + e.Source + "." + e.Subject }

func positionSubject(s *bus.Subscription) string { return keptSubjects + s.ID() + ".position" }
