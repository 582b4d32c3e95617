package resource

import (
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
)

// newListener watches for all types of event, unless edit says otherwise.
func newListener(t *testing.T, api *kubeapi.Server, edit func(*eventsv1alpha1.ResourceSource)) source.Listener {
	t.Helper()
	server := httptest.NewServer(api)
	t.Cleanup(server.Close)
	spec := eventsv1alpha1.ResourceSource{
		Namespace: "ns", Group: "example.com", Version: "v1", Resource: "widgets", EventTypes: []string{added, updated, deleted},
	}
	if edit != nil {
		edit(&spec)
	}
	listener, err := New(source.Env{Clock: clock.RealClock{}, Metadata: map[string]string{"team": "a"}, Kube: func() (*rest.Config, error) {
		return &rest.Config{Host: server.URL, QPS: -1}, nil
	}}, spec)
	require.NoError(t, err)
	return listener
}
