package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
	"syscall"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/report"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

// returnTime is how long a run goes on once the killed pod is back, since handing readers back to it can pause them too.
const returnTime = 5 * time.Second

// measurePause runs both sides at once, since their load is light.
func measurePause(s *scenario) (targets []report.Target, err error) {
	var pauses, repeats [2][]float64
	for range settings.Runs {
		if err := onBothSides(func(i int) error { return s.sides[i].explain(s.sides[i].prepareKill()) }); err != nil {
			return nil, err
		}
		err := onBothSides(func(i int) error {
			outcome, err := s.sides[i].sendThroughKill()
			pauses[i], repeats[i] = append(pauses[i], outcome.Pause.Seconds()), append(repeats[i], float64(outcome.Repeats))
			outcome.Repeats = 0
			return s.sides[i].explain(cmp.Or(err, outcome.Err()))
		})
		if err != nil {
			return nil, err
		}
	}
	for i, side := range s.sides {
		fmt.Printf("  %-10s  %s s without a new event for some key of some reader, %s repeats\n", side, report.Describe(pauses[i], 2), report.Describe(repeats[i], 0))
		targets = append(targets, report.AtMost(fmt.Sprintf("Longest pause after kill -9 of %s, %s", s.title, side), slices.Max(pauses[i]), 3, " s"))
	}
	return targets, nil
}

// prepareKill replaces the pod that the last run killed, since the kubelet delays a container's second restart by 10 s.
func (s *side) prepareKill() error {
	for _, p := range s.pods {
		if p.restarts > 0 {
			if _, err := s.namespace.kubectl(nil, "delete", "pod", p.name); err != nil {
				return err
			}
		}
	}
	return s.awaitSpread()
}

func (s *side) sendThroughKill() (traffic.Outcome, error) {
	var isOver atomic.Bool
	sent := make(chan error, 1)
	go func() { sent <- s.flow.SendWhile(func() bool { return !isOver.Load() }) }()
	err := s.killAndAwaitReturn()
	isOver.Store(true)
	err = errors.Join(err, <-sent)
	s.flow.AwaitRest(traffic.Patience)
	return s.flow.Collect(), err
}

// killAndAwaitReturn kills the pod that delivers most.
func (s *side) killAndAwaitReturn() (err error) {
	time.Sleep(time.Second)
	callers := s.sink.Callers()
	victim := slices.MaxFunc(s.pods, func(a, b pod) int { return callers[a.address] - callers[b.address] })
	if callers[victim.address] == 0 {
		return errors.New("no pod delivers")
	}
	if err := syscall.Kill(victim.PID(), syscall.SIGKILL); err != nil {
		return err
	}
	restarted := fmt.Sprint("--for=jsonpath={.status.containerStatuses[0].restartCount}=", victim.restarts+1)
	if _, err := s.namespace.kubectl(nil, "wait", restarted, "--timeout", setupTime.String(), "pod/"+victim.name); err != nil {
		return err
	}
	if s.pods, err = s.namespace.awaitPods(s.selector(), s.replicas); err != nil {
		return err
	}
	time.Sleep(returnTime)
	return nil
}
