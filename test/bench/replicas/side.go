package main

import (
	"cmp"
	"fmt"
	"net"
	"time"

	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

// spreadTime is how long readers get to reach every replica. What has not by then is measured as it is.
const spreadTime = 15 * time.Second

// side is a scenario with one number of replicas.
type side struct {
	*scenario

	namespace namespace
	replicas  int
	sink      *traffic.Sink
	flow      *traffic.Flow
	pods      []pod
}

func (s *side) String() string {
	if s.replicas == 1 {
		return "1 replica"
	}
	return fmt.Sprint(s.replicas, " replicas")
}

func (s *side) explain(err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", s, err)
}

// connect finds where the events go, and waits until the node's proxy leads there.
func (s *side) connect() error {
	service, path := s.name+"-eventsource-svc", s.name
	if s.fromChannel {
		service, path = dispatcherName, string(s.namespace)+"/"+s.name
	}
	address, err := s.namespace.serviceAddress(service)
	if err != nil {
		return err
	}
	s.flow = traffic.NewFlow("http://"+address+"/"+path, s.load, s.sink.Tally)
	for start := time.Now(); ; time.Sleep(200 * time.Millisecond) {
		conn, err := (&net.Dialer{Timeout: time.Second}).DialContext(owner.Context(), "tcp", address)
		if err == nil {
			return conn.Close()
		}
		if time.Since(start) > setupTime {
			return err
		}
	}
}

// awaitSpread waits for the pods, and then until each of them delivers.
func (s *side) awaitSpread() (err error) {
	if s.pods, err = s.namespace.awaitPods(s.selector(), s.replicas); err != nil {
		return err
	}
	for start := time.Now(); time.Since(start) < spreadTime; time.Sleep(500 * time.Millisecond) {
		s.sink.Callers()
		_, err := s.flow.Burst(2 * s.flow.Senders)
		if err := cmp.Or(err, s.flow.Collect().Err()); err != nil {
			return fmt.Errorf("before the run: %w", err)
		}
		if len(s.sink.Callers()) == s.replicas {
			break
		}
	}
	return nil
}
