// Package owned applies objects through library-go's resourceapply, with getters that read our
// caches and refuse what is not ours. So a converged apply makes no request, and none takes over
// someone else's object.
package owned

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// ForeignError is an object that has the name we need and is not ours.
type ForeignError struct{ Kind, Namespace, Name string }

func (e *ForeignError) Error() string {
	return fmt.Sprintf("%s %s/%s exists and belongs to someone else, so it is neither changed nor used; rename or delete it",
		e.Kind, e.Namespace, e.Name)
}

// IsOurs reports whether existing is an earlier form of required: it has the same controller or,
// where required has none, no controller and the operator's label.
func IsOurs(existing, required metav1.Object) bool {
	has, wants := metav1.GetControllerOfNoCopy(existing), metav1.GetControllerOfNoCopy(required)
	if wants == nil {
		return has == nil && names.IsManaged(existing.GetLabels())
	}
	return has != nil && has.UID == wants.UID
}

// writer is the part of a typed client that deals with single objects.
type writer[T watch.Object] interface {
	Get(ctx context.Context, name string, options metav1.GetOptions) (T, error)
	Create(ctx context.Context, object T, options metav1.CreateOptions) (T, error)
	Update(ctx context.Context, object T, options metav1.UpdateOptions) (T, error)
	Delete(ctx context.Context, name string, options metav1.DeleteOptions) error
}

// Kind applies and deletes objects of one kind.
type Kind[T watch.Object] struct {
	*watch.Cache[T]

	name   string
	client func(namespace string) writer[T]
	apply  func(ctx context.Context, g *getter[T]) (T, error)
}

func newKind[T watch.Object, Client writer[T]](name string, cache *watch.Cache[T], client func(string) Client, apply func(context.Context, *getter[T]) (T, error)) Kind[T] {
	return Kind[T]{Cache: cache, name: name, apply: apply, client: func(namespace string) writer[T] { return client(namespace) }}
}

// Editor is a Kind without Apply.
type Editor[T watch.Object] interface {
	Find(ctx context.Context, required T) (existing T, exists bool, err error)
	Edit(ctx context.Context, base T, edit func(T) error) (T, error)
	Remove(ctx context.Context, required T) error
}

// Apply creates or updates an object.
func (k Kind[T]) Apply(ctx context.Context, required T) (actual T, created bool, err error) {
	g := &getter[T]{kind: k, required: required}
	g.existing, g.exists = k.Get(ctx, required.GetNamespace(), required.GetName())
	actual, err = k.apply(ctx, g)
	if _, taken := errors.AsType[*ForeignError](err); taken && !g.exists && metav1.GetControllerOfNoCopy(required) != nil {
		// It may be ours, and missing from the cache because someone removed its label.
		g.existing, g.exists, _ = k.Find(ctx, required)
		if g.exists {
			actual, err = k.apply(ctx, g)
		}
	}
	if err != nil {
		var none T
		return none, false, err
	}
	return actual, !g.exists, nil
}

// Update is Apply for a required object that follows from the existing one, and so must not be created if that has just gone.
func (k Kind[T]) Update(ctx context.Context, existing, required T) (T, error) {
	return k.apply(ctx, &getter[T]{kind: k, required: required, existing: existing, exists: true})
}

// ApplyIf applies an object while it is wanted, and otherwise removes it.
func (k Kind[T]) ApplyIf(ctx context.Context, wanted bool, required T) error {
	if !wanted {
		return k.Remove(ctx, required)
	}
	_, _, err := k.Apply(ctx, required)
	return err
}

// Find returns the object that Apply would update. It asks the API server for one that the cache lacks.
func (k Kind[T]) Find(ctx context.Context, required T) (existing T, exists bool, err error) {
	var none T
	existing, exists = k.Get(ctx, required.GetNamespace(), required.GetName())
	if !exists {
		existing, err = k.client(required.GetNamespace()).Get(ctx, required.GetName(), metav1.GetOptions{})
	}
	switch {
	case apierrors.IsNotFound(err):
		return none, false, nil
	case err != nil:
		return none, false, err
	case !IsOurs(existing, required):
		return none, false, k.foreign(required)
	}
	return existing, true, nil
}

