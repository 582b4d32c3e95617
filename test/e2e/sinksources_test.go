//go:build e2e

package e2e

import (
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestPingsAndChangesOutlastAnOutageOfTheSinkAndARollout(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	var isDown atomic.Bool
	var mu sync.Mutex
	var ticks, changes, bodies []string
	sink := unstartedSink(t, nil)
	sink.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		mu.Lock()
		defer mu.Unlock()
		switch verb, isChange := strings.CutPrefix(r.Header.Get("ce-type"), "dev.knative.apiserver.resource."); {
		case isDown.Load():
			w.WriteHeader(http.StatusInternalServerError)
		case isChange:
			changes, bodies = append(changes, verb+" "+r.Header.Get("ce-name")), append(bodies, string(body))
		default:
			ticks = append(ticks, r.Header.Get("ce-time"))
		}
	})
	sink.Start()
	seen := func(list *[]string) []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(*list)
	}

	s.kubectl("create", "serviceaccount", "watcher")
	s.apply(`{apiVersion: sources.knative.dev/v1, kind: PingSource, metadata: {name: a}, spec: {schedule: "* * * * * *", sink: {uri: %q}}}`, sink.URL)
	// The second selector takes in the source's own progress record, which must cause no event.
	s.apply(`{apiVersion: sources.knative.dev/v1, kind: ApiServerSource, metadata: {name: a}, spec: {serviceAccountName: watcher, mode: Resource,
		namespaceSelector: {matchExpressions: [{key: kubernetes.io/metadata.name, operator: In, values: [kube-system, %s]}]},
		resources: [{apiVersion: v1, kind: Secret, selector: {matchLabels: {watched: "true"}}},
		{apiVersion: v1, kind: Secret, selector: {matchLabels: {owner-name: a-apiserversource}}}], filters: [{not: {suffix: {name: -config}}}], sink: {uri: %q}}}`, s.name, sink.URL)
	s.awaitCondition("apiserversource/a", "SufficientPermissions", "False")
	s.kubectl("create", "role", "watcher", "--verb=list,watch", "--resource=secrets")
	s.kubectl("create", "rolebinding", "watcher", "--role=watcher", "--group=system:serviceaccounts:"+s.name)
	s.awaitReady("pingsource/a", "apiserversource/a")
	assert.Equal(t, s.name, s.field("apiserversource/a", ".status.namespaces[*]"))
	eventually(t, "a tick", func() bool { return len(seen(&ticks)) > 0 })

	isDown.Store(true)
	const secret = `{apiVersion: v1, kind: Secret, metadata: {name: key, labels: {watched: "true"}}, stringData: {password: %s}}`
	s.apply(secret, "swordfish")
	s.apply(secret, "marlin")
	assert.Contains(t, s.awaitCondition("pingsource/a", "Ready", "False"), "the sink answered 500")
	assert.Contains(t, s.awaitCondition("apiserversource/a", "Ready", "False"), "the sink answered 500")

	systemSpace(t).kubectl("rollout", "restart", "deployment/pingsource-adapter")
	s.kubectl("rollout", "restart", "deployment/a-apiserversource")
	s.kubectl("delete", "secret/key")
	s.kubectl("rollout", "status", "deployment/a-apiserversource")
	systemSpace(t).kubectl("rollout", "status", "deployment/pingsource-adapter")
	isDown.Store(false)
	first, err := time.Parse(time.RFC3339, slices.Min(seen(&ticks)))
	require.NoError(t, err)
	var due []string
	for tick := first; tick.Before(time.Now()); tick = tick.Add(time.Second) {
		due = append(due, tick.Format(time.RFC3339))
	}
	// A tick may overtake one that is slow.
	arrived := func() []string {
		return slices.DeleteFunc(slices.Sorted(slices.Values(seen(&ticks))), func(tick string) bool { return tick > due[len(due)-1] })
	}
	eventually(t, "both to catch up", func() bool { return len(seen(&changes)) >= 3 && len(arrived()) >= len(due) })
	s.awaitReady("pingsource/a", "apiserversource/a")

	assert.Equal(t, due, arrived())
	assert.Equal(t, []string{"add key", "update key", "delete key"}, seen(&changes))
	assert.NotRegexp(t, `swordfish|"data"`, fmt.Sprint(seen(&bodies)))
}
