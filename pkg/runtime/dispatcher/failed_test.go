package dispatcher

import (
	"bufio"
	"encoding/json"
	"net"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// ask sends a request about the Subscription s to the pod's tap.
func (r *routed) ask(verb tapapi.Verb, ids ...string) (response tapapi.Response) {
	r.t.Helper()
	conn, err := new(net.Dialer).DialContext(r.t.Context(), "tcp", net.JoinHostPort("127.0.0.1", strconv.Itoa(r.tapPort)))
	require.NoError(r.t, err)
	defer conn.Close()
	request, err := json.Marshal(tapapi.Request{Verb: verb, Namespace: "ns", Name: "s", IDs: ids, Limit: 10})
	require.NoError(r.t, err)
	_, err = conn.Write(slices.Concat([]byte(tapapi.RequestGreeting), request, []byte("\n")))
	require.NoError(r.t, err)
	require.NoError(r.t, json.NewDecoder(bufio.NewReader(conn)).Decode(&response))
	return response
}

// awaitReader leaves out the fields that serve only to merge reports.
func (r *routed) awaitReader(what string, done func(podstatus.Reader) bool) podstatus.Reader {
	r.t.Helper()
	troubleOn := func(b podstatus.Bus) podstatus.Reader {
		reader := b.Subscriptions["s"].Reader
		reader.Partitions, reader.Failed.Oldest, reader.Held.Oldest = podstatus.Partitions{}, time.Time{}, time.Time{}
		return reader
	}
	return troubleOn(r.awaitBus(what, func(b podstatus.Bus) bool { return done(troubleOn(b)) }))
}

// refusing answers these ids with the status until that is 0.
func refusing(status *atomic.Int64, ids ...string) func(http.ResponseWriter, *http.Request, int) {
	return func(w http.ResponseWriter, request *http.Request, _ int) {
		if code := int(status.Load()); code != 0 && slices.Contains(ids, request.Header.Get("Ce-Id")) {
			w.WriteHeader(code)
		}
	}
}

func TestAnAnswerAboutTheSubscriberIsWaitedOut(t *testing.T) {
	t.Parallel()
	for _, code := range []int{401, 403, 502} {
		t.Run(strconv.Itoa(code), func(t *testing.T) {
			t.Parallel()
			var status atomic.Int64
			status.Store(int64(code))
			s := newSink(t, refusing(&status, "1", "2"))
			r := startActive(t, withChannel(bustest.JetStream(t), subscription("s", to(s))))

			r.store(1, 2, "ce-partitionkey", "k")
			held := r.awaitReader("the held events", func(s podstatus.Reader) bool { return s.Held.Count == 2 }).Held
			assert.Equal(t, podstatus.Unfinished{Count: 2, OldestID: "1", Cause: "the subscriber answered " + strconv.Itoa(code)}, held)
			assert.NotContains(t, s.ids(), "2")

			status.Store(0)
			r.awaitReader("the end of it", func(s podstatus.Reader) bool { return s == podstatus.Reader{} })
			eventually(t, "the second event", func() bool { return slices.Contains(s.ids(), "2") })
		})
	}
}

func TestAnAnswerAboutTheEventFailsItUntilItIsRetriedOrSkipped(t *testing.T) {
	t.Parallel()
	var status atomic.Int64
	status.Store(http.StatusUnprocessableEntity)
	s := newSink(t, refusing(&status, "1", "2"))
	r := startActive(t, withChannel(bustest.JetStream(t), subscription("s", to(s))))
	r.store(1, 3, "ce-partitionkey", "k", "ce-colour", "red")
	s.awaitCount(t, 3)
	r.stop()

	status.Store(0)
	r = startActive(t, r.bus)
	assert.Equal(t, podstatus.Unfinished{Count: 2, OldestID: "1", Cause: "the subscriber answered 422"}, r.awaitReader("a report", func(podstatus.Reader) bool { return true }).Failed)
	assert.Contains(t, r.get("/metrics"), `millrace_reader_failed_events{kind="Subscription",name="s",namespace="ns",part=""} 2`)
	first := r.ask(tapapi.List).Events[0]
	assert.Equal(t, tapapi.Event{ID: "1", Key: "k", State: tapapi.Failed, Time: first.Time, Attempts: 1, Answer: "the subscriber answered 422"}, first)

	assert.Equal(t, 1, r.ask(tapapi.Skip, "1").Count)
	assert.Equal(t, 1, r.ask(tapapi.Retry).Count)
	s.awaitCount(t, 4)
	assert.Equal(t, []string{"1", "2", "3", "2"}, s.ids())
	assert.Equal(t, "red", s.all()[3].Extensions()["colour"])
	r.awaitReader("the end of it", func(s podstatus.Reader) bool { return s == podstatus.Reader{} })
}

func TestAnEventThatAlwaysGets500KeepsNeitherOtherKeysNorThePurgeWaiting(t *testing.T) {
	t.Parallel()
	const others = 5000 // More than the window, and than the store holds.
	var status atomic.Int64
	status.Store(http.StatusInternalServerError)
	s := newSink(t, refusing(&status, "1"))
	route := withChannel(bustest.JetStream(t), subscription("s", to(s)))
	route.Channels[0].Retention.MaxBytes = 256 << 10
	r := startActive(t, route)

	r.store(1, 3, "ce-partitionkey", "stuck")
	var senders sync.WaitGroup
	for sender := range 10 {
		senders.Go(func() {
			for id := 4 + sender; id < 4+others; id += 10 {
				eventually(t, "room in the store", func() bool { return r.send("c", strconv.Itoa(id)) == http.StatusAccepted })
			}
		})
	}
	senders.Wait()
	stuck := func() []string {
		return slices.DeleteFunc(s.ids(), func(id string) bool { return len(id) > 1 || id > "3" })
	}
	eventually(t, "the other events", func() bool { return len(s.all())-len(stuck()) >= others })
	r.stop()
	assert.Equal(t, []string{"1"}, firstOfEach(stuck()))

	status.Store(0)
	startActive(t, r.bus)
	eventually(t, "the stuck key", func() bool { return slices.Contains(stuck(), "3") })
	assert.Equal(t, numbers(1, 3), slices.Compact(stuck()))
}

func TestAStoreThatIsGivenUpStaysForItsFailedEvents(t *testing.T) {
	t.Parallel()
	server, s := bustest.JetStream(t), newSink(t, answering(400, 200))
	r := startActive(t, withChannel(server, subscription("s", to(s))))
	r.store(1, 1)
	r.awaitReader("the failure", func(s podstatus.Reader) bool { return s.Failed.Count == 1 })

	r.channel().Phase = routes.Draining
	r.update()
	r.stop()
	r = startActive(t, r.bus)
	r.awaitReader("the failure", func(s podstatus.Reader) bool { return s.Failed.Count == 1 })
	assert.Len(t, storesOn(t, server), 1)

	r.ask(tapapi.Retry)
	s.awaitCount(t, 2)
	eventually(t, "the store to go", func() bool { return len(storesOn(t, server)) == 0 })
}
