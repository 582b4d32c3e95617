package main

import (
	"fmt"
	"io"
	"slices"
	"text/tabwriter"
)

type measurement func(result) float64

var (
	rate      measurement = func(r result) float64 { return r.eventsPerSecond }
	cpu       measurement = func(r result) float64 { return r.cpuMicros }
	p50       measurement = func(r result) float64 { return r.p50Millis }
	p99       measurement = func(r result) float64 { return r.p99Millis }
	rss       measurement = func(r result) float64 { return r.rssMiB }
	anonymous measurement = func(r result) float64 { return r.anonymousMiB }
)

func (m measurement) sorted(results []result) []float64 {
	values := make([]float64, len(results))
	for i, r := range results {
		values[i] = m(r)
	}
	slices.Sort(values)
	return values
}

func (m measurement) median(results []result) float64 {
	values := m.sorted(results)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}

func (m measurement) describe(results []result, decimals int) string {
	values := m.sorted(results)
	return fmt.Sprintf("%.*f (%.*f-%.*f)", decimals, m.median(results), decimals, values[0], decimals, values[len(values)-1])
}

func report(out io.Writer, results map[cell][]result, dispatcher, forwarder *side) {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%d-byte events, %d connections; median (range)\n", eventSize, connections)
	fmt.Fprintln(table, "LOAD\tSUBS\tPATH\tEVENTS/S\tCPU us/EVENT\tP50 ms\tP99 ms\tRSS MiB\tANON MiB")
	var allRuns []result
	for _, sc := range []scenario{fullOne, fullFour, paced} {
		load := "full"
		if sc.rate > 0 {
			load = fmt.Sprintf("%d/s", sc.rate)
		}
		for _, s := range []*side{dispatcher, forwarder} {
			r := results[cell{sc, s}]
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\t%s\t%s\t%.0f\t%.0f\n", load, sc.subscribers, s.name,
				rate.describe(r, 0), cpu.describe(r, 0), p50.describe(r, 2), p99.describe(r, 2), rss.median(r), anonymous.median(r))
		}
		allRuns = append(allRuns, results[cell{sc, dispatcher}]...)
	}

	fmt.Fprintln(table, "\nMEASURE\tRESULT\tTARGET\t")
	check := func(name string, value, limit float64, unit string) {
		verdict := "met"
		if value > limit {
			verdict = "MISSED"
		}
		fmt.Fprintf(table, "%s\t%.2f%s\tat most %g%s\t%s\n", name, value, unit, limit, unit, verdict)
	}
	ratio := func(m measurement, sc scenario) float64 {
		return m.median(results[cell{sc, dispatcher}]) / m.median(results[cell{sc, forwarder}])
	}
	check("CPU per event over the forwarder's, 1 subscriber", ratio(cpu, fullOne), 0.8, "x")
	check("CPU per event over the forwarder's, 4 subscribers", ratio(cpu, fullFour), 0.9, "x")
	check("p99 at 500 events/s over the forwarder's", ratio(p99, paced), 1.5, "x")
	check("Anonymous memory, highest of all runs", slices.Max(anonymous.sorted(allRuns)), 25, " MiB")
	check("RSS, highest of all runs", slices.Max(rss.sorted(allRuns)), 63, " MiB")
	_ = table.Flush()
}

func reportIsolation(out io.Writer, alone, beside []result) {
	fmt.Fprintf(out, "\nOne channel alone: %s events/s, p99 %s ms\n", rate.describe(alone, 0), p99.describe(alone, 2))
	fmt.Fprintf(out, "Beside a hung one: %s events/s, p99 %s ms; %.2fx the rate, RSS at most %.0f MiB\n",
		rate.describe(beside, 0), p99.describe(beside, 2), rate.median(beside)/rate.median(alone), slices.Max(rss.sorted(beside)))
}
