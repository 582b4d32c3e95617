package main

import (
	"fmt"
	"log"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"

	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

const (
	hungSink = firstSink + sinkCount
	// hungSenders is more than a subscriber's queue holds by default.
	hungSenders = 1500
)

// hungChannel is a channel whose subscriber can be made to stop answering.
type hungChannel struct {
	url      string
	gate     sync.RWMutex
	answered atomic.Int64
}

func startHungChannel(url string) *hungChannel {
	h := &hungChannel{url: url}
	go func() {
		log.Fatal(fasthttp.ListenAndServe(fmt.Sprintf(":%d", hungSink), func(*fasthttp.RequestCtx) {
			h.gate.RLock()
			defer h.gate.RUnlock()
			h.answered.Add(1)
		}))
	}()
	return h
}

// during calls work while the subscriber hangs with as many events as the dispatcher lets it.
func (h *hungChannel) during(work func()) {
	client := &fasthttp.Client{MaxConnsPerHost: hungSenders}
	defer client.CloseIdleConnections()
	var senders sync.WaitGroup
	defer senders.Wait()
	h.gate.Lock()
	defer h.gate.Unlock()

	for i := range hungSenders {
		time.Sleep(time.Millisecond)
		senders.Go(func() {
			request := newRequest(h.url)
			request.Header.Set("Ce-Id", fmt.Sprint(i))
			_ = client.DoTimeout(request, &fasthttp.Response{}, 2*time.Minute) // Being refused is as good as hanging.
		})
	}
	time.Sleep(time.Second)
	work()
}

// behind calls work while the subscriber hangs, and lets it catch up before and after, so that no run pays for another's events.
func (h *hungChannel) behind(work func()) {
	h.awaitQuiet()
	defer h.awaitQuiet()
	h.gate.Lock()
	defer h.gate.Unlock()
	work()
}

func (h *hungChannel) awaitQuiet() {
	for last := int64(-1); last != h.answered.Load(); time.Sleep(time.Second) {
		last = h.answered.Load()
	}
}

// measureIsolation runs one channel at full load, in turn as it is and while a subscriber hangs.
func measureIsolation(sinks *traffic.Tally, dispatcher *side, whileHung func(work func()), runs int, length time.Duration) (alone, beside []result, err error) {
	into := func(results *[]result) {
		if err == nil {
			var r result
			r, err = run(sinks, dispatcher, fullOne, length)
			*results = append(*results, r)
		}
	}
	for round := range runs {
		fmt.Printf("Round %d of %d with a hung subscriber\n", round+1, runs)
		into(&alone)
		whileHung(func() { into(&beside) })
	}
	return alone, beside, err
}
