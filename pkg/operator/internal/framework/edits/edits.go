// Package edits tells when an object was edited, also if no operator saw it happen.
package edits

import (
	"bytes"
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/lease"
)

// Time returns, to the second, when one of some fields was changed since the generation seen. The object must come
// from the API server, since caches drop managedFields. Without those it is now.
//
// The API server keeps only the last of several edits. If they were made while no operator ran, it returns when the
// last one stopped, so that the result may be early but is never late.
func Time(ctx context.Context, object metav1.Object, seen int64, fields ...string) time.Time {
	var edited time.Time
	for _, entry := range object.GetManagedFields() {
		if entry.Subresource == "" && entry.Time != nil && entry.FieldsV1 != nil && entry.Time.After(edited) &&
			slices.ContainsFunc(fields, func(field string) bool { return bytes.Contains(entry.FieldsV1.Raw, []byte(`"f:`+field+`"`)) }) {
			edited = entry.Time.Time
		}
	}
	if edited.IsZero() {
		edited = time.Now()
	}
	if away := lease.VacancyBefore(ctx); object.GetGeneration() > seen+1 && edited.After(away.From) && edited.Before(away.To) {
		edited = away.From
	}
	return edited.UTC().Truncate(time.Second)
}
