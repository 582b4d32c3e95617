package sensor

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestAFiringForAnUnlistedHostIsFailedAndCanBeRetriedOnceThatIsListed(t *testing.T) {
	t.Parallel()
	w, keys := newWorld(t, bustest.JetStream(t).Config()), make(chan string, 10)
	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { keys <- r.Header.Get("X-Api-Key") }))
	t.Cleanup(other.Close)
	spec := specOf(fmt.Sprintf(`{template: {name: t, conditions: a, http: {url: %q, headers: {X-Api-Key: sesame},
  parameters: [{dest: url, src: {dependencyName: a, dataKey: v}}]}}}`, w.url))

	first := w.newPod(spec).start()
	w.publish(message("a", other.URL))
	failed := first.awaitFailed(1, "annotation millrace.dev/credential-hosts: "+other.URL)
	assert.Empty(t, keys)
	first.stop()

	second := w.newPod(spec)
	var err error
	second.hosts, err = triggerspec.ParseHosts(other.URL)
	require.NoError(t, err)
	second.launch(false).ask(tapapi.Retry, failed[0].ID)
	eventually(t, func(c *assert.CollectT) { assert.Len(c, keys, 1) })
	assert.Equal(t, "sesame", <-keys)
}
