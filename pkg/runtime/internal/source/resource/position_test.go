package resource

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
)

func resume(t *testing.T, listener source.Listener, position string) *sourcetest.Sink {
	listener.(source.Resumer).Resume(position)
	return sourcetest.Start(t, listener)
}

func TestAnExpiredPositionGivesTheNetChanges(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	for _, name := range []string{"changed", "removed", "replaced", "same"} {
		api.Put(name, 1, createdAt(longAgo))
	}
	afterStart := filtered(eventsv1alpha1.ResourceFilter{AfterStart: true})
	first := sourcetest.Start(t, newListener(t, api, afterStart))
	first.AwaitConnected()
	first.Stop()
	api.Put("changed", 2)
	api.Put("changed", 3)
	api.Put("new", 1)
	api.Remove("removed")
	api.Remove("replaced")
	api.Put("replaced", 2)
	api.Compact()

	second := first.HandOver(newListener(t, api, afterStart))
	expect(t, second, "UPDATE changed 3 was 1", "ADD new 1", "DELETE replaced 1", "ADD replaced 2", "DELETE removed 1")
	second.AwaitConnected()
	second.Stop()
	assert.Empty(t, second.Skipped())
	api.Put("same", 2)
	api.Compact()
	expect(t, second.HandOver(newListener(t, api, afterStart)), "UPDATE same 2 was 1")
}

// stopAfter refuses all events but the first few.
type stopAfter struct {
	source.Sink
	source.Listener

	events int
}

func (s *stopAfter) Listen(ctx context.Context, sink source.Sink) error {
	s.Sink = sink
	return s.Listener.Listen(ctx, s)
}

func (s *stopAfter) Emit(ctx context.Context, event source.Event) error {
	if s.events--; s.events < 0 {
		return sourcetest.ErrRefused
	}
	return s.Sink.Emit(ctx, event)
}

func TestAHandoverDuringTheFirstListRepeatsNothing(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	for _, name := range []string{"a", "b", "c"} {
		api.Put(name, 1)
	}
	first := sourcetest.Start(t, &stopAfter{Listener: newListener(t, api, nil), events: 2})
	_ = first.AwaitFailure(sourcetest.ErrRefused.Error())
	expect(t, first.HandOver(newListener(t, api, nil)), "ADD c 1")
}

func TestAnExpiredPositionWithoutEntriesIsCountedAndSparesWhatIsUnchanged(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("a", 1)
	api.Put("b", 1)
	api.Put("b", 2)
	api.Compact()
	sink := resume(t, newListener(t, api, nil), "3 0")
	expect(t, sink, "ADD b 2")
	assert.ErrorContains(t, sink.AwaitSkipped(1)[0], "resourceVersion 3")
}

func TestTheValuesOfASecretAreNotStored(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	l := newListener(t, api, func(spec *eventsv1alpha1.ResourceSource) { spec.Group, spec.Resource = "", "secrets" }).(*listener)
	sink := sourcetest.Start(t, l)
	sink.Stop()
	body := []byte(`{"data":{"key":"hunter2"},"metadata":{"annotations":{"last-applied":"hunter2"},"name":"a"}}`)
	l.remember(sink, "ns/a", object{"uid", "1", body})
	assert.Equal(t, "uid 1\n"+`{"metadata":{"name":"a"}}`, string(sink.Kept()["ns/a"]))
	assert.Equal(t, body, l.known["ns/a"].body)
}

func TestAfterStartCountsFromTheFirstPod(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("old", 1, createdAt(longAgo.Add(-time.Second)))
	api.Put("in-the-gap", 1, createdAt(longAgo))
	listener := newListener(t, api, filtered(eventsv1alpha1.ResourceFilter{AfterStart: true}))
	expect(t, resume(t, listener, fmt.Sprint("1 ", longAgo.Unix())), "ADD in-the-gap 1")
}

func TestAnotherPodsPositionReplacesWhatThisOneKnew(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("a", 1)
	listener := newListener(t, api, nil)
	first := resume(t, listener, "")
	first.AwaitConnected()
	first.Stop()
	api.Put("a", 2)
	second := resume(t, newListener(t, api, nil), first.Position())
	expect(t, second, "UPDATE a 2 was 1")
	second.Stop()
	api.Put("a", 3)
	expect(t, resume(t, listener, second.Position()), "UPDATE a 3 was 2")
}
