package main

import (
	"cmp"
	"fmt"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

// side is one half of a ratio, in a process of its own.
type side struct {
	name    string
	objects func(*traffic.Sink) []objects.Map
	load    traffic.Load
	target  traffic.Target
	flags   []string

	process *process
	flow    *traffic.Flow
	// burst is the number of events in a run.
	burst int
	// These have a value for each run.
	rates, cpuMicros []float64
	peakMiB          float64
}

func (s *side) start() error {
	sink, err := traffic.StartSink(loopback, s.target)
	if err != nil {
		return err
	}
	owner.Cleanup(sink.Close)
	if s.process, err = startProcess(s.objects(sink), s.flags...); err != nil {
		return err
	}
	s.flow = traffic.NewFlow(s.process.url, s.load, sink.Tally)
	return nil
}

func (s *side) run() error {
	before, err := s.process.usageAtRest()
	if err != nil {
		return err
	}
	elapsed, err := s.flow.Burst(s.burst)
	after, restErr := s.process.usageAtRest()
	outcome := s.flow.Collect()
	if err := cmp.Or(err, restErr, outcome.Err()); err != nil {
		return s.explain(err)
	}
	events := float64(len(outcome.Latencies))
	s.rates = append(s.rates, events/elapsed.Seconds())
	s.cpuMicros = append(s.cpuMicros, float64((after.CPU-before.CPU).Microseconds())/events)
	s.peakMiB = after.PeakMiB
	return nil
}

func (s *side) explain(err error) error { return s.process.explain(fmt.Errorf("%s: %w", s.name, err)) }

func (s *side) print() {
	fmt.Printf("  %-34s %s us of CPU an event, %s events/s, %d events a run, peak RSS %.0f MiB\n",
		s.name, report.Describe(s.cpuMicros, 0), report.Describe(s.rates, 0), s.burst, s.peakMiB)
}

// compare measures both sides, and prints their figures.
func compare(sides ...*side) (err error) {
	for _, s := range sides {
		if err := s.start(); err != nil {
			return err
		}
		if s.burst, err = s.flow.WarmUp(settings.Length); err != nil {
			return s.explain(err)
		}
		if _, err := s.process.usageAtRest(); err != nil {
			return s.explain(err)
		}
	}
	if err := settings.Alternate(func(i int) error { return sides[i].run() }); err != nil {
		return err
	}
	for _, s := range sides {
		s.print()
	}
	return nil
}

// compareCPU limits the CPU per event of one side over that of another.
func compareCPU(name string, limit float64, of, over *side) ([]report.Target, error) {
	if err := compare(of, over); err != nil {
		return nil, err
	}
	return []report.Target{report.AtMost(name, report.Median(of.cpuMicros)/report.Median(over.cpuMicros), limit, "x")}, nil
}

// runOnce sends a side's burst to a new process, and prints its figures.
func runOnce(s *side) error {
	if err := s.start(); err != nil {
		return err
	}
	if err := s.run(); err != nil {
		return err
	}
	s.print()
	return nil
}
