package resource

import (
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
)

// filter chooses the objects and the changes that become events.
type filter struct {
	sourcespec.Selectors

	spec       eventsv1alpha1.ResourceFilter
	eventTypes []string
	started    time.Time
	// keeps and ignores are a Feed's, and may be nil.
	keeps, ignores func(*unstructured.Unstructured) bool
}

// follows applies the filters on what never changes in an object. One that fails them need not be remembered.
func (f *filter) follows(u *unstructured.Unstructured) bool {
	return strings.HasPrefix(u.GetName(), f.spec.Prefix) && (f.ignores == nil || !f.ignores(u)) &&
		(f.spec.CreatedBy.IsZero() || !u.GetCreationTimestamp().After(f.spec.CreatedBy.Time))
}

// isRecent applies afterStart to an ADD. Updates and deletions need no date, since only those after the first list are seen.
func (f *filter) isRecent(u *unstructured.Unstructured) bool {
	return !f.spec.AfterStart || !u.GetCreationTimestamp().Time.Before(f.started)
}

func (f *filter) wants(eventType string) bool { return slices.Contains(f.eventTypes, eventType) }

func (f *filter) passes(eventType string, body []byte) bool {
	return f.wants(eventType) && !slices.ContainsFunc(f.Fields, func(field sourcespec.FieldSelector) bool {
		value := gjson.GetBytes(body, field.Path)
		return !value.Exists() || field.Pattern.MatchString(value.String()) == field.Negated
	})
}
