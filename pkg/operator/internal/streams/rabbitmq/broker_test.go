package rabbitmq

import (
	"crypto/rand"
	"io"
	"net/http"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

type roundTrip func(*http.Request) (*http.Response, error)

func (f roundTrip) RoundTrip(r *http.Request) (*http.Response, error) { return f(r) }

func answering(status int, body io.Reader) roundTrip {
	return func(*http.Request) (*http.Response, error) {
		return &http.Response{StatusCode: status, Body: io.NopCloser(body)}, nil
	}
}

func TestAnEndlessAnswerIsReadOnlyToItsLimit(t *testing.T) {
	broker := &Broker{base: "http://mq.test", transport: answering(http.StatusOK, rand.Reader)}
	_, err := broker.Subscribers(t.Context(), "")
	assert.ErrorContains(t, err, "longer than 8 MiB")
}

func TestASilentBrokerIsGivenTenSeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		broker := &Broker{base: "http://mq.test", transport: roundTrip(func(r *http.Request) (*http.Response, error) {
			<-r.Context().Done()
			return nil, r.Context().Err()
		})}
		start := time.Now()
		_, err := broker.Subscribers(t.Context(), "")
		require.ErrorContains(t, err, "http://mq.test cannot be reached: no answer within 10s")
		assert.Equal(t, 10*time.Second, time.Since(start))
	})
}
