package resource

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/client-go/rest"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
)

var succeeded = filtered(eventsv1alpha1.ResourceFilter{Labels: []eventsv1alpha1.Selector{{Key: "phase", Value: "Succeeded"}}})

func phase(value string) func(*kubeapi.Widget) {
	return func(w *kubeapi.Widget) { w.Labels = map[string]string{"phase": value} }
}

func TestALabelChangeIsAnUpdateAndNeitherAnAddNorADelete(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	l := newListener(t, api, succeeded)
	sink := sourcetest.Start(t, l)
	sink.AwaitConnected()
	api.Put("a", 1)
	api.Put("a", 2, phase("Running"))
	api.Put("a", 3, phase("Succeeded"))
	api.Put("a", 4)
	api.Put("a", 5, phase("Archived"))
	api.Remove("a")
	api.Put("other", 1)
	api.Put("b", 1, phase("Succeeded"))
	api.Remove("b")
	expect(t, sink, "UPDATE a 3 was 2", "UPDATE a 4 was 3", "ADD b 1", "DELETE b 1")
	sink.Stop()
	assert.Equal(t, map[string]object{"/other": {uid: "uid8", version: unselected}}, l.(*listener).known)
}

func TestALabelChangeIsAnUpdateWhenHistoryIsGoneToo(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("enters", 1, phase("Running"))
	api.Put("leaves", 1, phase("Succeeded"))
	api.Put("removed", 1, phase("Running"))
	l := newListener(t, api, succeeded)
	sink := sourcetest.Start(t, l)
	expect(t, sink, "ADD leaves 1")
	sink.AwaitConnected()
	sink.Stop()

	api.Put("enters", 2, phase("Succeeded"))
	api.Put("leaves", 2, phase("Archived"))
	api.Remove("removed")
	api.Compact()
	sink = sourcetest.Start(t, l)
	expect(t, sink, "UPDATE enters 2")
	sink.AwaitConnected()
	api.Remove("enters")
	expect(t, sink, "DELETE enters 2")
}

func TestWithLabelsAListTakesFewObjectsAtOnce(t *testing.T) {
	t.Parallel()
	for limit, edit := range map[string]func(*eventsv1alpha1.ResourceSource){"25": succeeded, "250": nil} {
		api := kubeapi.New()
		server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if query := r.URL.Query(); !query.Has("watch") {
				assert.Equal(t, limit, query.Get("limit"))
			}
			api.ServeHTTP(w, r)
		}))
		t.Cleanup(server.Close)
		l := newListener(t, api, edit).(*listener)
		l.env.Kube = func() (*rest.Config, error) { return &rest.Config{Host: server.URL}, nil }
		sourcetest.Start(t, l).AwaitConnected()
		assert.Equal(t, 1, api.Lists())
	}
}
