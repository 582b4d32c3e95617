package triggerspec

import (
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// Check checks the kind's block and the policy of a trigger that has a template. It reports whether that has a kind that is served.
func Check(at check.At, action eventsv1alpha1.TriggerAction) bool {
	templateAt, kind, keys := at.Field("template"), KindOf(action.Template), Keys(action.Template)
	if len(keys) == 0 {
		templateAt.Invalid("has no action; set one of %s", strings.Join(Served(), ", "))
		return false
	}
	if len(keys) > 1 {
		templateAt.Warn("has several actions, of which only %s runs; move %s to other triggers", kind.Key, strings.Join(keys[1:], " and "))
	}
	if !kind.isServed {
		templateAt.Field(kind.Key).Unsupported("the kinds of trigger are %s", strings.Join(Served(), ", "))
		return false
	}
	kind.check(templateAt.Field(kind.Key), laterOf(action, kind))
	if action.Policy != nil {
		checkPolicy(at.Field("policy"), action.Policy, kind)
	}
	return true
}

// CheckMessage checks a trigger that sends a message, once the parameters have been applied.
// Any value may then be an event's text, so the checks of these kinds quote none.
func CheckMessage(t *eventsv1alpha1.TriggerTemplate) error {
	var findings check.Findings
	if kind := KindOf(t); kind.checkFiring != nil {
		kind.checkFiring(findings.At(kind.Key))
	} else {
		kind.check(findings.At(kind.Key), func(string) bool { return false })
	}
	return findings.Err()
}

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
