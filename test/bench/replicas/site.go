package main

import (
	"encoding/json"
	"fmt"

	"golang.org/x/sync/errgroup"

	"github.com/millrace-dev/millrace/test/bench/internal/objects"
	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

// replicaCounts are those of the two sides of each scenario.
var replicaCounts = [2]int{3, 1}

// site is a namespace for each number of replicas, with a bus of its own. Scenarios share one, so that their pods start together.
type site struct {
	bus func() objects.Map
	// milliCores limits each delivering pod, unless it is zero.
	milliCores int
	scenarios  map[string]*scenario
	// failure is why it could not be deployed.
	failure error
}

// deployed is the only site that runs, so that no other takes CPU from it.
var deployed *site

func newSite(bus func() objects.Map, milliCores int) *site {
	return &site{bus: bus, milliCores: milliCores, scenarios: map[string]*scenario{}}
}

func (s *site) resources() objects.Map {
	return objects.Map{"requests": objects.Map{"cpu": "10m", "memory": "32Mi"}, "limits": objects.Map{"cpu": fmt.Sprint(s.milliCores, "m"), "memory": "2Gi"}}
}

func (s *site) deploy() error {
	if deployed != s {
		owner.CleanUp()
		bus := s.bus()
		deployed, s.failure = s, onBothSides(func(i int) error { return s.deploySide(i, bus) })
	}
	return s.failure
}

func onBothSides(work func(side int) error) error {
	var group errgroup.Group
	for i := range replicaCounts {
		group.Go(func() error { return work(i) })
	}
	return group.Wait()
}

func (s *site) deploySide(i int, bus objects.Map) error {
	n, err := createNamespace()
	if err != nil {
		return err
	}
	size := objects.Map{"replicas": fmt.Sprint(replicaCounts[i])}
	if s.milliCores > 0 {
		resources, err := json.Marshal(s.resources())
		if err != nil {
			return err
		}
		size["resources"] = string(resources)
	}
	all := []objects.Map{{"apiVersion": "v1", "kind": "ConfigMap", "metadata": objects.Map{"name": dispatcherName}, "data": size}, objects.Bus(bus)}
	for _, sc := range s.scenarios {
		sink, err := traffic.StartSink(nodeAddress, traffic.Target{Contains: []string{traffic.LastValue}})
		if err != nil {
			return err
		}
		owner.Cleanup(sink.Close)
		sc.sides[i] = &side{scenario: sc, namespace: n, replicas: replicaCounts[i], sink: sink}
		all = append(all, sc.objects(replicaCounts[i], sink)...)
	}
	if err := n.create(all); err != nil {
		return err
	}
	for _, sc := range s.scenarios {
		if err := sc.sides[i].connect(); err != nil {
			return err
		}
	}
	return nil
}
