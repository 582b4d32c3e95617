package kafkaapi

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// SharedRoom is what the Brokers of all namespaces may take of one dispatcher's routes. The rest of its Secret is for
// its own namespace's objects, and for longer credentials.
const SharedRoom = 960 << 10

// Share returns as much of the Brokers' next routes as fits, and the namespaces of what does not.
//
// A namespace may grow to as much as it leaves free, so none can take the last room from another. Nothing that runs is
// stopped: a new Broker or Trigger that does not fit is left out, and an edited Trigger stays as it is in past.
func Share(next, past []routes.Kafka, room int) (fitted []routes.Kafka, crowded []string) {
	l := ledger{free: room, used: map[string]int{}, crowded: map[string]bool{}}
	isServed, last := map[string]bool{}, map[string]routes.KafkaReader{}
	for _, route := range past {
		isServed[route.ID] = true
		for _, reader := range route.Readers {
			last[reader.ID] = reader
		}
	}
	// held is the room that a reader has whatever else is asked for.
	held := func(reader routes.KafkaReader) int {
		if was, exists := last[reader.ID]; reader.Discarded {
			return sizeOf(reader)
		} else if exists {
			return min(sizeOf(reader), sizeOf(was))
		}
		return 0
	}
	for _, route := range next {
		if isServed[route.ID] {
			l.take(route.Namespace, sizeWithoutReaders(route))
			for _, reader := range route.Readers {
				l.take(route.Namespace, held(reader))
			}
		}
	}

	for _, route := range next {
		if !isServed[route.ID] && !l.grow(route.Namespace, sizeWithoutReaders(route)) {
			continue
		}
		wanted := route.Readers
		route.Readers = nil
		for _, reader := range wanted {
			growth := sizeOf(reader)
			if isServed[route.ID] {
				growth -= held(reader)
			}
			if l.grow(route.Namespace, growth) {
				route.Readers = append(route.Readers, reader)
			} else if was, exists := last[reader.ID]; exists && isServed[route.ID] && !was.Discarded {
				route.Readers = append(route.Readers, OnTopic(was, route.Topic.Name))
			}
		}
		fitted = append(fitted, route)
	}
	return fitted, slices.Sorted(maps.Keys(l.crowded))
}

// ledger counts bytes by namespace.
type ledger struct {
	free    int
	used    map[string]int
	crowded map[string]bool
}

func (l *ledger) take(namespace string, size int) {
	l.used[namespace] += size
	l.free -= size
}

// grow takes more room for a namespace, or notes that it may not.
func (l *ledger) grow(namespace string, size int) bool {
	if size > 0 && l.used[namespace]+size > l.free-size {
		l.crowded[namespace] = true
		return false
	}
	l.take(namespace, size)
	return true
}

func sizeWithoutReaders(route routes.Kafka) int {
	route.Readers = nil
	return sizeOf(route) + len(`,"readers":[]`)
}

// sizeOf returns the bytes of an entry in a list.
func sizeOf(entry any) int {
	text, _ := json.Marshal(entry) // Every field can be encoded.
	return len(text) + len(",")
}
