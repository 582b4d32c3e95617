//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// echo replies with the event's id.
func echo(w http.ResponseWriter, r *http.Request) {
	for _, header := range []string{"Ce-Id", "Ce-Specversion", "Ce-Source", "Ce-Type"} {
		w.Header().Set(header, r.Header.Get(header))
	}
}

// gatedEcho answers nothing until it is opened.
func gatedEcho(t *testing.T) (_ *sink, open func()) {
	t.Helper()
	opened := make(chan struct{})
	return newSink(t, func(w http.ResponseWriter, r *http.Request) {
		select {
		case <-opened:
			echo(w, r)
		case <-r.Context().Done():
			panic(http.ErrAbortHandler)
		}
	}), func() { close(opened) }
}

// flow applies a Sequence or a Parallel named f, and returns its address once it is Ready.
func (s space) flow(kind, annotations, spec string, args ...any) string {
	s.t.Helper()
	s.apply(`{apiVersion: flows.knative.dev/v1, kind: %s, metadata: {name: f, annotations: {%s}}, spec: {%s}}`, kind, annotations, fmt.Sprintf(spec, args...))
	s.awaitCurrent(kind + "/f")
	return s.address(kind + "/f")
}

func TestEditsOfFlowsInMemoryUnderTrafficLoseNothing(t *testing.T) {
	t.Parallel()
	s, first, second, added := newSpace(t), newSink(t, echo), newSink(t, echo), newSink(t, echo)
	kept, removed := newSink(t, nil), newSink(t, nil)
	const toParallel = `reply: {ref: {apiVersion: flows.knative.dev/v1, kind: Parallel, name: f}}`
	s.flow("Parallel", "", `branches: [{subscriber: {uri: %q}}, {filter: {uri: %q}, subscriber: {uri: %q}}]`, removed.URL, first.URL, kept.URL)
	traffic := startLoadAt(t, s.flow("Sequence", "", `steps: [{uri: %q}, {uri: %q}], `+toParallel, first.URL, second.URL), 20)

	s.flow("Sequence", "", `steps: [{uri: %q}, {uri: %q}, {uri: %q}], `+toParallel, first.URL, added.URL, second.URL)
	s.flow("Parallel", "", `branches: [{filter: {uri: %q}, subscriber: {uri: %q}}]`, first.URL, kept.URL)
	s.awaitGone("sub/f-kn-parallel-filter-0")
	address := s.flow("Sequence", "", `steps: [{uri: %q}, {uri: %q}], `+toParallel, first.URL, added.URL)
	assert.Empty(t, traffic.finish(t, kept))

	require.Equal(t, accepted, send(t, address, "last"))
	assert.Equal(t, []int{1, 0, 1}, []int{added.count("last"), second.count("last"), kept.count("last")})
}

// removeFromDurableFlows removes a step and a branch that have a backlog, and waits until both have had it.
func removeFromDurableFlows(t *testing.T) space {
	t.Helper()
	const durable = busAnnotation + ": default, millrace.dev/max-length-bytes: 10Mi"
	s, first, end, kept, removed := newSpace(t), newSink(t, echo), newSink(t, nil), newSink(t, nil), newSink(t, nil)
	slow, open := gatedEcho(t)
	s.object("EventBus", "default", oneBus)
	sequence := s.flow("Sequence", durable, `steps: [{uri: %q}, {uri: %q}], reply: {uri: %q}`, first.URL, slow.URL, end.URL)
	parallel := s.flow("Parallel", durable, `branches: [{filter: {uri: %q}, subscriber: {uri: %q}}, {subscriber: {uri: %q}}]`, slow.URL, removed.URL, kept.URL)
	require.Equal(t, accepted, send(t, parallel, "early"))
	traffic, ongoing := startLoadAt(t, sequence, 20), startLoadAt(t, parallel, 20)

	s.flow("Parallel", durable, `branches: [{subscriber: {uri: %q}}]`, kept.URL)
	s.flow("Sequence", durable, `steps: [{uri: %q}], reply: {uri: %q}`, first.URL, end.URL)
	eventually(t, "the branch to be kept for its backlog", func() bool { return strings.Contains(s.condition("parallel/f", "Drained"), "gives up") })
	open()
	traffic.finishStored(t, end)
	s.awaitGone("sub/f-kn-parallel-filter-0")
	ongoing.finishStored(t, kept)
	assert.Positive(t, removed.count("early"))
	return s
}

func TestWhatIsRemovedFromADurableFlowStillGetsItsBacklog(t *testing.T) {
	t.Parallel()
	removeFromDurableFlows(t)
}
