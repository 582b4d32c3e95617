package triggerspec

import (
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// writtenLater reports whether a parameter writes to a field of the kind's block, such as "url", or to something in or around it.
// Such a field may be missing or a placeholder in the spec, and is checked for each firing.
type writtenLater func(field string) bool

func laterOf(action eventsv1alpha1.TriggerAction, kind Kind) writtenLater {
	var dests []string
	for _, spec := range action.Parameters {
		dests = append(dests, spec.Dest)
	}
	if kind.Parameters != nil && !kind.EditsObject {
		for _, spec := range *kind.Parameters {
			dests = append(dests, kind.Key+"."+spec.Dest)
		}
	}
	return func(field string) bool {
		field = kind.Key + "." + field + "."
		return slices.ContainsFunc(dests, func(dest string) bool {
			return strings.HasPrefix(dest+".", field) || strings.HasPrefix(field, dest+".")
		})
	}
}

// isFinal reports whether a required field has the value that a firing will use. It records one that is missing.
func (later writtenLater) isFinal(at check.At, field, value string) bool {
	return !later(field) && at.Require(field, value != "")
}
