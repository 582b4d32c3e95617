package operatortest

import (
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strconv"
	"sync"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
)

// api gives the fake clientsets the habits of an API server that controllers depend on:
// UIDs, resource versions and conflicts, generations, the status subresource, and finalizers.
type api struct {
	mu       sync.Mutex
	version  int
	requests []string
	refuse   func(request string) error
	// mirror sees each stored or deleted object, for the client that shows only metadata.
	mirror func(resource schema.GroupVersionResource, object *unstructured.Unstructured, deleted bool)
}

func (a *api) serve(client *clienttesting.Fake, tracker clienttesting.ObjectTracker) {
	client.PrependReactor("*", "*", a.reactor(a.serveWatches(client, tracker)))
}

func (a *api) reactor(tracker *journal) clienttesting.ReactionFunc {
	return func(action clienttesting.Action) (bool, runtime.Object, error) {
		if action.GetVerb() == "list" {
			return false, nil, nil
		}
		a.mu.Lock()
		defer a.mu.Unlock()
		request := action.GetVerb() + " " + action.GetResource().Resource
		if action.GetSubresource() != "" {
			request += "/" + action.GetSubresource()
		}
		request += " " + action.GetNamespace() + "/" + nameOf(action)
		a.requests = append(a.requests, request)
		if a.refuse != nil {
			if err := a.refuse(request); err != nil {
				return true, nil, err
			}
		}
		if action.GetVerb() == "get" || action.GetVerb() == "delete-collection" {
			return action.GetVerb() != "get", nil, nil
		}
		object, err := a.write(tracker, action)
		return true, object, err
	}
}

func nameOf(action clienttesting.Action) string {
	if named, ok := action.(interface{ GetName() string }); ok && named.GetName() != "" {
		return named.GetName()
	}
	if carrying, ok := action.(interface{ GetObject() runtime.Object }); ok {
		return loose(carrying.GetObject()).GetName()
	}
	return ""
}

func (a *api) write(tracker *journal, action clienttesting.Action) (runtime.Object, error) {
	resource, name := action.GetResource(), nameOf(action)
	stored, err := tracker.Get(resource, action.GetNamespace(), name)
	if create, ok := action.(clienttesting.CreateActionImpl); ok {
		if err == nil {
			return nil, apierrors.NewAlreadyExists(resource.GroupResource(), name)
		}
		if len(create.CreateOptions.DryRun) > 0 {
			return create.Object, nil
		}
		next := loose(create.Object)
		next.SetNamespace(action.GetNamespace())
		next.SetUID(types.UID(fmt.Sprint("uid-", a.version)))
		next.SetGeneration(1)
		if resource.Resource == "pods" {
			next.SetCreationTimestamp(metav1.Now())
		}
		return a.store(tracker, resource, next, create.Object)
	}
	if err != nil {
		return nil, err
	}

	old := loose(stored)
	next, err := change(old, action)
	if err != nil {
		return nil, err
	}
	if version := next.GetResourceVersion(); version != "" && version != old.GetResourceVersion() || next.GetUID() != "" && next.GetUID() != old.GetUID() {
		return nil, apierrors.NewConflict(resource.GroupResource(), name, errors.New("the object has been modified"))
	}
	next.SetUID(old.GetUID())
	next.SetResourceVersion(old.GetResourceVersion())
	next.SetGeneration(old.GetGeneration())
	if reflect.DeepEqual(old, next) {
		return stored, nil
	}
	if !reflect.DeepEqual(old.Object["spec"], next.Object["spec"]) ||
		resource.Resource == "deployments" && !reflect.DeepEqual(old.GetAnnotations(), next.GetAnnotations()) {
		next.SetGeneration(old.GetGeneration() + 1)
	}
	return a.store(tracker, resource, next, stored)
}

// change returns what an update, a patch or a delete makes of an object.
func change(old *unstructured.Unstructured, action clienttesting.Action) (*unstructured.Unstructured, error) {
	next := old.DeepCopy()
	switch action := action.(type) {
	case clienttesting.UpdateActionImpl:
		sent := loose(action.Object)
		if action.Subresource == "status" {
			next.Object["status"] = sent.Object["status"]
			next.SetResourceVersion(sent.GetResourceVersion())
			return next, nil
		}
		sent.Object["status"] = old.Object["status"]
		return sent, nil
	case clienttesting.PatchActionImpl:
		patched, err := applyPatch(mustJSON(old.Object), action)
		if err != nil {
			return nil, err
		}
		next.Object = nil
		return next, utiljson.Unmarshal(patched, &next.Object)
	case clienttesting.DeleteActionImpl:
		if conditions := action.DeleteOptions.Preconditions; conditions != nil {
			next.SetUID(ptr.Deref(conditions.UID, ""))
			next.SetResourceVersion(ptr.Deref(conditions.ResourceVersion, ""))
		}
		next.SetDeletionTimestamp(new(metav1.Now()))
	}
	return next, nil
}

func applyPatch(document []byte, action clienttesting.PatchActionImpl) ([]byte, error) {
	if action.PatchType != types.JSONPatchType {
		return jsonpatch.MergePatch(document, action.Patch)
	}
	operations, err := jsonpatch.DecodePatch(action.Patch)
	if err != nil {
		return nil, err
	}
	return operations.Apply(document)
}

func (a *api) store(tracker *journal, resource schema.GroupVersionResource, next *unstructured.Unstructured, like runtime.Object) (runtime.Object, error) {
	a.version++
	next.SetResourceVersion(strconv.Itoa(a.version))
	object, _ := reflect.New(reflect.TypeOf(like).Elem()).Interface().(runtime.Object)
	if err := json.Unmarshal(mustJSON(next.Object), object); err != nil {
		return nil, err
	}
	deleted := next.GetDeletionTimestamp() != nil && len(next.GetFinalizers()) == 0
	defer a.mirror(resource, next, deleted)
	// Also before a deletion, whose event then has the new version.
	if err := tracker.put(resource, next.GetNamespace(), object); err != nil || !deleted {
		return object, err
	}
	return object, tracker.remove(resource, next.GetNamespace(), next.GetName())
}

func loose(object runtime.Object) *unstructured.Unstructured {
	u := &unstructured.Unstructured{}
	if err := utiljson.Unmarshal(mustJSON(object), &u.Object); err != nil {
		panic(err)
	}
	return u
}

func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
