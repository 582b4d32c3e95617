package main

import (
	"fmt"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

const largeSize = 900 << 10

// wholeOrders wants each order with its end.
var wholeOrders = traffic.Target{Contains: []string{traffic.LastValue}}

func subscribed(to objects.Map) func(*traffic.Sink) []objects.Map {
	return func(sink *traffic.Sink) []objects.Map {
		return []objects.Map{to, objects.Subscription("busy", to, sink.URL(0), nil)}
	}
}

func idleSubscriptions() ([]report.Target, error) {
	alone := subscribed(objects.Webhook(entry))
	beside := func(sink *traffic.Sink) []objects.Map {
		all := alone(sink)
		for i := 1; i <= 40; i++ {
			name := fmt.Sprint("idle-", i)
			source := objects.Webhook(name)
			all = append(all, source, objects.Subscription(name, source, sink.URL(i), nil))
		}
		return all
	}
	return compareCPU("CPU per event beside 40 idle Subscriptions to other sources, over alone", 1.2,
		&side{name: "Beside 40 idle Subscriptions", objects: beside, target: wholeOrders},
		&side{name: "Alone", objects: alone, target: wholeOrders})
}

func structuredEvents() ([]report.Target, error) {
	mode := func(name string, isStructured bool) *side {
		return &side{
			name: name, objects: subscribed(objects.Channel(entry)), target: traffic.Target{Size: largeSize},
			load: traffic.Load{Size: largeSize, Senders: 8, Structured: isStructured},
		}
	}
	return compareCPU("CPU of a 900 KiB structured event to an in-memory channel, over a binary one", 2.5, mode("Structured", true), mode("Binary", false))
}

func largeEventsFromSenders() ([]report.Target, error) {
	// The burst is a quarter of the store, so no refusal is for lack of room there.
	s := &side{
		name: "32 senders of 900 KiB", objects: subscribed(objects.DurableChannel(entry)), target: traffic.Target{Size: largeSize},
		load: traffic.Load{Size: largeSize, Senders: 32, CountsRefusals: true}, burst: 288,
	}
	if err := runOnce(s); err != nil {
		return nil, err
	}
	return []report.Target{report.Never("Answers of 429 to 32 senders of 900 KiB to a durable channel", int(s.flow.Refused.Load()))}, nil
}
