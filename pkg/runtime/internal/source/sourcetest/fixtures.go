package sourcetest

import (
	"encoding/json"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/test/certificates"
)

// Env is that of the event "created" of the source "orders", with the metadata team=blue. It reads what Secret selects.
func Env() source.Env {
	return source.Env{
		Namespace: "shop", Source: "orders", Name: "created", Metadata: map[string]string{"team": "blue"},
		Keys: func(ref keys.Ref) ([]byte, error) { return []byte(ref.Key), nil },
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

// Secret selects value, for the reader of Env.
func Secret(value string) *corev1.SecretKeySelector { return &corev1.SecretKeySelector{Key: value} }

// Login selects a name and a password.
func Login(username, password string) *eventsv1alpha1.BasicAuth {
	return &eventsv1alpha1.BasicAuth{Username: Secret(username), Password: Secret(password)}
}

// TLS trusts the set's authority, and presents its certificate.
func TLS(set certificates.Set) *eventsv1alpha1.TLS {
	return &eventsv1alpha1.TLS{CACertSecret: Secret(set.CA), ClientCertSecret: Secret(set.Certificate), ClientKeySecret: Secret(set.Key)}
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
