package object

import (
	"context"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const (
	// editsAnnotation lists the last firings whose edit must not be repeated.
	editsAnnotation = "millrace.dev/edits"
	// editsKept is twice the firings that a trigger runs at once.
	editsKept = 256
)

// EditOnce edits the stored object. An edit that would change its own result, as an append does, is noted on the object
// in the same write, so that a repeat of the firing leaves it out.
func (t *Target) EditOnce(ctx context.Context, firing *trigger.Firing, edit Edit) error {
	stored, err := t.Get(ctx)
	if err != nil {
		return err
	}
	mark, marks := t.client.digest(firing.Key), strings.Fields(stored.GetAnnotations()[editsAnnotation])
	if slices.Contains(marks, mark) {
		return nil
	}
	once, err := edited(stored, edit)
	if err != nil {
		return err
	}
	if twice, err := edited(once, edit); err != nil || !reflect.DeepEqual(once, twice) {
		marks = append(marks[max(0, len(marks)+1-editsKept):], mark)
		once.SetAnnotations(labels.Merge(once.GetAnnotations(), labels.Set{editsAnnotation: strings.Join(marks, " ")}))
	}
	return t.Update(ctx, once)
}

func edited(object *unstructured.Unstructured, edit Edit) (*unstructured.Unstructured, error) {
	data, err := object.MarshalJSON()
	if err != nil {
		return nil, err
	}
	return decode(data, edit)
}
