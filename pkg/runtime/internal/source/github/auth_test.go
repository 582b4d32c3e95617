package github

import (
	"crypto/rand"
	"crypto/rsa"
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/keyutil"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

func appAccount(t *testing.T, api http.Handler) *account {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	require.NoError(t, err)
	pem, err := keyutil.MarshalPrivateKeyToPEM(key)
	require.NoError(t, err)
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)

	spec := &eventsv1alpha1.GitHubSource{GitHubBaseURL: server.URL + "/api/v3/"}
	spec.GitHubApp = &eventsv1alpha1.GitHubApp{AppID: 7, InstallationID: 8, PrivateKey: &corev1.SecretKeySelector{Key: "pem"}}
	a, err := newAccount(func(keys.Ref) ([]byte, error) { return pem, nil }, spec)
	require.NoError(t, err)
	return a
}

func TestAnAppsTokenIsRenewedWhenDueAndFollowsNoRedirect(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		assert.Empty(t, r.Header.Get("Authorization"))
	}))
	defer elsewhere.Close()
	var issued atomic.Int32
	sent, api := make(chan string, 3), http.NewServeMux()
	api.HandleFunc("POST /api/v3/app/installations/8/access_tokens", func(w http.ResponseWriter, _ *http.Request) {
		n := issued.Add(1) // The first token is about to expire.
		fmt.Fprintf(w, `{"token": "t%d", "expires_at": %q}`, n, time.Now().Add(time.Duration(n-1)*time.Hour).Format(time.RFC3339))
	})
	api.HandleFunc("GET /api/v3/orgs/team/hooks", func(w http.ResponseWriter, r *http.Request) {
		sent <- r.Header.Get("Authorization")
		http.Redirect(w, r, elsewhere.URL, http.StatusFound)
	})

	a := appAccount(t, api)
	for _, want := range []string{"Bearer t1", "Bearer t2", "Bearer t2"} {
		client, err := a.client(t.Context())
		require.NoError(t, err)
		_, _, err = client.Organizations.ListHooks(t.Context(), "team", nil)
		require.NoError(t, err)
		assert.Equal(t, want, <-sent)
	}
}

func TestARefusedAppIsToldGitHubsReason(t *testing.T) {
	a := appAccount(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		http.Error(w, `{"message": "This installation has been suspended"}`, http.StatusForbidden)
	}))
	_, err := a.client(t.Context())
	require.ErrorContains(t, err, "403 This installation has been suspended")
}