// Edit is Apply for an object whose content follows from what it holds already. base supplies
// the metadata, and what a new object starts from. edit changes a copy.
func (k Kind[T]) Edit(ctx context.Context, base T, edit func(T) error) (T, error) {
	existing, exists, err := k.Find(ctx, base)
	if err != nil {
		return existing, err
	}
	if !exists {
		existing = base
	}
	next, _ := existing.DeepCopyObject().(T)
	next.SetLabels(labels.Merge(next.GetLabels(), base.GetLabels()))
	if err := edit(next); err != nil {
		return existing, err
	}
	g := getter[T]{kind: k, required: base}
	switch {
	case !exists:
		return g.Create(ctx, next, metav1.CreateOptions{})
	case equality.Semantic.DeepEqual(existing, next):
		return existing, nil
	}
	return g.Update(ctx, next, metav1.UpdateOptions{})
}

func (k Kind[T]) foreign(required T) error {
	return &ForeignError{Kind: k.name, Namespace: required.GetNamespace(), Name: required.GetName()}
}

// Remove deletes the object that Apply would update, if there is one.
func (k Kind[T]) Remove(ctx context.Context, required T) error {
	existing, exists := k.Get(ctx, required.GetNamespace(), required.GetName())
	if !exists || !IsOurs(existing, required) {
		return nil
	}
	return Delete(ctx, k.client(existing.GetNamespace()), k.name+" "+existing.GetNamespace(), existing, nil)
}

// Deleter is the part of a typed client that Delete needs.
type Deleter interface {
	Delete(ctx context.Context, name string, options metav1.DeleteOptions) error
}

// Delete deletes an object, unless it is going or gone. It leaves a successor of the same name alone.
// An error has the object's name after prefix. policy may be nil.
func Delete(ctx context.Context, client Deleter, prefix string, object metav1.Object, policy *metav1.DeletionPropagation) error {
	if object.GetDeletionTimestamp() != nil {
		return nil
	}
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(object.GetUID())), PropagationPolicy: policy}
	if err := client.Delete(ctx, object.GetName(), options); !IsDeleted(err) {
		return fmt.Errorf("delete %s/%s: %w", prefix, object.GetName(), err)
	}
	return nil
}

// IsDeleted reports whether a deletion with preconditions needs no retry. An object that is gone or has changed wakes its readers.
func IsDeleted(err error) bool {
	return err == nil || apierrors.IsNotFound(err) || apierrors.IsConflict(err)
}

// getter stands in for a typed client during one apply.
type getter[T watch.Object] struct {
	kind               Kind[T]
	required, existing T
	exists             bool
}

func (g *getter[T]) Get(_ context.Context, name string, _ metav1.GetOptions) (T, error) {
	var none T
	switch {
	case !g.exists:
		return none, apierrors.NewNotFound(schema.GroupResource{Resource: g.kind.name}, name)
	case !IsOurs(g.existing, g.required):
		return none, g.kind.foreign(g.required)
	}
	return g.existing, nil
}

func (g *getter[T]) Create(ctx context.Context, object T, options metav1.CreateOptions) (T, error) {
	created, err := g.kind.client(object.GetNamespace()).Create(ctx, object, options)
	// The cache holds all that is ours, our latest writes included.
	if apierrors.IsAlreadyExists(err) {
		return created, g.kind.foreign(g.required)
	}
	return g.kind.Record(created, err)
}

func (g *getter[T]) Update(ctx context.Context, object T, options metav1.UpdateOptions) (T, error) {
	return g.kind.Record(g.kind.client(object.GetNamespace()).Update(ctx, object, options))
}
