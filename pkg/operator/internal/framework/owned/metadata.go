package owned

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These list the keys that were last applied.
const (
	labelKeysAnnotation      = "millrace.dev/label-keys"
	annotationKeysAnnotation = "millrace.dev/annotation-keys"
)

// TrackMetadata is for labels and annotations that come from a user's object. It has Apply remove those that
// were applied before and are no longer required, and leave everybody else's. existing may be empty.
func TrackMetadata(required *metav1.ObjectMeta, existing metav1.ObjectMeta) {
	labelKeys, annotationKeys := joinKeys(required.Labels), joinKeys(required.Annotations)
	metav1.SetMetaDataAnnotation(required, labelKeysAnnotation, labelKeys)
	metav1.SetMetaDataAnnotation(required, annotationKeysAnnotation, annotationKeys)
	markRemoved(required.Labels, existing.Annotations[labelKeysAnnotation])
	markRemoved(required.Annotations, existing.Annotations[annotationKeysAnnotation])
}

func joinKeys(values map[string]string) string {
	return strings.Join(slices.Sorted(maps.Keys(values)), " ")
}

// markRemoved adds "key-" for each key to remove, as resourceapply expects.
func markRemoved(required map[string]string, appliedKeys string) {
	for key := range strings.FieldsSeq(appliedKeys) {
		if _, kept := required[key]; !kept {
			required[key+"-"] = ""
		}
	}
}
