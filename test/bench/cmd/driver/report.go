package main

import (
	"fmt"
	"os"
	"slices"
	"text/tabwriter"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
)

type measurement func(result) float64

var (
	rate      measurement = func(r result) float64 { return r.eventsPerSecond }
	cpu       measurement = func(r result) float64 { return r.cpuMicros }
	p50       measurement = func(r result) float64 { return r.p50Millis }
	p99       measurement = func(r result) float64 { return r.p99Millis }
	backlog   measurement = func(r result) float64 { return r.backlogPercent }
	rss       measurement = func(r result) float64 { return r.rssMiB }
	anonymous measurement = func(r result) float64 { return r.anonymousMiB }
)

func (m measurement) of(results []result) []float64 {
	values := make([]float64, len(results))
	for i, r := range results {
		values[i] = m(r)
	}
	return values
}

func (m measurement) median(results []result) float64 { return report.Median(m.of(results)) }

func (m measurement) describe(results []result, decimals int) string {
	return report.Describe(m.of(results), decimals)
}

// results holds the runs of each cell.
type results map[cell][]result

func (r results) ratio(m measurement, sc scenario, of, over *side) float64 {
	return m.median(r[cell{sc, of}]) / m.median(r[cell{sc, over}])
}

func (r results) highest(m measurement, of *side) (highest float64) {
	for c, runs := range r {
		if c.side == of {
			highest = max(highest, slices.Max(m.of(runs)))
		}
	}
	return highest
}

func (r results) print(sides []*side, scenarios ...scenario) {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintf(table, "\n%d-byte events, %d connections; median (range)\n", eventSize, connections)
	fmt.Fprintln(table, "LOAD\tSUBS\tPATH\tEVENTS/S\tCPU us/EVENT\tP50 ms\tP99 ms\tRSS MiB\tANON MiB")
	for _, sc := range scenarios {
		load := "full"
		if sc.rate > 0 {
			load = fmt.Sprintf("%d/s", sc.rate)
		}
		for _, s := range sides {
			runs := r[cell{sc, s}]
			fmt.Fprintf(table, "%s\t%d\t%s\t%s\t%s\t%s\t%s\t%.0f\t%.0f\n", load, sc.subscribers, s.name,
				rate.describe(runs, 0), cpu.describe(runs, 0), p50.describe(runs, 2), p99.describe(runs, 2), rss.median(runs), anonymous.median(runs))
		}
	}
	_ = table.Flush()
}
