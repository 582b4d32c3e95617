//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var clusterResolver = &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, network, nodeAddress+":53")
}}

// newClient resolves names by the cluster's DNS, as a pod would.
func newClient(t *testing.T) *http.Client {
	dialer := &net.Dialer{Resolver: clusterResolver}
	client := &http.Client{Timeout: patience, Transport: &http.Transport{
		MaxIdleConnsPerHost: 256,
		// The final dot keeps this machine's search list out of it.
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			return dialer.DialContext(ctx, network, strings.Replace(address, ".cluster.local:", ".cluster.local.:", 1))
		},
	}}
	t.Cleanup(client.CloseIdleConnections)
	return client
}

func newEvent(ctx context.Context, url, id string, data io.Reader) *http.Request {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, data)
	if err != nil {
		panic(err)
	}
	request.Header = http.Header{"Ce-Specversion": {"1.0"}, "Ce-Id": {id}, "Ce-Source": {"/e2e"}, "Ce-Type": {"test"}, "Content-Type": {"text/plain"}}
	return request
}

const accepted = "202 Accepted"

// post returns the status line, or the error.
func post(client *http.Client, request *http.Request) string {
	response, err := client.Do(request)
	if err != nil {
		return err.Error()
	}
	defer response.Body.Close()
	_, _ = io.Copy(io.Discard, response.Body)
	return response.Status
}

// send posts one event on a new connection, and never tries twice.
func send(t *testing.T, url, id string) string {
	return post(newClient(t), newEvent(t.Context(), url, id, strings.NewReader("hello")))
}

// sink is a subscriber on the node. It has an event once it has answered.
type sink struct {
	*httptest.Server

	mu   sync.Mutex
	seen map[string]int
}

func unstartedSink(t *testing.T, respond http.HandlerFunc) *sink {
	t.Helper()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", nodeAddress+":0")
	require.NoError(t, err)
	s := &sink{seen: map[string]int{}}
	s.Server = &httptest.Server{Listener: listener, Config: &http.Server{ReadHeaderTimeout: patience}}
	s.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.Copy(io.Discard, r.Body)
		if respond != nil {
			respond(w, r)
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		s.seen[r.Header.Get("Ce-Id")]++
	})
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

func newSink(t *testing.T, respond http.HandlerFunc) *sink {
	t.Helper()
	s := unstartedSink(t, respond)
	s.Start()
	return s
}

func (s *sink) count(id string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.seen[id]
}

// load sends events at a steady rate, whatever becomes of them.
type load struct {
	perSecond int
	stop      context.CancelFunc
	senders   sync.WaitGroup

	mu           sync.Mutex
	acknowledged []string
	refusals     map[string]int
}

func startLoad(t *testing.T, url string) *load { return startLoadAt(t, url, 500) }

func startLoadAt(t *testing.T, url string, perSecond int) *load {
	const longest, mostInFlight = 20 * time.Minute, 5000
	l, client, places := &load{perSecond: perSecond, refusals: map[string]int{}}, newClient(t), make(chan struct{}, mostInFlight)
	ctx, stop := context.WithTimeout(t.Context(), longest)
	l.stop = stop
	l.senders.Go(func() {
		start, data := time.Now(), strings.Repeat("x", 1024)
		for i := 0; ctx.Err() == nil; i++ {
			time.Sleep(time.Until(start.Add(time.Duration(i) * time.Second / time.Duration(perSecond))))
			places <- struct{}{}
			l.senders.Go(func() {
				defer func() { <-places }()
				id := fmt.Sprint(start.UnixNano(), "-", i)
				answer := post(client, newEvent(t.Context(), url, id, strings.NewReader(data)))
				l.mu.Lock()
				defer l.mu.Unlock()
				if answer == accepted {
					l.acknowledged = append(l.acknowledged, id)
				} else {
					l.refusals[answer[strings.LastIndex(answer, ": ")+1:]]++
				}
			})
		}
	})
	l.awaitMore(t)
	return l
}

// awaitMore waits for another second's worth of acknowledgements.
func (l *load) awaitMore(t *testing.T) {
	t.Helper()
	count := func() int {
		l.mu.Lock()
		defer l.mu.Unlock()
		return len(l.acknowledged)
	}
	before := count()
	eventually(t, "events to be acknowledged", func() bool { return count() > before+l.perSecond })
}

// finish asserts that the sink has every acknowledged event, and returns the refusals by their cause.
func (l *load) finish(t *testing.T, s *sink) map[string]int {
	t.Helper()
	l.awaitMore(t)
	l.stop()
	l.senders.Wait()
	lost, repeated := 0, 0
	for _, id := range l.acknowledged {
		if count := s.count(id); count == 0 {
			lost++
		} else {
			repeated += count - 1
		}
	}
	t.Logf("%d acknowledged, %d lost, %d repeated; refused: %v", len(l.acknowledged), lost, repeated, l.refusals)
	assert.Zero(t, lost)
	return l.refusals
}
