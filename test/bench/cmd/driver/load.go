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
	"time"

	"github.com/valyala/fasthttp"

	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
	"github.com/millrace-dev/millrace/test/internal/procfs"
)

const (
	connections = 64
	eventSize   = 1024
	firstSink   = 8081
	sinkCount   = 4
)

func startSinks() *traffic.Tally {
	sinks := traffic.NewTally()
	for i := range sinkCount {
		go func() {
			log.Fatal(fasthttp.ListenAndServe(fmt.Sprintf(":%d", firstSink+i), func(ctx *fasthttp.RequestCtx) {
				id, _ := strconv.ParseInt(string(ctx.Request.Header.Peek("Ce-Id")), 10, 64)
				sinks.Arrive(id, i, len(ctx.PostBody()) == eventSize)
				ctx.SetStatusCode(fasthttp.StatusAccepted)
			}))
		}()
	}
	return sinks
}

type result struct {
	eventsPerSecond, cpuMicros, p50Millis, p99Millis float64
	rssMiB, anonymousMiB, backlogPercent             float64
}

func run(sinks *traffic.Tally, s *side, sc scenario, length time.Duration) (result, error) {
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
	behind := sinks.InFlight()
	if s.answersEarly {
		sinks.AwaitRest(10 * time.Second)
	}
	elapsed := time.Since(start)
	after, usageErr := procfs.UsageOf(s.processes...)
	outcome := sinks.Collect()
	latencies := outcome.Latencies
	stored, storedErr := s.countStored()
	if err := errors.Join(sendErr, usageErr, outcome.Err(), storedErr); err != nil {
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

func send(sinks *traffic.Tally, s *side, sc scenario, end time.Time) error {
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
				id := sinks.Expect(1<<sc.subscribers-1, traffic.NoKey)
				request.Header.Set("Ce-Id", strconv.FormatInt(id, 10))
				if errs[i] = client.DoTimeout(request, response, 10*time.Second); errs[i] == nil && response.StatusCode()/100 != 2 {
					errs[i] = fmt.Errorf("status %d: %s", response.StatusCode(), response.Body())
				} else if errs[i] == nil && s.stored != nil {
					sinks.Arrive(id, 0, true)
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
