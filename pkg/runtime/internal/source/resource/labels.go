package resource

import (
	"cmp"
	"context"
	"encoding/json"
	"strconv"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
)

// The labels are tested here and not by the API server, which would report an object that starts or stops matching as
// created or deleted. Of an object that does not match, only the uid is kept, so its updates cost no write to the bus.

// unselected stands for the version of such an object.
const unselected = "-"

func (f *filter) selects(u *unstructured.Unstructured) bool {
	return (f.Labels == nil || f.Labels.Matches(labels.Set(u.GetLabels()))) && (f.keeps == nil || f.keeps(u))
}

// pageSize returns how many objects a list holds in memory at once. With labels it is smaller, since a pod that is
// sized for the few that match also receives all others, such as Helm's large Secrets.
func (f *filter) pageSize() int64 {
	if len(f.spec.Labels) > 0 {
		return 25
	}
	return 250
}

// objectOf returns what there is to know of an object.
func (l *listener) objectOf(u *unstructured.Unstructured) (object, error) {
	if !l.filter.selects(u) {
		return object{uid: string(u.GetUID()), version: unselected}, nil
	}
	if l.feed != nil && !l.feed.Bodies {
		return object{string(u.GetUID()), u.GetResourceVersion(), unknownBody}, nil
	}
	body, err := json.Marshal(u.Object)
	return object{string(u.GetUID()), u.GetResourceVersion(), body}, err
}

// bodyBefore reads an object as it was before its last change. It returns nil if the API server cannot tell.
func (l *listener) bodyBefore(ctx context.Context, u *unstructured.Unstructured) ([]byte, error) {
	version, _ := strconv.ParseUint(u.GetResourceVersion(), 10, 64) // That of an aggregated API need not be a number.
	if version < 2 {
		return nil, nil
	}
	before := strconv.FormatUint(version-1, 10)
	var body []byte
	listed, err := l.each(ctx, l.client.Namespace(cmp.Or(l.spec.Namespace, u.GetNamespace())), metav1.ListOptions{
		ResourceVersion: before, ResourceVersionMatch: metav1.ResourceVersionMatchExact,
		FieldSelector: fields.OneTermEqualSelector("metadata.name", u.GetName()).String(),
	}, func(old *unstructured.Unstructured) (err error) {
		if old.GetUID() == u.GetUID() {
			body, err = json.Marshal(old.Object)
		}
		return err
	})
	if isVersionUnavailable(err) || err == nil && listed != before {
		return nil, nil
	}
	return body, err
}
