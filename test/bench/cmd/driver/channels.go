package main

import (
	"flag"
	"fmt"
	"slices"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

var (
	oneURL        = flag.String("one", "", "address of the channel with one subscriber")
	fourURL       = flag.String("four", "", "address of the channel with four")
	hungURL       = flag.String("hung", "", "address of the channel whose subscriber hangs")
	dispatcherIDs = flag.String("dispatcher-containers", "", containersUsage)
)

func measureChannels(sinks *traffic.Tally, forwarder *side) error {
	dispatcher := &side{name: "dispatcher", urls: map[int]string{1: *oneURL, 4: *fourURL}, processes: mustFind(*dispatcherIDs)}
	hung := startHungChannel(*hungURL)
	r, err := measure(sinks, []*side{dispatcher, forwarder}, fullFour, fullOne, paced)
	if err != nil {
		return err
	}
	r.print([]*side{dispatcher, forwarder}, fullOne, fullFour, paced)
	report.Print(
		report.AtMost("CPU per event over the forwarder's, 1 subscriber", r.ratio(cpu, fullOne, dispatcher, forwarder), 0.8, "x"),
		report.AtMost("CPU per event over the forwarder's, 4 subscribers", r.ratio(cpu, fullFour, dispatcher, forwarder), 0.9, "x"),
		report.AtMost("p99 at 500 events/s over the forwarder's", r.ratio(p99, paced, dispatcher, forwarder), 1.5, "x"),
		report.AtMost("Anonymous memory, highest of all runs", r.highest(anonymous, dispatcher), 25, " MiB"),
		report.AtMost("RSS, highest of all runs", r.highest(rss, dispatcher), 63, " MiB"),
	)

	// This comes last, since the memory that it takes would show in the runs above.
	alone, beside, err := measureIsolation(sinks, dispatcher, hung.during, *runs, *length)
	if err != nil {
		return err
	}
	fmt.Printf("\nOne channel alone: %s events/s, p99 %s ms\n", rate.describe(alone, 0), p99.describe(alone, 2))
	fmt.Printf("Beside a hung one: %s events/s, p99 %s ms; %.2fx the rate, RSS at most %.0f MiB\n",
		rate.describe(beside, 0), p99.describe(beside, 2), rate.median(beside)/rate.median(alone), slices.Max(rss.of(beside)))
	return nil
}
