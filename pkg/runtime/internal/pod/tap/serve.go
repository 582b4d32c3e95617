package tap

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"strings"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
)

const (
	greetingTimeout = 10 * time.Second
	// writeTimeout frees the place of a client that has stopped reading.
	writeTimeout = time.Minute
	// costPerSecond bounds what one watcher takes of the pod's CPU, and of the API server that relays it.
	costPerSecond = 4 << 20
)

// Start serves on a port of loopback until ctx ends, or with 0 not at all. Events matter more than
// tailing them, so a port that cannot be had is only logged.
func (t *Tap) Start(ctx context.Context, port int) {
	if port == 0 {
		return
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp4", fmt.Sprintf("127.0.0.1:%d", port))
	if err != nil {
		klog.ErrorS(err, "This pod cannot be tailed, nor asked for its failed events")
		return
	}
	t.Serve(ctx, listener)
}

// Serve is Start for a listener that is open already, or for nil. It returns at once.
func (t *Tap) Serve(ctx context.Context, listener net.Listener) {
	if listener == nil {
		return
	}
	context.AfterFunc(ctx, func() { _ = listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			switch {
			case errors.Is(err, net.ErrClosed):
				return
			case err != nil:
				time.Sleep(time.Second) // The process is out of descriptors for now.
			default:
				go t.serve(ctx, conn)
			}
		}
	}()
}

func (t *Tap) serve(ctx context.Context, conn net.Conn) {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	context.AfterFunc(ctx, func() { _ = conn.Close() })
	_ = conn.SetReadDeadline(time.Now().Add(greetingTimeout))
	reader := bufio.NewReaderSize(conn, 512)
	switch readGreeting(reader) {
	case tapapi.Greeting:
		if topic, ok := readTopic(reader); ok {
			t.tail(ctx, conn, topic)
		}
	case tapapi.RequestGreeting:
		t.answer(ctx, conn, reader)
	}
}

// untilHangUp returns a context that ends when a client that has said all leaves.
func untilHangUp(ctx context.Context, conn net.Conn) context.Context {
	ctx, cancel := context.WithCancel(ctx)
	_ = conn.SetReadDeadline(time.Time{})
	go func() {
		defer cancel()
		_, _ = io.Copy(io.Discard, conn)
	}()
	return ctx
}

func (t *Tap) tail(ctx context.Context, conn net.Conn, topic tapapi.Topic) {
	w := t.attach(topic)
	if w == nil {
		_ = write(conn, tapapi.Frame{Refusal: fmt.Sprintf("%d others are tailing this pod, which is the limit", maxWatchers)})
		return
	}
	defer t.detach(w)
	klog.InfoS("A tail has begun", "object", klog.KRef(topic.Namespace, topic.Name))
	defer klog.InfoS("A tail has ended", "object", klog.KRef(topic.Namespace, topic.Name))
	w.stream(untilHangUp(ctx, conn), conn)
}

// readGreeting returns the greeting, or "" at the first wrong byte, so that a client of another protocol is not kept waiting.
func readGreeting(reader *bufio.Reader) string {
	said, greetings := "", []string{tapapi.Greeting, tapapi.RequestGreeting}
	for !slices.Contains(greetings, said) {
		c, err := reader.ReadByte()
		said += string(rune(c))
		if err != nil || !slices.ContainsFunc(greetings, func(greeting string) bool { return strings.HasPrefix(greeting, said) }) {
			return ""
		}
	}
	return said
}

func readTopic(reader *bufio.Reader) (topic tapapi.Topic, ok bool) {
	line, err := reader.ReadSlice('\n')
	topic.Namespace, topic.Name, ok = strings.Cut(string(bytes.TrimSpace(line)), "/")
	return topic, ok && err == nil
}

func (w *watcher) stream(ctx context.Context, conn net.Conn) {
	pace := rate.NewLimiter(costPerSecond, queueSize)
	heartbeat, tally := time.Tick(tapapi.Heartbeat), time.Tick(time.Second)
	for err := write(conn, tapapi.Frame{}); err == nil; {
		select {
		case <-ctx.Done():
			return
		case <-heartbeat:
			err = write(conn, tapapi.Frame{})
		case <-tally:
			dropped := w.dropped.Swap(0)
			if dropped > 0 {
				err = write(conn, tapapi.Frame{Dropped: dropped})
			}
		case next := <-w.queue:
			err = write(conn, next.frame())
			w.queued.Add(-next.cost)
			for owed := int(next.cost); owed > 0 && err == nil; owed -= queueSize {
				err = pace.WaitN(ctx, min(owed, queueSize))
			}
		}
	}
}

func (i item) frame() tapapi.Frame {
	if i.notice != "" {
		return tapapi.Frame{Notice: i.notice}
	}
	text, err := i.asJSON()
	if err != nil {
		return tapapi.Frame{Notice: "an event cannot be shown: " + err.Error()}
	}
	return tapapi.Frame{Event: redact.Headers(text)}
}

func (i item) asJSON() ([]byte, error) {
	if i.document != nil {
		lazy, err := envelope.Open(i.document)
		if err == nil {
			i.event, err = event.FromEnvelope(&lazy)
		}
		if err != nil {
			return nil, err
		}
	}
	pieces, _ := i.event.Structured()
	return slices.Concat(pieces[:]...), nil
}

func write(conn net.Conn, message any) error {
	_ = conn.SetWriteDeadline(time.Now().Add(writeTimeout))
	encoder := json.NewEncoder(conn)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(message)
}
