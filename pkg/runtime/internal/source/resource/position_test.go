package resource

import (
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

func TestAPositionThatIsTooOldIsCountedAndAllIsListed(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("a", 1)
	api.Put("a", 2)
	api.Compact()
	sink := resume(t, newListener(t, api, nil), "2 0")
	expect(t, sink, "ADD a 2")
	assert.ErrorContains(t, sink.AwaitSkipped(1)[0], "resourceVersion 2")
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
