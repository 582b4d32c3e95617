package kafkatest

import (
	"bytes"
	"encoding/binary"
	"io"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kmsg"
)

// Fate is what a Proxy does with a request.
type Fate int

const (
	// Pass forwards the request and its answer.
	Pass Fate = iota
	// Refuse closes the connection in place of forwarding the request.
	Refuse
	// LoseAnswer forwards the request, and closes the connection in place of its answer.
	LoseAnswer
)

// Proxy is a faulty way to a single broker.
type Proxy struct {
	// URL is its address, which it also puts in the broker's answers.
	URL string

	broker string
	decide atomic.Pointer[func(kmsg.Key) Fate]
}

// Proxy starts one that passes everything, and ends with the test.
func (o *Topic) Proxy() *Proxy {
	listener, err := new(net.ListenConfig).Listen(o.t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(o.t, err)
	o.t.Cleanup(func() { _ = listener.Close() })
	p := &Proxy{URL: listener.Addr().String(), broker: o.URL}
	p.Cut(false)
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client)
		}
	}()
	return p
}

// Decide has decide called for each request from now on, from several goroutines.
func (p *Proxy) Decide(decide func(kmsg.Key) Fate) { p.decide.Store(&decide) }

// Apply gives the requests with one key a fate, and passes the others.
func (p *Proxy) Apply(fate Fate, to kmsg.Key) {
	p.Decide(func(key kmsg.Key) Fate {
		if key == to {
			return fate
		}
		return Pass
	})
}

// Cut refuses all requests, or passes all.
func (p *Proxy) Cut(cut bool) {
	p.Decide(func(kmsg.Key) Fate {
		if cut {
			return Refuse
		}
		return Pass
	})
}

func (p *Proxy) serve(client net.Conn) {
	defer client.Close()
	broker, err := net.Dial("tcp", p.broker) //nolint:noctx // It is on loopback.
	if err != nil {
		return
	}
	defer broker.Close()
	// A request begins with its size, key, version and correlation id, and an answer with its size and that id.
	var lost sync.Map
	go func() {
		defer broker.Close()
		for request := readFrame(client); len(request) >= 12; request = readFrame(client) {
			switch (*p.decide.Load())(kmsg.Key(binary.BigEndian.Uint16(request[4:]))) {
			case Refuse:
				return
			case LoseAnswer:
				lost.Store(string(request[8:12]), true)
			case Pass:
			}
			if _, err := broker.Write(request); err != nil {
				return
			}
		}
	}()
	theirs, ours := encodeAddress(p.broker), encodeAddress(p.URL)
	for answer := readFrame(broker); len(answer) >= 8; answer = readFrame(broker) {
		if _, isLost := lost.Load(string(answer[4:8])); isLost {
			return
		}
		if _, err := client.Write(bytes.ReplaceAll(answer, theirs, ours)); err != nil {
			return
		}
	}
}

// readFrame returns a message with its size before it, or nil.
func readFrame(from io.Reader) []byte {
	frame := make([]byte, 4)
	if _, err := io.ReadFull(from, frame); err != nil {
		return nil
	}
	frame = append(frame, make([]byte, binary.BigEndian.Uint32(frame))...)
	if _, err := io.ReadFull(from, frame[4:]); err != nil {
		return nil
	}
	return frame
}

// encodeAddress returns host and port as they follow each other in an answer.
func encodeAddress(address string) []byte {
	parsed := netip.MustParseAddrPort(address)
	return binary.BigEndian.AppendUint32([]byte(parsed.Addr().String()), uint32(parsed.Port()))
}
