package object

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

var conflictBackoff = wait.Backoff{Steps: 15, Duration: 10 * time.Millisecond, Factor: 1.5, Jitter: 1}

// Target is the place of one object. Its errors are fit for status, and apierrors can still tell their reasons.
type Target struct {
	client          *Client
	api             dynamic.ResourceInterface
	resource        schema.GroupResource
	namespace, name string
}

// Locate finds the place of a named object, and gives the object the namespace of that place.
func (c *Client) Locate(ctx context.Context, object *unstructured.Unstructured) (*Target, error) {
	name := object.GetName()
	if name == "" {
		return nil, trigger.Rejected(errors.New("the object needs metadata.name"))
	}
	if len(rest.IsValidPathSegmentName(name)) > 0 {
		return nil, trigger.Rejected(errors.New("metadata.name is not valid: it is a dot or two, or has a slash or a percent sign"))
	}
	served, err := c.discover(ctx, object.GetAPIVersion(), object.GetKind())
	if err != nil {
		return nil, err
	}
	var namespace string
	if served.Namespaced {
		namespace = cmp.Or(object.GetNamespace(), c.env.Namespace)
		if len(validation.IsDNS1123Label(namespace)) > 0 {
			return nil, trigger.Rejected(errors.New("metadata.namespace is not valid: it must be up to 63 lower-case letters, digits and inner dashes"))
		}
	}
	object.SetKind(served.Kind)
	object.SetNamespace(namespace)
	resource := schema.GroupVersionResource{Group: served.Group, Version: served.Version, Resource: served.Name}
	return &Target{c, dynamic.New(c.rest).Resource(resource).Namespace(namespace), resource.GroupResource(), namespace, name}, nil
}

// Get reads the object.
func (t *Target) Get(ctx context.Context) (*unstructured.Unstructured, error) {
	object, err := t.api.Get(ctx, t.name, metav1.GetOptions{})
	return object, t.explain("get", err)
}

// Create creates the object as it is.
func (t *Target) Create(ctx context.Context, object *unstructured.Unstructured) error {
	_, err := t.api.Create(ctx, object, metav1.CreateOptions{})
	return t.explain("create", err)
}

// Update replaces the object.
func (t *Target) Update(ctx context.Context, object *unstructured.Unstructured) error {
	if object.GetName() != t.name || object.GetNamespace() != t.namespace {
		return trigger.Rejected(errors.New("parameters must not change the name or namespace of a stored object; choose it with the trigger's own parameters"))
	}
	_, err := t.api.Update(ctx, object, metav1.UpdateOptions{})
	return t.explain("update", err)
}

// Patch patches the object.
func (t *Target) Patch(ctx context.Context, strategy types.PatchType, patch []byte) error {
	var options metav1.PatchOptions
	if strategy == types.ApplyYAMLPatchType {
		// With one manager for all, a trigger would remove the fields that another has applied.
		options.FieldManager = fmt.Sprintf("millrace-%.63s-%s", t.client.env.Sensor, t.client.digest())
		options.Force = new(true)
	}
	_, err := t.api.Patch(ctx, t.name, strategy, patch, options)
	return t.explain("patch", err)
}

// Delete deletes the object, if it exists.
func (t *Target) Delete(ctx context.Context) error {
	if err := t.api.Delete(ctx, t.name, metav1.DeleteOptions{}); !apierrors.IsNotFound(err) {
		return t.explain("delete", err)
	}
	return nil
}

// Write repeats a write while it loses races with other writers, and then applies the policy.
func (t *Target) Write(ctx context.Context, firing *trigger.Firing, write func() error) error {
	return t.writeAndAwait(ctx, firing, func() error {
		// retry.OnError does not fit: it reports no error for a request that timed out.
		for waits := conflictBackoff; ; time.Sleep(waits.Step()) {
			err := write()
			if lostRace := apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err); !lostRace || waits.Steps == 1 {
				return err
			}
		}
	})
}
