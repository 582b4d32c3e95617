// Command driver is the pod that sends the benchmark's events, receives them, and reads what they cost.
// It shares the node's process namespace, which gives exact CPU times for any implementation.
package main

import (
	"flag"
	"fmt"
	"log"
	"strings"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
	"github.com/millrace-dev/millrace/test/internal/procfs"
)

// side is a process under test, with its URL for each number of subscribers.
type side struct {
	name      string
	urls      map[int]string
	processes []procfs.Process
	// stored, if set, counts what the bus has taken. An event of such a side is done once it has been answered.
	stored func() (int, error)
	// answersEarly means that the sinks get an event after its sender has the answer.
	answersEarly bool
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

var (
	runs   = flag.Int("runs", 5, "runs of each scenario")
	length = flag.Duration("duration", 5*time.Second, "length of a run")
)

func main() {
	log.SetFlags(0)
	forwarderURL := flag.String("forwarder", "", "address of the forwarder")
	forwarderIDs := flag.String("forwarder-containers", "", containersUsage)
	flag.Parse()

	forwarder := &side{name: "forwarder", urls: map[int]string{1: *forwarderURL + "/1", 4: *forwarderURL + "/4"}, processes: mustFind(*forwarderIDs)}
	suite := measureChannels
	switch {
	case *webhookURL != "":
		suite = measureSources
	case *brokerURL != "":
		suite = measureBrokers
	case *durableURL != "":
		suite = measureDurable
	}
	if err := suite(startSinks(), forwarder); err != nil {
		log.Fatal("error: ", err)
	}
}

const containersUsage = "container IDs, separated by commas"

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
func measure(sinks *traffic.Tally, sides []*side, scenarios ...scenario) (results, error) {
	for _, s := range sides {
		if err := warmUp(sinks, s, scenarios[0]); err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
	}
	all := results{}
	for round := range *runs {
		fmt.Printf("Round %d of %d\n", round+1, *runs)
		for _, sc := range scenarios {
			for i := range sides {
				s := sides[(i+round)%len(sides)]
				r, err := run(sinks, s, sc, *length)
				if err != nil {
					return nil, fmt.Errorf("%s: %w", s.name, err)
				}
				all[cell{sc, s}] = append(all[cell{sc, s}], r)
			}
		}
	}
	return all, nil
}

// warmUp also waits for the sinks' Service to lead to this pod.
func warmUp(sinks *traffic.Tally, s *side, sc scenario) (err error) {
	for range 30 {
		if _, err = run(sinks, s, sc, time.Second); err == nil {
			return nil
		}
		time.Sleep(time.Second)
	}
	return err
}
