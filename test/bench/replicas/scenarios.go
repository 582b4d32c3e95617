package main

import (
	"fmt"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
	"github.com/millrace-dev/millrace/test/brokers"
)

const (
	partitions = 12
	customer   = "body.customer"
)

// scenario is one row: a set of readers, which is deployed with each number of replicas.
type scenario struct {
	name, title string
	site        *site
	load        traffic.Load
	// fromChannel means that the events go to a durable channel, and not to a webhook. Either has the scenario's name.
	fromChannel bool
	// isSensor means that a Sensor of that name delivers, and not the namespace's dispatcher.
	isSensor bool
	measure  func(*scenario) ([]report.Target, error)

	sides [2]*side
}

func scenarios() []*scenario {
	limited, plain, kafka := newSite(jetStreamBus, *milliCores), newSite(jetStreamBus, 0), newSite(kafkaBus, 0)
	hot := traffic.Load{Keys: 1000}
	// Each key has an event every 0.1 s, which a pause includes.
	steady := traffic.Load{Keys: 20, Rate: 200, Readers: 3}
	return []*scenario{
		{name: "hot", title: "one keyed Subscription to a source", site: limited, load: hot, measure: measureRate},
		{name: "channel", title: "one keyed Subscription to a durable channel", site: limited, load: hot, fromChannel: true, measure: measureRate},
		{name: "many", title: "12 Subscriptions", site: limited, load: traffic.Load{Readers: 12}, measure: measureRate},
		{name: "sensor", title: "a keyed Sensor", site: limited, load: hot, isSensor: true, measure: measureRate},
		{name: "pause", title: "a dispatcher", site: plain, load: steady, measure: measurePause},
		{name: "pause-sensor", title: "a Sensor's pod", site: plain, load: steady, isSensor: true, measure: measurePause},
		{name: "pause-kafka", title: "a dispatcher on a Kafka bus", site: kafka, load: steady, measure: measurePause},
	}
}

func jetStreamBus() objects.Map {
	// On the default class a sync would cost nothing.
	return objects.Map{"jetstream": objects.Map{"version": "latest", "replicas": 1, "persistence": objects.Map{"storageClassName": "disk"}}}
}

func kafkaBus() objects.Map {
	fmt.Println("  The broker allows sessions under Kafka's default minimum of 6 s, and does not delay a group's first rebalance.")
	return objects.Map{"kafka": objects.Map{"url": brokers.Kafka(&owner, nodeAddress).Address}}
}

func (s *scenario) run() ([]report.Target, error) {
	if err := s.site.deploy(); err != nil {
		return nil, err
	}
	return s.measure(s)
}

func (s *scenario) selector() string {
	if s.isSensor {
		return "sensor-name=" + s.name
	}
	return "messaging.knative.dev/role=dispatcher"
}

// annotations gives the first keyed reader partitions. A Sensor has them for all its triggers.
func (s *scenario) annotations(reader int) objects.Map {
	field := customer
	if s.fromChannel {
		field = "customer"
	}
	switch {
	case s.load.Keys == 0:
		return nil
	case reader == 0:
		return objects.Keyed(field, partitions)
	}
	return objects.Keyed(field, 1)
}

func (s *scenario) objects(replicas int, sink *traffic.Sink) []objects.Map {
	entry := objects.Webhook(s.name)
	if s.fromChannel {
		entry = objects.DurableChannel(s.name)
	}
	var readers []objects.Map
	for i := range max(s.load.Readers, 1) {
		name := fmt.Sprint(s.name, "-", i)
		if s.isSensor {
			readers = append(readers, objects.OrderedTrigger(name, objects.Event, sink.URL(i)))
		} else {
			readers = append(readers, objects.Subscription(name, entry, sink.URL(i), s.annotations(i)))
		}
	}
	if !s.isSensor {
		return append(readers, entry)
	}
	pods := objects.Map{"replicas": replicas}
	if s.site.milliCores > 0 {
		pods["template"] = objects.Map{"container": objects.Map{"resources": s.site.resources()}}
	}
	return []objects.Map{entry, objects.Sensor(s.name, s.annotations(0), []objects.Map{objects.Dependency(objects.Event, s.name)}, readers, pods)}
}
