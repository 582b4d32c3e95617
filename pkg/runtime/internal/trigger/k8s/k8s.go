// Package k8s is the trigger that creates, changes or deletes a Kubernetes object.
package k8s

import (
	"cmp"
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/object"
)

type action struct{ *object.Client }

// New returns the action of a k8s trigger.
func New(env trigger.Env) (trigger.Action, error) {
	client, err := object.NewClient(env)
	if err != nil {
		return nil, err
	}
	return action{client}, nil
}

func (a action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	spec := attempt.Template.K8s
	operation := cmp.Or(spec.Operation, "create")
	live := spec.LiveObject && operation == "update"
	edit := attempt.EditObject
	if live {
		edit = nil
	}
	wanted, err := a.Read(spec.Source, edit)
	if err != nil {
		return err
	}
	if operation == "create" {
		return a.CreateOnce(ctx, attempt.Firing, wanted)
	}
	target, err := a.Locate(ctx, wanted)
	switch {
	case err != nil:
		return err
	case live:
		return target.Write(ctx, attempt.Firing, func() error { return target.EditOnce(ctx, attempt.Firing, attempt.EditObject) })
	case operation == "update":
		return target.Write(ctx, attempt.Firing, func() error { return update(ctx, target, wanted) })
	case operation == "patch":
		strategy := cmp.Or(types.PatchType(spec.PatchStrategy), types.MergePatchType)
		return target.Write(ctx, attempt.Firing, func() error { return patch(ctx, target, strategy, wanted) })
	case operation == "delete":
		return target.Delete(ctx)
	}
	return trigger.Rejected(errors.New("operation must be create, update, patch or delete"))
}

func update(ctx context.Context, target *object.Target, wanted *unstructured.Unstructured) error {
	stored, err := target.Get(ctx)
	if apierrors.IsNotFound(err) {
		return target.Create(ctx, wanted)
	}
	if err != nil {
		return err
	}
	overlay(stored.Object, wanted.Object)
	return target.Update(ctx, stored)
}

// overlay merges maps, and replaces all else.
func overlay(base, top map[string]any) {
	for key, value := range top {
		below, belowIsMap := base[key].(map[string]any)
		switch above, aboveIsMap := value.(map[string]any); {
		case belowIsMap && aboveIsMap:
			overlay(below, above)
		case value == nil:
			delete(base, key)
		default:
			base[key] = value
		}
	}
}

func patch(ctx context.Context, target *object.Target, strategy types.PatchType, wanted *unstructured.Unstructured) error {
	if strategy != types.MergePatchType && strategy != types.StrategicMergePatchType && strategy != types.ApplyYAMLPatchType {
		return trigger.Rejected(errors.New("patchStrategy must be the media type of a merge, strategic merge or apply patch"))
	}
	body, err := wanted.MarshalJSON()
	if err != nil {
		return err
	}
	err = target.Patch(ctx, strategy, body)
	if strategy == types.StrategicMergePatchType && apierrors.IsUnsupportedMediaType(err) {
		// A custom resource has no merge keys, and without them a strategic merge is a plain one.
		err = target.Patch(ctx, types.MergePatchType, body)
	}
	if apierrors.IsNotFound(err) {
		return target.Create(ctx, wanted)
	}
	return err
}
