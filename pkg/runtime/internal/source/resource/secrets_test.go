package resource

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
)

// serveSecret lists one Secret, and then reports its update and its deletion. Each version has its value four times.
func serveSecret(w http.ResponseWriter, r *http.Request) {
	secret := func(version int) string {
		return fmt.Sprintf(`{"apiVersion":"v1","kind":"Secret","data":{"key":"hunter2"},"metadata":{"name":"s","uid":"u","resourceVersion":"%d",`+
			`"annotations":{"team":"shop","kubectl.kubernetes.io/last-applied-configuration":"hunter2","openshift.io/token-secret.value":"hunter2",`+
			`"example.com/copy":"{\"stringData\":{\"key\":\"hunter2\"}}"}}}`, version)
	}
	w.Header().Set("Content-Type", "application/json")
	if !r.URL.Query().Has("watch") {
		fmt.Fprintf(w, `{"apiVersion":"v1","kind":"SecretList","metadata":{"resourceVersion":"1"},"items":[%s]}`, secret(1))
		return
	}
	fmt.Fprintf(w, `{"type":"MODIFIED","object":%s}{"type":"DELETED","object":%s}`, secret(2), secret(3))
	_ = http.NewResponseController(w).Flush()
	<-r.Context().Done()
}

func TestASecretsValuesAreLeftOutUnlessTheyAreAskedFor(t *testing.T) {
	t.Parallel()
	server := httptest.NewServer(http.HandlerFunc(serveSecret))
	t.Cleanup(server.Close)
	for isAsked, want := range map[bool][]int{false: {0, 0, 0}, true: {4, 8, 4}} {
		env := source.Env{Clock: clock.RealClock{}, SecretValues: isAsked, Kube: func() (*rest.Config, error) { return &rest.Config{Host: server.URL}, nil }}
		l, err := New(env, eventsv1alpha1.ResourceSource{
			Version: "v1", Resource: "secrets", EventTypes: []string{added, updated, deleted},
			Filter: &eventsv1alpha1.ResourceFilter{Fields: []eventsv1alpha1.Selector{{Key: "data.key", Value: "."}}},
		})
		require.NoError(t, err)
		sink := sourcetest.Start(t, l)
		for _, values := range want {
			payload := string(sink.Next().Payload)
			assert.Equal(t, values, strings.Count(payload, "hunter2"), payload)
			assert.Contains(t, payload, `"team":"shop"`)
		}
		sink.Stop()
	}
}
