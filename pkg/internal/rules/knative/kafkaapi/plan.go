package kafkaapi

import (
	"cmp"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Inputs is all that a dispatcher's routes on Kafka follow from. None of it may come from a failed read.
//
// Only what Past lists is ever deleted, and only once its object is known to be gone. So routes that are lost delete nothing.
type Inputs struct {
	Past    []routes.Kafka
	Reports []podstatus.Routes
	// Objects has those that exist, and that this dispatcher serves.
	Objects []Object
	// IsInUse reports whether an object other than the one that is gone may need its topic or its group.
	IsInUse func(gone routes.Kafka) bool
	// TriggerID returns the UID of the Trigger that has a name now, or "" if it is known that there is none.
	TriggerID func(namespace, name string) string
}

// Object is a Broker, a KafkaSink or a KafkaSource.
type Object struct {
	ID string
	// Route is nil while it cannot be built. The last one then stays in force.
	Route *routes.Kafka
	// Triggers and Retains are a Broker's.
	Triggers []routes.KafkaReader
	Retains  bool
}

// Plan returns the next routes, ordered by ID.
func Plan(in Inputs) (next []routes.Kafka) {
	past := make(map[string]routes.Kafka, len(in.Past))
	for _, route := range in.Past {
		past[route.ID] = route
	}
	for _, object := range in.Objects {
		last, isListed := past[object.ID]
		delete(past, object.ID)
		if object.Route == nil && !isListed {
			continue
		}
		route := *cmp.Or(object.Route, &last)
		route.Discarded = false
		if route.Kind == routes.BrokerKind {
			topic := *route.Topic
			topic.Owned = topic.Owned && !object.Retains
			route.Topic, route.Readers = &topic, in.triggers(route, object.Triggers, last.Readers)
		}
		next = append(next, route)
	}
	for _, route := range past {
		if route, remains := in.discard(route); remains {
			next = append(next, route)
		}
	}
	slices.SortFunc(next, func(a, b routes.Kafka) int { return cmp.Compare(a.ID, b.ID) })
	return next
}

// triggers returns a Broker's readers. A Trigger that exists and is not listed keeps its last one.
func (in Inputs) triggers(broker routes.Kafka, listed, past []routes.KafkaReader) (readers []routes.KafkaReader) {
	isListed := map[string]bool{}
	for _, reader := range listed {
		readers, isListed[reader.ID] = append(readers, OnTopic(reader, broker.Topic.Name)), true
	}
	for _, reader := range past {
		if isListed[reader.ID] {
			continue
		}
		switch id := in.TriggerID(broker.Namespace, reader.Name); {
		case id == reader.ID:
			reader.Discarded = false
			readers = append(readers, OnTopic(reader, broker.Topic.Name))
		case id == "" && !in.isRemoved(reader.ID):
			readers = append(readers, discarded(reader))
		}
	}
	slices.SortFunc(readers, func(a, b routes.KafkaReader) int { return cmp.Compare(a.ID, b.ID) })
	return readers
}

// discard returns what is left to delete of a route whose object is gone.
func (in Inputs) discard(route routes.Kafka) (_ routes.Kafka, remains bool) {
	if in.IsInUse(route) {
		return route, false
	}
	past := route.Readers
	route.Discarded, route.Readers = true, nil
	if route.Topic != nil && route.Topic.Owned {
		return route, !in.isRemoved(route.ID) // Its Triggers' offsets and failed events go with it.
	}
	for _, reader := range past {
		isGone := route.Kind != routes.BrokerKind || in.TriggerID(route.Namespace, reader.Name) == ""
		if reader.Owned && isGone && !in.isRemoved(reader.ID) {
			route.Readers = append(route.Readers, discarded(reader))
		}
	}
	return route, len(route.Readers) > 0
}

func discarded(reader routes.KafkaReader) routes.KafkaReader {
	return routes.KafkaReader{
		Subscription: routes.Subscription{ID: reader.ID, Name: reader.Name},
		Group:        reader.Group, Topics: reader.Topics, Aside: reader.Aside, Owned: true, Discarded: true,
	}
}

// isRemoved reports whether every pod has done so. One that has not could make the topic or commit the offsets again.
func (in Inputs) isRemoved(id string) bool {
	return len(in.Reports) > 0 && !slices.ContainsFunc(in.Reports, func(r podstatus.Routes) bool { return !r.Kafka[id].Removed })
}
