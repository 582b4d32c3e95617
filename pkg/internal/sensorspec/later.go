package sensorspec

import (
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/parameter"
)

// Later reports whether a parameter writes to a field of the kind's block, such as "url", or to something in or around it.
// Such a field may be missing or a placeholder in the spec, and is checked for each firing.
type Later func(field string) bool

func laterOf(action eventsv1alpha1.TriggerAction, kind string) Later {
	dests := parameter.TemplateDests(action, kind)
	return func(field string) bool {
		field = kind + "." + field + "."
		return slices.ContainsFunc(dests, func(dest string) bool {
			return strings.HasPrefix(dest+".", field) || strings.HasPrefix(field, dest+".")
		})
	}
}
