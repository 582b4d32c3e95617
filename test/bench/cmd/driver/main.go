// Command driver is the pod that sends the benchmark's events, receives them, and reads what they cost.
// It shares the node's process namespace, which gives exact CPU times for any dispatcher.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/test/internal/procfs"
)

// side is a process under test, with its URL for each number of subscribers.
type side struct {
	name      string
	urls      map[int]string
	processes []procfs.Process
}

type scenario struct {
	subscribers int
	// rate is in events a second. At zero each connection sends as fast as it is answered.
	rate int
}

var (
	fullOne  = scenario{subscribers: 1}
	fullFour = scenario{subscribers: 4}
	paced    = scenario{subscribers: 1, rate: 500}
)

func main() {
	log.SetFlags(0)
	oneURL := flag.String("one", "", "address of the channel with one subscriber")
	fourURL := flag.String("four", "", "address of the channel with four")
	hungURL := flag.String("hung", "", "address of the channel whose subscriber hangs")
	forwarderURL := flag.String("forwarder", "", "address of the forwarder")
	dispatcherIDs := flag.String("dispatcher-containers", "", "container IDs, separated by commas")
	forwarderIDs := flag.String("forwarder-containers", "", "container IDs, separated by commas")
	runs := flag.Int("runs", 5, "runs of each scenario")
	length := flag.Duration("duration", 5*time.Second, "length of a run")
	flag.Parse()

	dispatcher := &side{"dispatcher", map[int]string{1: *oneURL, 4: *fourURL}, mustFind(*dispatcherIDs)}
	forwarder := &side{"forwarder", map[int]string{1: *forwarderURL + "/1", 4: *forwarderURL + "/4"}, mustFind(*forwarderIDs)}
	sinks, hung := startSinks(), startHungChannel(*hungURL)
	results, err := measure(sinks, []*side{dispatcher, forwarder}, *runs, *length)
	if err != nil {
		log.Fatal("error: ", err)
	}
	// This comes last, since the memory that it takes would show in the runs above.
	alone, beside, err := measureIsolation(sinks, dispatcher, hung, *runs, *length)
	if err != nil {
		log.Fatal("error: ", err)
	}
	report(os.Stdout, results, dispatcher, forwarder)
	reportIsolation(os.Stdout, alone, beside)
}

func mustFind(containerIDs string) []procfs.Process {
	var found []procfs.Process
	for id := range strings.SplitSeq(containerIDs, ",") {
		p, err := procfs.Find(id)
		if err != nil {
			log.Fatal("error: ", err)
		}
		found = append(found, p)
	}
	return found
}

type cell struct {
	scenario scenario
	side     *side
}

// measure interleaves the sides, and swaps their order each round, so that drift in the machine hits both alike.
func measure(sinks *sinks, sides []*side, runs int, length time.Duration) (map[cell][]result, error) {
	for _, s := range sides {
		if err := warmUp(sinks, s); err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
	}
	results := map[cell][]result{}
	for round := range runs {
		fmt.Printf("Round %d of %d\n", round+1, runs)
		for _, sc := range []scenario{fullOne, fullFour, paced} {
			for i := range sides {
				s := sides[(i+round)%len(sides)]
				r, err := run(sinks, s, sc, length)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", s.name, err)
				}
				results[cell{sc, s}] = append(results[cell{sc, s}], r)
			}
		}
	}
	return results, nil
}

// warmUp also waits for the sinks' Service to lead to this pod.
func warmUp(sinks *sinks, s *side) (err error) {
	for range 30 {
		if _, err = run(sinks, s, fullFour, time.Second); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
