package http

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/test/certificates"
)

func TestARedirectToAnotherServerLosesEveryCredentialHeader(t *testing.T) {
	t.Parallel()
	first, _ := record(t)
	second, requests := record(t)
	require.NoError(t, direct(t).Run(t.Context(), attempt(spec{URL: first + "?to=" + second, Headers: map[string]string{"X-Api-Key": "sesame", "X-Team": "red"}})))
	got := (<-requests).Header
	assert.NotContains(t, got, "X-Api-Key")
	assert.Equal(t, "red", got.Get("X-Team"))
	assert.NotEmpty(t, got.Get("Idempotency-Key"))
}

func TestAClientCertificateFollowsARedirectOnlyToAListedHost(t *testing.T) {
	t.Parallel()
	var requests atomic.Int32
	other := httptest.NewTLSServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { requests.Add(1) }))
	t.Cleanup(other.Close)
	first, _ := record(t)
	set := certificates.New(t, "127.0.0.1")
	try := attempt(spec{URL: first + "?to=" + other.URL + "/private", TLS: &eventsv1alpha1.TLS{
		InsecureSkipVerify: true, ClientCertSecret: keystest.Secret(set.Certificate), ClientKeySecret: keystest.Secret(set.Key),
	}})
	run := func(listed string) error {
		hosts, err := triggerspec.ParseHosts(listed)
		require.NoError(t, err)
		a := direct(t)
		a.guard = triggerspec.NewGuard(eventsv1alpha1.TriggerAction{Template: try.Template}, hosts)
		return a.Run(t.Context(), try)
	}

	err := run("")
	require.ErrorContains(t, err, "millrace.dev/credential-hosts: "+other.URL)
	assert.NotContains(t, err.Error(), "private")
	assert.True(t, trigger.IsRejected(err))
	assert.Zero(t, requests.Load())
	require.NoError(t, run(other.URL))
	assert.EqualValues(t, 1, requests.Load())
}
