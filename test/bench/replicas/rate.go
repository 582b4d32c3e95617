package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/internal/procfs"
)

// saturatedPercent is how much of its limit a pod uses when that limit sets its rate.
const saturatedPercent = 85

// rateRuns has a value for each run of a side.
type rateRuns struct {
	burst int
	// busyPercent is the share of their limits that the pods used.
	rates, cpuMicros, busyPercent []float64
}

func measureRate(s *scenario) ([]report.Target, error) {
	var runs [2]rateRuns
	for i, side := range s.sides {
		err := side.awaitSpread()
		if err == nil {
			runs[i].burst, err = side.flow.WarmUp(settings.Length)
		}
		if err != nil {
			return nil, side.explain(err)
		}
		side.sink.Callers()
	}
	if err := settings.Alternate(func(i int) error { return s.sides[i].explain(runs[i].add(s.sides[i])) }); err != nil {
		return nil, err
	}
	fmt.Printf("  Each pod is limited to %dm of CPU, so that the pods and not the machine set the rate.\n", s.site.milliCores)
	for i, side := range s.sides {
		fmt.Printf("  %-10s  %s deliveries/s, %s us of CPU each, %s%% of the pods' limits; the pods delivered %s\n", side,
			report.Describe(runs[i].rates, 0), report.Describe(runs[i].cpuMicros, 0), report.Describe(runs[i].busyPercent, 0), side.shares())
	}
	ratio := report.Median(runs[0].rates) / report.Median(runs[1].rates)
	target := report.AtLeast("Delivery rate with 3 replicas over 1, for "+s.title, ratio, 2.4, "x")
	if report.Median(runs[1].busyPercent) < saturatedPercent {
		target = target.Void("the single replica was not at its limit; lower -cpu, or use an idle machine")
	}
	return []report.Target{target}, nil
}

func (r *rateRuns) add(s *side) error {
	var processes []procfs.Process
	for _, p := range s.pods {
		processes = append(processes, p.Process)
	}
	before, err := procfs.UsageOf(processes...)
	if err != nil {
		return err
	}
	elapsed, err := s.flow.Burst(r.burst)
	after, usageErr := procfs.UsageOf(processes...)
	if err := cmp.Or(err, usageErr, s.flow.Collect().Err()); err != nil {
		return err
	}
	deliveries, cpu := float64(r.burst*s.flow.Readers), after.CPU-before.CPU
	limit := elapsed.Seconds() * float64(s.replicas*s.site.milliCores) / 1000
	r.rates = append(r.rates, deliveries/elapsed.Seconds())
	r.cpuMicros = append(r.cpuMicros, float64(cpu.Microseconds())/deliveries)
	r.busyPercent = append(r.busyPercent, 100*cpu.Seconds()/limit)
	return nil
}

// shares lists what each pod has delivered since the sink was last asked.
func (s *side) shares() string {
	callers := s.sink.Callers()
	var shares []string
	for _, p := range s.pods {
		shares = append(shares, fmt.Sprint(callers[p.address]))
	}
	return strings.Join(shares, ", ")
}
