package sourcetest

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// Env is that of the event "created" of the source "orders", with the metadata team=blue. It reads keystest's selectors.
func Env() source.Env {
	return source.Env{
		Namespace: "shop", Source: "orders", Name: "created", Metadata: map[string]string{"team": "blue"},
		Keys: keystest.Read,
	}
}

// StartNew constructs a listener with Env, and starts it.
func StartNew[Spec any](t testing.TB, construct func(source.Env, Spec) (source.Listener, error), spec Spec) *Sink {
	t.Helper()
	return Start(t, New(t, construct, spec))
}

// New constructs a listener with Env.
func New[Spec any](t testing.TB, construct func(source.Env, Spec) (source.Listener, error), spec Spec) source.Listener {
	t.Helper()
	listener, err := construct(Env(), spec)
	require.NoError(t, err)
	return listener
}

// NextBody returns the member "body" of the next payload, as JSON.
func (s *Sink) NextBody() string {
	s.t.Helper()
	var payload struct{ Body json.RawMessage }
	require.NoError(s.t, json.Unmarshal(s.Next().Payload, &payload))
	return string(payload.Body)
}

// ExpectNumbers requires that the next bodies are the numbers from first up to, but not including, end.
func (s *Sink) ExpectNumbers(first, end int) {
	s.t.Helper()
	for number := first; number < end; number++ {
		require.Equal(s.t, strconv.Itoa(number), s.NextBody())
	}
}
