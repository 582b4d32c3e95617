package resource

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/test/standin/kubeapi"
)

// expect reads events, each written as its type, name and size, and the old size if there is one.
func expect(t *testing.T, sink *sourcetest.Sink, want ...string) {
	t.Helper()
	for _, summary := range want {
		var event struct {
			Type          string
			Body, OldBody *kubeapi.Widget
		}
		require.NoError(t, json.Unmarshal(sink.Next().Payload, &event))
		got := fmt.Sprintf("%s %s %d", event.Type, event.Body.Name, event.Body.Size)
		if event.OldBody != nil {
			got += fmt.Sprintf(" was %d", event.OldBody.Size)
		}
		require.Equal(t, summary, got)
	}
}

func filtered(filter eventsv1alpha1.ResourceFilter) func(*eventsv1alpha1.ResourceSource) {
	return func(spec *eventsv1alpha1.ResourceSource) { spec.Filter = &filter }
}

func createdAt(moment time.Time) func(*kubeapi.Widget) {
	return func(w *kubeapi.Widget) { w.CreationTimestamp = metav1.NewTime(moment) }
}

var longAgo = time.Date(2020, time.January, 1, 0, 0, 0, 0, time.UTC)

func TestAnEventHoldsTheObjectAndHasTheSameKeyInEveryPod(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("a", 1<<53+1, createdAt(longAgo))
	sink := sourcetest.Start(t, newListener(t, api, nil))
	event := sink.Next()
	assert.JSONEq(t, `{"type": "ADD", "group": "example.com", "version": "v1", "resource": "widgets", "metadata": {"team": "a"}, "oldBody": null,
		"body": {"apiVersion": "example.com/v1", "kind": "Widget", "size": 9007199254740993,
			"metadata": {"name": "a", "uid": "uid2", "resourceVersion": "2", "creationTimestamp": "2020-01-01T00:00:00Z"}}}`, string(event.Payload))
	assert.Contains(t, string(event.Payload), "9007199254740993")
	assert.Equal(t, "uid2/2/ADD", event.Key)
	assert.Equal(t, "ADD of widgets.example.com a at resourceVersion 2", event.Origin())
	assert.Equal(t, event.Key, sourcetest.Start(t, newListener(t, api, nil)).Next().Key)
	api.Put("a", 2)
	assert.Equal(t, "uid2/3/UPDATE", sink.Next().Key)
}

func TestAllPagesAreListedAndThenChangesFollow(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		api.Put(name, 1)
	}
	sink := sourcetest.Start(t, newListener(t, api, nil))
	sink.AwaitConnected()
	api.Put("a", 2)
	api.Remove("a")
	expect(t, sink, "ADD a 1", "ADD b 1", "ADD c 1", "ADD d 1", "ADD e 1", "UPDATE a 2 was 1", "DELETE a 2")
}

func TestEveryChangeDuringAnOutageArrivesInOrderWithoutAnotherList(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	sink := sourcetest.Start(t, newListener(t, api, nil))
	sink.AwaitConnected()
	sink.Block()
	api.Put("a", 1)
	sink.AwaitBlocked()
	api.Put("a", 2)
	sink.Refuse()
	_ = sink.AwaitFailure(sourcetest.ErrRefused.Error())
	api.Put("a", 3)
	api.Remove("a")
	sink.Unblock()
	expect(t, sink, "ADD a 1", "UPDATE a 2 was 1", "UPDATE a 3 was 2", "DELETE a 3")
	assert.Equal(t, 1, api.Lists())
}

func TestWhenHistoryIsGoneTheDifferenceIsEmitted(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	for _, name := range []string{"changed", "removed", "replaced", "same"} {
		api.Put(name, 1)
	}
	listener := newListener(t, api, nil)
	sink := sourcetest.Start(t, listener)
	sink.AwaitConnected()
	sink.Stop()

	api.Put("changed", 2)
	api.Put("changed", 3)
	api.Put("new", 1)
	api.Put("removed", 2)
	api.Remove("removed")
	api.Remove("replaced")
	api.Put("replaced", 2)
	api.Compact()
	sink = sourcetest.Start(t, listener)
	expect(t, sink, "UPDATE changed 3 was 1", "ADD new 1", "DELETE replaced 1", "ADD replaced 2", "DELETE removed 1")
	api.Put("same", 2)
	expect(t, sink, "UPDATE same 2 was 1")
}

