package dispatcher

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	cachetesting "k8s.io/client-go/tools/cache/testing"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

func TestASuperStreamAndAChannelOfOneNameAreRoutedApart(t *testing.T) {
	t.Parallel()
	secrets := cachetesting.NewFakeControllerSource()
	write := func(document string) {
		secrets.Modify(&corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: names.DispatcherRoutes}, Data: map[string][]byte{routes.SecretKey: []byte(document)},
		})
	}
	write(`{}`)
	h := start(t, func(d *dispatcher) { d.options.Namespace, d.routes = "ns", secrets })
	subscriber := newSink(t, answering(http.StatusAccepted))
	h.apply(annotated(imc("c", to(subscriber)), messagingv1.ScopeAnnotation, "namespace"))
	toStream := func() answer {
		request := h.request(http.MethodPost, h.url+"/-/superstreams/c", strings.NewReader("{}"))
		request.Header = h.event("c", "for the stream").Header
		return h.do(request)
	}
	assert.Equal(t, http.StatusNotFound, toStream().status)

	write(`{"superStreams":[{"name":"c","partitions":["c-0"]}]}`)
	eventually(t, "the stream's route", func() bool { return toStream().status == http.StatusServiceUnavailable })
	assert.Contains(t, toStream().body, "the broker cannot be found")
	assert.Equal(t, http.StatusAccepted, h.send("c", "1"))

	write(`{}`)
	eventually(t, "the stream's route to go", func() bool { return toStream().status == http.StatusNotFound })
	assert.Equal(t, http.StatusAccepted, h.send("c", "2"))
	assert.Equal(t, []string{"1", "2"}, subscriber.ids())
	assert.Contains(t, h.get("/metrics"), `millrace_events_accepted_total{channel="c",namespace="ns"} 2`)
}
