package main

import (
	"flag"
	"slices"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

var (
	brokerURL        = flag.String("broker", "", "address of the Broker with one Trigger; it chooses the suite for Brokers")
	manyURL          = flag.String("broker-many", "", "address of the Broker with 1,000; without it only the first is measured")
	durableBrokerURL = flag.String("durable-broker", "", "address of the durable Broker with one Trigger")
	durableManyURL   = flag.String("durable-broker-many", "", "address of the durable Broker with 1,000")
)

func measureBrokers(sinks *traffic.Tally, forwarder *side) error {
	one := &side{name: "broker", urls: map[int]string{1: *brokerURL}, processes: mustFind(*memoryIDs)}
	many := &side{name: "broker, 1,000", urls: map[int]string{1: *manyURL}, processes: one.processes}
	sides := []*side{one, forwarder}
	if *manyURL != "" {
		sides = append(sides, many)
	}
	r, err := measure(sinks, sides, fullOne, paced)
	if err != nil {
		return err
	}
	r.print(sides, fullOne, paced)
	targets := []report.Target{report.AtMost("CPU per event with one Trigger, over the forwarder's", r.ratio(cpu, fullOne, one, forwarder), 0.7, "x")}
	if *manyURL != "" {
		targets = append(targets, report.AtMost("CPU per event with 1,000 Triggers, over that with one", r.ratio(cpu, fullOne, many, one), 1.2, "x"))
		durable, err := measureDurableBrokers(sinks)
		if err != nil {
			return err
		}
		targets = append(targets, durable)
	}
	report.Print(targets...)
	return nil
}

func measureDurableBrokers(sinks *traffic.Tally) (report.Target, error) {
	processes := slices.Concat(mustFind(*dispatcherIDs), mustFind(*busIDs))
	stored := func(name, url string) *side {
		return &side{name: name, urls: map[int]string{1: url}, processes: processes, answersEarly: true}
	}
	one, many, channel := stored("durable broker", *durableBrokerURL), stored("durable broker, 1,000", *durableManyURL), stored("durable channel", *durableURL)
	r, err := measure(sinks, []*side{one, channel}, fullOne)
	if err != nil {
		return report.Target{}, err
	}
	r.print([]*side{one, channel}, fullOne)
	target := report.AtLeast("A durable Broker's events per second over a durable channel's", r.ratio(rate, fullOne, one, channel), 0.9, "x")

	// This comes last, since 1,000 positions go on being written after a run.
	if r, err = measure(sinks, []*side{many}, fullOne); err != nil {
		return target, err
	}
	r.print([]*side{many}, fullOne)
	return target, nil
}