func TestOnlyBodiesThatALaterEventNeedsAreKept(t *testing.T) {
	t.Parallel()
	for eventType, want := range map[string][]string{added: nil, deleted: {"/my-big"}, updated: {"/my-big", "/my-small"}} {
		api := kubeapi.New()
		api.Put("my-big", 9)
		api.Put("my-small", 1)
		api.Put("other", 9)
		l := newListener(t, api, func(spec *eventsv1alpha1.ResourceSource) {
			spec.EventTypes = []string{eventType}
			spec.Filter = &eventsv1alpha1.ResourceFilter{Prefix: "my-", Fields: []eventsv1alpha1.Selector{{Key: "size", Value: "9"}}}
		})
		sink := sourcetest.Start(t, l)
		sink.AwaitConnected()
		sink.Stop()
		var kept []string
		for name, known := range l.(*listener).known {
			if known.body != nil {
				kept = append(kept, name)
			}
		}
		assert.ElementsMatch(t, want, kept, eventType)
		assert.Equal(t, eventType == added, len(sink.Events()) == 1, eventType)
	}
}

func TestFiltersChooseObjects(t *testing.T) {
	t.Parallel()
	type selectors = []eventsv1alpha1.Selector
	for name, filter := range map[string]eventsv1alpha1.ResourceFilter{
		"prefix":                 {Prefix: "ye"},
		"createdBy":              {CreatedBy: metav1.NewTime(longAgo)},
		"label":                  {Labels: selectors{{Key: "app", Value: "shop"}}},
		"equality by default":    {Fields: selectors{{Key: "metadata.name", Value: "^y"}}},
		"a number":               {Fields: selectors{{Key: "size", Operation: "==", Value: "^42$"}}},
		"a boolean":              {Fields: selectors{{Key: "ready", Operation: "=", Value: "true"}}},
		"inequality":             {Fields: selectors{{Key: "size", Operation: "!=", Value: "7"}}},
		"an absent path":         {Fields: selectors{{Key: "ready", Operation: "!=", Value: "false"}}},
		"all fields have to fit": {Fields: selectors{{Key: "kind", Value: "Widget"}, {Key: "size", Value: "4"}}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api := kubeapi.New()
			api.Put("no", 7)
			api.Put("yes", 42, createdAt(longAgo), func(w *kubeapi.Widget) { w.Ready, w.Labels = true, map[string]string{"app": "shop"} })
			sink := sourcetest.Start(t, newListener(t, api, filtered(filter)))
			sink.AwaitConnected()
			api.Put("no", 77)
			api.Remove("no")
			api.Remove("yes")
			expect(t, sink, "ADD yes 42", "DELETE yes 42")
		})
	}
}

func TestAfterStartDropsOldObjectsButNotTheirChanges(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Put("old", 1, createdAt(longAgo))
	sink := sourcetest.Start(t, newListener(t, api, filtered(eventsv1alpha1.ResourceFilter{AfterStart: true})))
	sink.AwaitConnected()
	api.Put("new", 1)
	api.Put("old", 2, func(w *kubeapi.Widget) {
		w.ManagedFields = []metav1.ManagedFieldsEntry{{Operation: metav1.ManagedFieldsOperationApply, Time: new(metav1.Now())}}
	})
	api.Remove("old")
	expect(t, sink, "ADD new 1", "UPDATE old 2 was 1", "DELETE old 2")
}

func TestARefusalSaysWhatToDo(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		verb            string
		status          int
		namespace, want string
	}{
		{"list", http.StatusForbidden, "ns", `"list" on widgets.example.com in namespace ns`},
		{"list", http.StatusForbidden, "", `"list" on widgets.example.com in a ClusterRole`},
		{"watch", http.StatusForbidden, "ns", `"watch" on widgets.example.com in namespace ns`},
		{"list", http.StatusNotFound, "ns", "no such resource in version v1"},
		{"watch", http.StatusGone, "ns", "watch widgets.example.com"},
	} {
		api := kubeapi.New()
		api.Refuse = map[string]int{c.verb: c.status}
		sink := sourcetest.Start(t, newListener(t, api, func(spec *eventsv1alpha1.ResourceSource) { spec.Namespace = c.namespace }))
		require.ErrorContains(t, sink.AwaitFailure("widgets"), c.want)
		sink.Stop()
	}
}

func TestAWatchThatEndsAtOnceIsAFailure(t *testing.T) {
	t.Parallel()
	api := kubeapi.New()
	api.Refuse = map[string]int{"watch": http.StatusOK}
	assert.ErrorContains(t, sourcetest.Start(t, newListener(t, api, nil)).AwaitFailure("watch"), "ended at once")
}
