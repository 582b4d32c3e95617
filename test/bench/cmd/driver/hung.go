package main

import (
	"fmt"
	"log"
	"sync"
	"time"

	"github.com/valyala/fasthttp"
)

const (
	hungSink = firstSink + sinkCount
	// hungSenders is more than a subscriber's queue holds by default.
	hungSenders = 1500
)

// hungChannel is a channel whose subscriber can be made to stop answering.
type hungChannel struct {
	url  string
	gate sync.RWMutex
}

func startHungChannel(url string) *hungChannel {
	h := &hungChannel{url: url}
	go func() {
		log.Fatal(fasthttp.ListenAndServe(fmt.Sprintf(":%d", hungSink), func(*fasthttp.RequestCtx) {
			h.gate.RLock()
			defer h.gate.RUnlock()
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

// measureIsolation runs one channel at full load, in turn alone and beside the hung one.
func measureIsolation(sinks *sinks, dispatcher *side, hung *hungChannel, runs int, length time.Duration) (alone, beside []result, err error) {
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
		hung.during(func() { into(&beside) })
	}
	return alone, beside, err
}
