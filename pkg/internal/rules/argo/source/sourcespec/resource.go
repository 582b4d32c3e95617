package sourcespec

import (
	"cmp"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/selection"
	"k8s.io/apimachinery/pkg/util/validation"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gjsonpath"
)

const maxSelectors = 100

// Selectors are the labels and fields of a resource source's filter, parsed.
type Selectors struct {
	// Labels may be nil.
	Labels labels.Selector
	Fields []FieldSelector
}

// FieldSelector holds for an object that has Path, with a text that matches Pattern or, if Negated, does not.
type FieldSelector struct {
	Path    string
	Pattern *regexp.Regexp
	Negated bool
}

// ParseResource returns the selectors of a spec.
func ParseResource(s *eventsv1alpha1.ResourceSource) (Selectors, error) {
	return check.Parse("resource", s, parseResource)
}

func describeResource(s *eventsv1alpha1.ResourceSource) Event {
	return Event{EventOptions: eventsv1alpha1.EventOptions{Metadata: s.Metadata}, NeedsCluster: true, KeepsState: true}
}

func checkResource(at check.At, s *eventsv1alpha1.ResourceSource) { parseResource(at, s) }

func parseResource(at check.At, s *eventsv1alpha1.ResourceSource) Selectors {
	at.Require("version", s.Version != "")
	at.Require("resource", s.Resource != "")
	for _, part := range []struct{ field, value, form string }{
		{"namespace", s.Namespace, "the name of one namespace, or empty for all"},
		{"group", s.Group, "an API group such as apps, or empty for the core group"},
		{"version", s.Version, "a version such as v1, without the group"},
		{"resource", s.Resource, "a plural name in lower case, such as pods"},
	} {
		if part.value != "" && len(validation.IsDNS1123Subdomain(part.value)) > 0 {
			at.Field(part.field).Invalid("is %q; it must be %s", part.value, part.form)
		}
	}
	at.Require("eventTypes", len(s.EventTypes) > 0)
	for i, eventType := range s.EventTypes {
		at.Field("eventTypes").Index(i).OneOf(cmp.Or(eventType, "empty"), "ADD", "UPDATE", "DELETE")
	}
	if s.Filter == nil {
		return Selectors{}
	}
	at = at.Field("filter")
	if !at.Within(len(s.Filter.Labels)+len(s.Filter.Fields), maxSelectors, "labels and fields") {
		return Selectors{}
	}
	return Selectors{parseLabels(at.Field("labels"), s.Filter.Labels), parseFields(at.Field("fields"), s.Filter.Fields)}
}

func parseLabels(at check.At, selectors []eventsv1alpha1.Selector) labels.Selector {
	if len(selectors) == 0 {
		return nil
	}
	all := labels.NewSelector()
	for i, selector := range selectors {
		operator, values := cmp.Or(selection.Operator(selector.Operation), selection.Equals), []string{selector.Value}
		switch {
		case operator == selection.In || operator == selection.NotIn:
			values = strings.Split(strings.ReplaceAll(selector.Value, ", ", ","), ",")
		case (operator == selection.Exists || operator == selection.DoesNotExist) && selector.Value == "":
			values = nil
		}
		requirement, err := labels.NewRequirement(selector.Key, operator, values)
		at.Index(i).Check(err)
		if err == nil {
			all = all.Add(*requirement)
		}
	}
	return all
}

// maxCopies bounds the memory that a field's path takes, since the API server bounds an object's size.
const maxCopies = 16

func parseFields(at check.At, selectors []eventsv1alpha1.Selector) []FieldSelector {
	var fields []FieldSelector
	for i, selector := range selectors {
		here := at.Index(i)
		here.Require("key", selector.Key != "")
		if gjsonpath.Copies(selector.Key) > maxCopies {
			here.Field("key").Invalid("has multipaths that can copy the object more than %d times", maxCopies)
		}
		here.Field("operation").OneOf(selector.Operation, "=", "==", "!=")
		fields = append(fields, FieldSelector{selector.Key, parsePattern(here.Field("value"), selector.Value), selector.Operation == "!="})
	}
	return fields
}
