package traffic

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/valyala/fasthttp"
)

// Patience is how long a sender waits for an answer, and a run for its next finished event.
const Patience = 30 * time.Second

const structuredHead = `{"specversion":"1.0","id":"order-0000000000","source":"/millrace/bench","type":"dev.millrace.bench",` +
	`"datacontenttype":"application/json","data":`

// Load is what a flow sends. Its zero value is orders of 1 KiB in binary mode, without keys, from 64 senders to one reader.
type Load struct {
	Size, Senders, Readers int
	// Keys is the number of customers, whose events must keep their order. Each has one sender.
	Keys int
	// TakeTurns means that an event is for one reader, by its Kind, and not for all.
	TakeTurns  bool
	Structured bool
	// Rate is in events a second. At zero each sender sends as fast as it is answered.
	Rate int
	// CountsRefusals means that a 429 is counted, and does not fail the run.
	CountsRefusals bool
}

// Flow is the way of events from senders, through what is measured, to a tally.
type Flow struct {
	Load
	*Tally

	URL     string
	Refused atomic.Int64
}

// NewFlow fills in the load's defaults.
func NewFlow(url string, load Load, tally *Tally) *Flow {
	load.Size, load.Senders, load.Readers = cmp.Or(load.Size, 1024), cmp.Or(load.Senders, 64), cmp.Or(load.Readers, 1)
	if load.Keys > 0 {
		load.Senders = min(load.Senders, load.Keys)
	}
	return &Flow{Load: load, Tally: tally, URL: url}
}

// Burst sends count events and waits for their delivery. The caller collects the outcome.
func (f *Flow) Burst(count int) (time.Duration, error) {
	start := time.Now()
	err := f.Send(count)
	if err == nil {
		f.AwaitRest(Patience)
	}
	return time.Since(start), err
}

// WarmUp sends growing bursts, and returns the size of one that takes about as long as length.
// Runs have a size and not a deadline, since senders can store events much faster than 50 readers take them.
func (f *Flow) WarmUp(length time.Duration) (int, error) {
	for count := 16; ; count *= 2 {
		elapsed, err := f.Burst(count)
		if err := cmp.Or(err, f.Collect().Err()); err != nil {
			return 0, fmt.Errorf("warm up: %w", err)
		}
		// The first burst pays for connections and for whatever starts lazily.
		if count > 16 && elapsed >= length/4 {
			return max(count, int(float64(count)*length.Seconds()/elapsed.Seconds())), nil
		}
	}
}

// Send returns once count events are answered.
func (f *Flow) Send(count int) error {
	var sent atomic.Int64
	return f.SendWhile(func() bool { return sent.Add(1) <= int64(count) })
}

// SendWhile asks more before each event, from each sender's goroutine.
func (f *Flow) SendWhile(more func() bool) error {
	client := &fasthttp.Client{MaxConnsPerHost: f.Senders, MaxIdemponentCallAttempts: 1}
	defer client.CloseIdleConnections()
	if f.Rate > 0 {
		ticker, unpaced := time.NewTicker(time.Second/time.Duration(f.Rate)), more
		defer ticker.Stop()
		more = func() bool {
			<-ticker.C
			return unpaced()
		}
	}
	errs := make([]error, f.Senders)
	var senders sync.WaitGroup
	for sender := range f.Senders {
		senders.Go(func() { errs[sender] = f.runSender(client, sender, more) })
	}
	senders.Wait()
	return cmp.Or(errs...)
}

func (f *Flow) runSender(client *fasthttp.Client, sender int, more func() bool) error {
	request, order := f.newRequest()
	response := &fasthttp.Response{}
	for turn, key := sender, sender; more(); turn, key = turn+1, key+f.Senders {
		if key >= f.Keys {
			key = sender
		}
		readers, ordered := uint64(1)<<f.Readers-1, NoKey
		if f.TakeTurns {
			readers = 1 << (turn % f.Readers)
		}
		if f.Keys > 0 {
			ordered = key
		}
		id := f.Expect(readers, ordered)
		order.Set(id, turn%f.Readers, key)
		if f.Structured {
			writeDigits(order.JSON[strings.Index(structuredHead, "0000000000"):][:10], id)
		} else {
			request.Header.Set("Ce-Id", strconv.FormatInt(id, 10))
		}
		if err := client.DoTimeout(request, response, Patience); err != nil {
			return err
		}
		if status := response.StatusCode(); status == fasthttp.StatusTooManyRequests && f.CountsRefusals {
			f.Withdraw(id)
			f.Refused.Add(1)
		} else if status/100 != 2 {
			return fmt.Errorf("status %d: %s", status, response.Body())
		}
	}
	return nil
}

func (f *Flow) newRequest() (request *fasthttp.Request, order *Order) {
	request = &fasthttp.Request{}
	request.SetRequestURI(f.URL)
	request.Header.SetMethod(fasthttp.MethodPost)
	if f.Structured {
		order = NewOrder(structuredHead, f.Size, "}")
		request.Header.SetContentType("application/cloudevents+json")
	} else {
		order = NewOrder("", f.Size, "")
		request.Header.SetContentType("application/json")
		request.Header.Set("Ce-Specversion", "1.0")
		request.Header.Set("Ce-Source", "/millrace/bench")
		request.Header.Set("Ce-Type", "dev.millrace.bench")
	}
	request.SetBodyRaw(order.JSON)
	return request, order
}
