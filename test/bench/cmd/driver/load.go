package main

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"log"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"

	"github.com/millrace-dev/millrace/test/internal/procfs"
)

const (
	connections = 64
	eventSize   = 1024
	firstSink   = 8081
	sinkCount   = 4
)

// sinks times each event from its sending until its last subscriber has it.
type sinks struct {
	nextID atomic.Int64

	mu        sync.Mutex
	pending   map[int64]flight
	latencies []time.Duration
	strays    int
}

type flight struct {
	sent time.Time
	// lacking has a bit for each sink that is yet to get the event.
	lacking uint
}

func startSinks() *sinks {
	s := &sinks{pending: map[int64]flight{}}
	for i := range sinkCount {
		go func() {
			log.Fatal(fasthttp.ListenAndServe(fmt.Sprintf(":%d", firstSink+i), func(ctx *fasthttp.RequestCtx) {
				id, _ := strconv.ParseInt(string(ctx.Request.Header.Peek("Ce-Id")), 10, 64)
				s.arrive(id, 1<<i, len(ctx.PostBody()) == eventSize)
				ctx.SetStatusCode(fasthttp.StatusAccepted)
			}))
		}()
	}
	return s
}

func (s *sinks) expect(subscribers int) int64 {
	id := s.nextID.Add(1)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.pending[id] = flight{sent: time.Now(), lacking: 1<<subscribers - 1}
	return id
}

func (s *sinks) arrive(id int64, sink uint, whole bool) {
	now := time.Now()
	s.mu.Lock()
	defer s.mu.Unlock()
	f := s.pending[id]
	if f.lacking&sink == 0 || !whole {
		s.strays++
		return
	}
	f.lacking &^= sink
	if s.pending[id] = f; f.lacking == 0 {
		delete(s.pending, id)
		s.latencies = append(s.latencies, now.Sub(f.sent))
	}
}

func (s *sinks) inFlight() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.pending)
}

// awaitRest waits for the events in flight, as long as some keep arriving.
func (s *sinks) awaitRest() {
	for left, progress := s.inFlight(), time.Now(); left > 0 && time.Since(progress) < 10*time.Second; time.Sleep(time.Millisecond) {
		if now := s.inFlight(); now < left {
			left, progress = now, time.Now()
		}
	}
}

// collect ends a run. A run that lost, repeated or damaged an event does not count.
func (s *sinks) collect() (latencies []time.Duration, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.pending) > 0 || s.strays > 0 || len(s.latencies) == 0 {
		err = fmt.Errorf("%d events arrived, %d did not, and %d came twice or damaged", len(s.latencies), len(s.pending), s.strays)
	}
	latencies, s.latencies, s.strays = s.latencies, nil, 0
	clear(s.pending)
	slices.Sort(latencies)
	return latencies, err
}

type result struct {
	eventsPerSecond, cpuMicros, p50Millis, p99Millis float64
	rssMiB, anonymousMiB, backlogPercent             float64
}

func run(sinks *sinks, s *side, sc scenario, length time.Duration) (result, error) {
	before, err := procfs.UsageOf(s.processes...)
	if err != nil {
		return result{}, err
	}
	storedBefore, err := s.countStored()
	if err != nil {
		return result{}, err
	}
	start := time.Now()
	sendErr := send(sinks, s, sc, start.Add(length))
	behind := sinks.inFlight()
	if s.answersEarly {
		sinks.awaitRest()
	}
	elapsed := time.Since(start)
	after, usageErr := procfs.UsageOf(s.processes...)
	latencies, lossErr := sinks.collect()
	stored, storedErr := s.countStored()
	if err := errors.Join(sendErr, usageErr, lossErr, storedErr); err != nil {
		return result{}, err
	}
	if s.stored != nil && stored-storedBefore != len(latencies) {
		return result{}, fmt.Errorf("%d events were acknowledged, and %d stored", len(latencies), stored-storedBefore)
	}

	events := float64(len(latencies))
	millis := func(quantile float64) float64 { return latencies[int(quantile*events)].Seconds() * 1000 }
	return result{
		eventsPerSecond: events / elapsed.Seconds(),
		cpuMicros:       float64((after.CPU - before.CPU).Microseconds()) / events,
		p50Millis:       millis(0.50),
		p99Millis:       millis(0.99),
		rssMiB:          after.RSSMiB,
		anonymousMiB:    after.AnonymousMiB,
		backlogPercent:  100 * float64(behind) / events,
	}, nil
}

func (s *side) countStored() (int, error) {
	if s.stored == nil {
		return 0, nil
	}
	return s.stored()
}

func send(sinks *sinks, s *side, sc scenario, end time.Time) error {
	client := &fasthttp.Client{MaxConnsPerHost: connections, MaxIdemponentCallAttempts: 1}
	defer client.CloseIdleConnections()
	var ticks <-chan time.Time
	if sc.rate > 0 {
		ticker := time.NewTicker(time.Second / time.Duration(sc.rate))
		defer ticker.Stop()
		ticks = ticker.C
	}

	errs := make([]error, connections)
	var senders sync.WaitGroup
	for i := range connections {
		senders.Go(func() {
			request, response := newRequest(s.urls[sc.subscribers]), &fasthttp.Response{}
			for errs[i] == nil && time.Now().Before(end) {
				if ticks != nil {
					<-ticks
				}
				id := sinks.expect(sc.subscribers)
				request.Header.Set("Ce-Id", strconv.FormatInt(id, 10))
				if errs[i] = client.DoTimeout(request, response, 10*time.Second); errs[i] == nil && response.StatusCode()/100 != 2 {
					errs[i] = fmt.Errorf("status %d: %s", response.StatusCode(), response.Body())
				} else if errs[i] == nil && s.stored != nil {
					sinks.arrive(id, 1, true)
				}
			}
		})
	}
	senders.Wait()
	return cmp.Or(errs...)
}

func newRequest(url string) *fasthttp.Request {
	request := &fasthttp.Request{}
	request.SetRequestURI(url)
	request.Header.SetMethod(fasthttp.MethodPost)
	request.Header.SetContentType("application/json")
	request.Header.Set("Ce-Specversion", "1.0")
	request.Header.Set("Ce-Source", "/millrace/bench")
	request.Header.Set("Ce-Type", "dev.millrace.bench")
	request.Header.Set("Ce-Time", time.Now().UTC().Format(time.RFC3339Nano))
	request.SetBody(slices.Concat([]byte(`{"x":"`), bytes.Repeat([]byte("x"), eventSize-8), []byte(`"}`)))
	return request
}
