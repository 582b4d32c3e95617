package main

import (
	"bytes"
	"fmt"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

// dependency is the name of a Sensor's only one.
const dependency = "order"

const luaTransform = `local units = 0
for _, item in ipairs(event.body.items) do units = units + item.quantity end
event.body.summary = string.upper(event.body.buyer.address.city) .. " x" .. units
return event`

// orderTemplates each have the text that they make of every order, but for the first.
var orderTemplates = []struct{ dest, template, result string }{
	{"serial", `{{ .Input.body.serial }}`, ""},
	{"name", `{{ .Input.body.buyer.name | upper }}`, "ZOË MÜLLER"},
	{"place", `{{ .Input.body.buyer.address.zip }} {{ .Input.body.buyer.address.city }}`, "20359 Hamburg"},
	{"price", `{{ printf "%.2f" .Input.body.total }} {{ .Input.body.currency }}`, "1249.50 EUR"},
	{"state", `{{ if .Input.body.paid }}settled{{ else }}open{{ end }}`, "settled"},
	{"coupon", `{{ .Input.body.coupon | default "no coupon" }}`, "no coupon"},
	{"first", `{{ (index .Input.body.items 0).sku }}`, "SKU-000000"},
	{"carrier", `{{ .Input.body.shipping.carrier | lower }}`, "dhl"},
}

func sensorOf(annotations objects.Map, dependencies, triggers []objects.Map) []objects.Map {
	return []objects.Map{objects.Webhook(entry), objects.Sensor("sensor", annotations, dependencies, triggers, nil)}
}

func plainDependency() []objects.Map { return []objects.Map{objects.Dependency(dependency, entry)} }

// fanOut has each of its triggers post every event's body.
func fanOut(count int, dependencies []objects.Map) func(*traffic.Sink) []objects.Map {
	return func(sink *traffic.Sink) []objects.Map {
		var triggers []objects.Map
		for i := range count {
			triggers = append(triggers, objects.Trigger(fmt.Sprint("post-", i), dependency, sink.URL(i), objects.Body(dependency)))
		}
		return sensorOf(nil, dependencies, triggers)
	}
}

func filteredTriggers() ([]report.Target, error) {
	const count = 40
	filtered := func(sink *traffic.Sink) []objects.Map {
		var dependencies, triggers []objects.Map
		for i := range count {
			name := fmt.Sprint("kind", i)
			d := objects.Dependency(name, entry)
			d["filters"] = objects.Map{"data": []objects.Map{{"path": "body.kind", "type": "string", "value": []string{"^" + traffic.Kind(i) + "$"}}}}
			dependencies, triggers = append(dependencies, d), append(triggers, objects.Trigger(name, name, sink.URL(i), objects.Body(name)))
		}
		return sensorOf(nil, dependencies, triggers)
	}
	return compareCPU("CPU of 40 filtered triggers of which one fires, over one trigger", 1.5,
		&side{name: "40 filtered triggers", objects: filtered, load: traffic.Load{Readers: count, TakeTurns: true}, target: wholeOrders},
		&side{name: "One trigger without a filter", objects: fanOut(1, plainDependency()), target: wholeOrders})
}

func sharedTransform() ([]report.Target, error) {
	load, transformed := traffic.Load{Readers: 50}, plainDependency()
	transformed[0]["transform"] = objects.Map{"script": luaTransform}
	return compareCPU("CPU of 50 triggers that share a Lua transform, over no transform", 1.2,
		&side{name: "50 triggers with the transform", objects: fanOut(load.Readers, transformed), load: load, target: traffic.Target{Contains: []string{"HAMBURG x"}}},
		&side{name: "50 triggers without", objects: fanOut(load.Readers, plainDependency()), load: load, target: wholeOrders})
}

func templates() ([]report.Target, error) {
	with := func(name string, count int) *side {
		s := &side{name: name, load: traffic.Load{Size: 60_000}}
		var payload []objects.Map
		for _, t := range orderTemplates[:count] {
			payload = append(payload, objects.Map{"src": objects.Map{"dependencyName": dependency, "dataTemplate": t.template}, "dest": t.dest})
			s.target.Contains = append(s.target.Contains, t.result)
		}
		s.objects = func(sink *traffic.Sink) []objects.Map {
			return sensorOf(nil, plainDependency(), []objects.Map{objects.Trigger("post", dependency, sink.URL(0), payload...)})
		}
		return s
	}
	return compareCPU("CPU of 8 templates on a 60 KB event, over one", 1.25, with("8 templates", 8), with("One template", 1))
}

func keyedTrigger() ([]report.Target, error) {
	with := func(name string, annotations objects.Map) *side {
		return &side{
			name: name, load: traffic.Load{Keys: 1000}, target: traffic.Target{Delay: 20 * time.Millisecond, Contains: wholeOrders.Contains},
			objects: func(sink *traffic.Sink) []objects.Map {
				return sensorOf(annotations, plainDependency(), []objects.Map{objects.OrderedTrigger("post", dependency, sink.URL(0))})
			},
		}
	}
	keyed, serial := with("With a partition key", objects.Keyed("body.customer", 1)), with("Without", nil)
	if err := compare(keyed, serial); err != nil {
		return nil, err
	}
	const name = "atLeastOnce with 1,000 keys and a 20 ms target"
	return []report.Target{
		report.AtLeast(name+", events per second over those without a key", report.Median(keyed.rates)/report.Median(serial.rates), 40, "x"),
		report.AtLeast(name, report.Median(keyed.rates), 40*47, "/s"),
	}, nil
}

func largeEventsToTriggers() ([]report.Target, error) {
	load := traffic.Load{Size: 500 << 10, Senders: 12, Readers: 50}
	s := &side{
		name: "Twelve of 500 KiB to 50 triggers", objects: fanOut(load.Readers, plainDependency()), target: traffic.Target{Size: load.Size},
		load: load, burst: 12, flags: []string{"-v", "1"},
	}
	if err := runOnce(s); err != nil {
		return nil, err
	}
	// With -v 1 the log has nats-server's notices.
	cuts := bytes.Count(s.process.log(), []byte("Slow Consumer Detected"))
	return []report.Target{report.Never("Slow consumers that the bus finds with 50 triggers and twelve 500 KiB events", cuts)}, nil
}
