package operatortest

import (
	"cmp"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	apiwatch "k8s.io/apimachinery/pkg/watch"
	clienttesting "k8s.io/client-go/testing"
)

// journal remembers writes, so that a watch begins where a list ended. The stock fake loses what is written in between.
// The api's lock guards it.
type journal struct {
	clienttesting.ObjectTracker

	api     *api
	entries []entry
}

type entry struct {
	apiwatch.Event

	resource  schema.GroupVersionResource
	namespace string
	version   int
}

// serveWatches answers a client's lists and watches, and returns the journal that writes must go through.
func (a *api) serveWatches(client *clienttesting.Fake, tracker clienttesting.ObjectTracker) *journal {
	j := &journal{ObjectTracker: tracker, api: a}
	client.PrependReactor("list", "*", j.list)
	client.PrependWatchReactor("*", j.watch)
	return j
}

// put creates or replaces an object.
func (j *journal) put(resource schema.GroupVersionResource, namespace string, object runtime.Object) error {
	change, err := apiwatch.Modified, j.Update(resource, object, namespace)
	if apierrors.IsNotFound(err) {
		change, err = apiwatch.Added, j.Create(resource, object, namespace)
	}
	if err == nil {
		j.record(change, resource, namespace, object)
	}
	return err
}

func (j *journal) remove(resource schema.GroupVersionResource, namespace, name string) error {
	object, err := j.Get(resource, namespace, name)
	if err != nil {
		return err
	}
	j.record(apiwatch.Deleted, resource, namespace, object)
	return j.Delete(resource, namespace, name)
}

func (j *journal) record(change apiwatch.EventType, resource schema.GroupVersionResource, namespace string, object runtime.Object) {
	j.entries = append(j.entries, entry{apiwatch.Event{Type: change, Object: object.DeepCopyObject()}, resource, namespace, j.api.version})
}

func (j *journal) list(action clienttesting.Action) (bool, runtime.Object, error) {
	j.api.mu.Lock()
	defer j.api.mu.Unlock()
	request, _ := action.(clienttesting.ListActionImpl)
	list, err := j.List(request.Resource, request.Kind, request.Namespace)
	if err != nil {
		return true, nil, err
	}
	return true, list, meta.NewAccessor().SetResourceVersion(list, strconv.Itoa(j.api.version))
}

func (j *journal) watch(action clienttesting.Action) (bool, apiwatch.Interface, error) {
	j.api.mu.Lock()
	defer j.api.mu.Unlock()
	request, _ := action.(clienttesting.WatchActionImpl)
	since, err := strconv.Atoi(cmp.Or(request.WatchRestrictions.ResourceVersion, strconv.Itoa(j.api.version)))
	if err != nil {
		return true, nil, err
	}
	opened, err := j.Watch(request.Resource, request.Namespace)
	if err != nil {
		return true, nil, err
	}
	events, _ := opened.(*apiwatch.RaceFreeFakeWatcher)
	for _, missed := range j.entries {
		if missed.version > since && missed.resource == request.Resource && (request.Namespace == "" || request.Namespace == missed.namespace) {
			events.Action(missed.Type, missed.Object.DeepCopyObject())
		}
	}
	return true, matching(events, request.WatchRestrictions.Labels), nil
}

// matching applies a label selector, which the stock fake does only for lists.
func matching(all apiwatch.Interface, selector labels.Selector) apiwatch.Interface {
	if selector.Empty() {
		return all
	}
	return drainOnStop{apiwatch.Filter(all, func(event apiwatch.Event) (apiwatch.Event, bool) {
		if selector.Matches(labels.Set(loose(event.Object).GetLabels())) {
			return event, true
		}
		// It may have matched before.
		return apiwatch.Event{Type: apiwatch.Deleted, Object: event.Object}, event.Type == apiwatch.Modified
	})}
}

// drainOnStop lets the filter's goroutine end when it holds an event that nobody will read.
type drainOnStop struct{ apiwatch.Interface }

func (d drainOnStop) Stop() {
	d.Interface.Stop()
	for range d.ResultChan() {
		continue
	}
}
