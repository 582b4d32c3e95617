package endpoint

import (
	"bytes"
	"context"
	"encoding/json"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func TestJSONAgreesWithTheStandardLibrary(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	pieces := []string{"{", "}", "[", "]", ",", ":", `"`, `"a b"`, `"k":`, `\`, `"\\"`, `\"`, `\u00e`, "1", "0", "-", ".", "e", " ", "\n", "\x00", "\xff", "true", "null"}
	valid := 0
	for range 300_000 {
		var body []byte
		for range 1 + random.IntN(7) {
			body = append(body, pieces[random.IntN(len(pieces))]...)
		}
		var want bytes.Buffer
		wantErr := json.Compact(&want, body)
		got, err := JSON(nil, bytes.Clone(body))
		if len(bytes.TrimSpace(body)) == 0 {
			require.Equal(t, "{}", string(got))
			continue
		}
		if !utf8.Valid(body) {
			require.ErrorContains(t, err, "not UTF-8")
			continue
		}
		if (err == nil) != (wantErr == nil) || !bytes.Equal(got, want.Bytes()) {
			t.Fatalf("%q gives %q, %v; want %q, %v", body, got, err, want.Bytes(), wantErr)
		}
		if err == nil {
			valid++
		}
	}
	assert.Greater(t, valid, 1000)
}

// stallingOutlet holds each event with a long body until it is released.
type stallingOutlet struct{ stalled, release chan struct{} }

func (stallingOutlet) Refused() {}

func (o stallingOutlet) Send(_ context.Context, event source.Event) error {
	if len(event.Payload) > 1000 {
		o.stalled <- struct{}{}
		<-o.release
	}
	return nil
}

func TestStalledEventsDelayNoOtherAndTakeBoundedMemory(t *testing.T) {
	publisher, buffer := stallingOutlet{make(chan struct{}), make(chan struct{})}, limits.NewBuffer(4<<20)
	format := Format{Method: http.MethodPost, Read: func(_ wire.Request, body []byte) ([]byte, string, error) { return body, "", nil }}
	route, err := New(source.Env{}, sourcespec.Event{Endpoint: &eventsv1alpha1.Endpoint{}}, format, publisher)
	require.NoError(t, err)
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	var running sync.WaitGroup
	port := Port{Routes: map[string]*Route{"/": route}, Buffer: buffer}
	running.Go(func() { assert.NoError(t, port.Serve(ctx, listener, time.Millisecond)) })
	post := func(size int) int {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, "http://"+listener.Addr().String(), strings.NewReader(strings.Repeat("1", size)))
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Error(err)
			return 0
		}
		defer response.Body.Close()
		return response.StatusCode
	}

	for range 2 {
		running.Go(func() { assert.Equal(t, http.StatusOK, post(1<<20)) })
		<-publisher.stalled
	}
	assert.Equal(t, http.StatusServiceUnavailable, post(1<<20))
	assert.Equal(t, http.StatusOK, post(10))

	stop()
	close(publisher.release)
	running.Wait()
	assert.Zero(t, buffer.Used())
}
