package traffic

import (
	"bytes"
	"context"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"strconv"
	"sync"
	"time"

	"github.com/valyala/fasthttp"
)

// Target says how a sink answers, and which bodies are whole.
type Target struct {
	Delay time.Duration
	// Size is that of each body, if it is set.
	Size int
	// Contains are texts that each body has.
	Contains []string
}

// Sink is the target of all readers of one flow. A reader's number is its path.
type Sink struct {
	*Tally

	target   Target
	listener net.Listener

	mu      sync.Mutex
	callers map[netip.Addr]int
}

// StartSink listens on a free port of the IP address.
func StartSink(address string, target Target) (*Sink, error) {
	listener, err := new(net.ListenConfig).Listen(context.Background(), "tcp", net.JoinHostPort(address, "0"))
	if err != nil {
		return nil, err
	}
	s := &Sink{Tally: NewTally(), target: target, listener: listener, callers: map[netip.Addr]int{}}
	server := &fasthttp.Server{Handler: s.receive, Logger: silence{}}
	go func() { _ = server.Serve(listener) }() // If it ends early, events are lost and the run fails.
	return s, nil
}

// silence drops the server's complaints about connections that a kill cuts.
type silence struct{}

func (silence) Printf(string, ...any) {}

// URL is where a reader delivers.
func (s *Sink) URL(reader int) string { return fmt.Sprintf("http://%s/%d", s.listener.Addr(), reader) }

// Close stops listening.
func (s *Sink) Close() { _ = s.listener.Close() }

func (s *Sink) receive(ctx *fasthttp.RequestCtx) {
	body := ctx.PostBody()
	reader, err := strconv.ParseUint(string(ctx.Path()[1:]), 10, 6)
	isWhole := err == nil && (s.target.Size == 0 || len(body) == s.target.Size)
	for _, text := range s.target.Contains {
		isWhole = isWhole && bytes.Contains(body, []byte(text))
	}
	time.Sleep(s.target.Delay)
	s.Arrive(IDOf(body), int(reader), isWhole)
	caller, _ := netip.AddrFromSlice(ctx.RemoteIP())
	s.mu.Lock()
	s.callers[caller.Unmap()]++
	s.mu.Unlock()
	ctx.SetStatusCode(fasthttp.StatusAccepted)
}

// Callers counts the requests from each address since the last call.
func (s *Sink) Callers() map[netip.Addr]int {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer clear(s.callers)
	return maps.Clone(s.callers)
}
