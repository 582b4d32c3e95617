package main

import (
	"flag"
	"fmt"
	"slices"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

var (
	durableURL = flag.String("durable", "", "address of the durable channel with one subscriber; it chooses the suite for those")
	busIDs     = flag.String("bus-containers", "", containersUsage)
	memoryIDs  = flag.String("memory-containers", "", containersUsage)
)

func measureDurable(sinks *traffic.Tally, forwarder *side) error {
	processes := slices.Concat(mustFind(*dispatcherIDs), mustFind(*busIDs))
	durable := &side{name: "durable", urls: map[int]string{1: *durableURL}, processes: processes, answersEarly: true}
	memory := &side{name: "in-memory", urls: map[int]string{1: *oneURL}, processes: mustFind(*memoryIDs)}
	sides := []*side{durable, memory, forwarder}
	second := startHungChannel(*hungURL)
	r, err := measure(sinks, sides, fullOne, paced)
	if err != nil {
		return err
	}
	// The sinks count only for the first subscriber, which stays healthy.
	pair := &side{name: "pair", urls: map[int]string{1: *hungURL}, processes: processes, answersEarly: true}
	healthy, hung, err := measureIsolation(sinks, pair, second.behind, *runs, *length)
	if err != nil {
		return err
	}

	r.print(sides, fullOne, paced)
	fmt.Printf("\nBeside a healthy subscriber: %s events/s\nBeside a hung one: %s events/s, %.2fx the rate of a lone subscriber\n",
		rate.describe(healthy, 0), rate.describe(hung, 0), rate.median(hung)/rate.median(r[cell{fullOne, durable}]))
	report.Print(
		report.AtLeast("Events per second over the forwarder's", r.ratio(rate, fullOne, durable, forwarder), 1, "x"),
		report.AtMost("CPU per event, bus included, over the in-memory channel's", r.ratio(cpu, fullOne, durable, memory), 1.5, "x"),
		report.AtLeast("A subscriber's rate when the other hangs, over that when it answers", rate.median(hung)/rate.median(healthy), 0.9, "x"),
	)
	return nil
}
