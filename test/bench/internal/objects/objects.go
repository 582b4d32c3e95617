// Package objects builds the manifests that the benchmarks measure.
package objects

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
)

// Map is a JSON object.
type Map = map[string]any

const (
	// Event is the name of each source's one event.
	Event = "order"
	// WebhookPort is where a webhook listens.
	WebhookPort = 12000

	argo, knative = "argoproj.io/v1alpha1", "messaging.knative.dev/v1"
)

// Manifests returns the objects as the documents of one file.
func Manifests(objects []Map) ([]byte, error) {
	var file bytes.Buffer
	for _, object := range objects {
		file.WriteString("---\n")
		if err := json.NewEncoder(&file).Encode(object); err != nil {
			return nil, err
		}
	}
	return file.Bytes(), nil
}

// New is an object of any kind.
func New(apiVersion, kind, name string, annotations, spec Map) Map {
	metadata := Map{"name": name}
	if len(annotations) > 0 {
		metadata["annotations"] = annotations
	}
	return Map{"apiVersion": apiVersion, "kind": kind, "metadata": metadata, "spec": spec}
}

// Bus is the default EventBus.
func Bus(spec Map) Map { return New(argo, "EventBus", "default", nil, spec) }

// Source is an EventSource with one event of a type.
func Source(name, sourceType string, event Map) Map {
	return New(argo, "EventSource", name, nil, Map{sourceType: Map{Event: event}})
}

// Webhook is an EventSource whose path is its name.
func Webhook(name string) Map {
	return New(argo, "EventSource", name, nil, Map{
		"service": Map{"ports": []Map{{"port": WebhookPort}}},
		"webhook": Map{Event: Map{"port": fmt.Sprint(WebhookPort), "endpoint": "/" + name, "method": "POST"}},
	})
}

// Channel is an in-memory one.
func Channel(name string) Map { return New(knative, "InMemoryChannel", name, nil, Map{}) }

// DurableChannel is a channel on the default bus.
func DurableChannel(name string) Map {
	return New(knative, "InMemoryChannel", name, Map{"millrace.dev/event-bus": "default"}, Map{})
}

// Keyed has the annotations of a reader that keeps each customer's order. field is the path to the customer.
func Keyed(field string, partitions int) Map {
	annotations := Map{"millrace.dev/partition-key": field}
	if partitions > 1 {
		annotations["millrace.dev/partitions"] = fmt.Sprint(partitions)
	}
	return annotations
}

// Subscription subscribes a URL to a channel or an EventSource.
func Subscription(name string, to Map, url string, annotations Map) Map {
	return New(knative, "Subscription", name, annotations, Map{
		"channel":    Map{"apiVersion": to["apiVersion"], "kind": to["kind"], "name": to["metadata"].(Map)["name"]},
		"subscriber": Map{"uri": url},
	})
}

// Sensor is one with the further fields of more in its spec.
func Sensor(name string, annotations Map, dependencies, triggers []Map, more Map) Map {
	spec := Map{"dependencies": dependencies, "triggers": triggers}
	maps.Copy(spec, more)
	return New(argo, "Sensor", name, annotations, spec)
}

// Dependency names the event of a source.
func Dependency(name, source string) Map {
	return Map{"name": name, "eventSourceName": source, "eventName": Event}
}

// Trigger posts a payload for each event of a dependency.
func Trigger(name, dependency, url string, payload ...Map) Map {
	return Map{"template": Map{"name": name, "conditions": dependency, "http": Map{"url": url, "method": "POST", "payload": payload}}}
}

// OrderedTrigger posts each event's body with atLeastOnce.
func OrderedTrigger(name, dependency, url string) Map {
	trigger := Trigger(name, dependency, url, Body(dependency))
	trigger["atLeastOnce"] = true
	return trigger
}

// Body is a payload that is the whole body of a webhook's event.
func Body(dependency string) Map {
	return Map{"src": Map{"dependencyName": dependency, "dataKey": "body", "useRawData": true}, "dest": ""}
}
