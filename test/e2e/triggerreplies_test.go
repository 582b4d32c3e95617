//go:build e2e

package e2e

import (
	"maps"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRepliesPassTheFiltersAndALoopEndsAtTheDeadLetterSink(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	replying := func(id, eventType string) *sink {
		return newSink(t, func(w http.ResponseWriter, _ *http.Request) {
			maps.Copy(w.Header(), http.Header{"Ce-Specversion": {"1.0"}, "Ce-Id": {id}, "Ce-Source": {"/e2e"}, "Ce-Type": {eventType}})
		})
	}
	first, echo, letters := replying("reply", "loop.start"), replying("echo", "loop.again"), newSink(t, nil)
	s.apply(`{apiVersion: eventing.knative.dev/v1, kind: Broker, metadata: {name: b}, spec: {delivery: {deadLetterSink: {uri: %q}}}}`, letters.URL)
	const trigger = `{apiVersion: eventing.knative.dev/v1, kind: Trigger, metadata: {name: %s}, spec: {broker: b, filters: [%s], subscriber: {uri: %q}}}`
	s.apply(trigger, "first", `{cesql: "type = 'test' AND id > 10"}`, first.URL)
	s.apply(trigger, "echo", `{any: [{prefix: {type: loop.}}, {not: {exact: {source: /e2e}}}]}`, echo.URL)
	s.awaitReady("broker/b", "trigger/first", "trigger/echo")

	require.Equal(t, accepted, send(t, s.address("broker/b"), "10"))
	require.Equal(t, accepted, send(t, s.address("broker/b"), "11"))
	assert.Equal(t, []int{0, 1}, []int{first.count("10"), first.count("11")})
	assert.Equal(t, []int{1, 253, 1}, []int{echo.count("reply"), echo.count("echo"), letters.count("echo")})
}
