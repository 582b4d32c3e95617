package sourcespec

import (
	"reflect"

	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/filter"
)

const maxEvents = 5000

// Check checks the sources of a spec.
func Check(at check.At, spec *eventsv1alpha1.EventSourceSpec) {
	events, unserved := Events(spec), checkUnserved(at, spec)
	switch {
	case len(events) == 0 && !unserved:
		at.Invalid("has no source; add one, such as webhook or calendar")
	case len(events) > maxEvents:
		at.Invalid("has %d events; split it into EventSources of at most %d", len(events), maxEvents)
		return
	}
	typeOf, route := map[string]string{}, firstHTTP(events)
	for _, event := range events {
		here := at.Field(event.Type).Field(event.Name)
		if other, taken := typeOf[event.Name]; taken {
			here.Invalid("%s has an event of the same name; rename one", other)
		}
		typeOf[event.Name] = event.Type
		if !event.isHTTP && route >= 0 {
			here.Invalid("runs in one pod at a time, while %s runs in all; move it to an EventSource of its own", events[route])
		}
		if _, err := connspec.Backoff(event.Backoff); err != nil {
			here.Field("connectionBackoff").Check(err)
		}
		checkFilter(here.Field("filter"), event.Filter)
		event.check(here)
		if hooks := event.Hooks; hooks.secretField != "" && event.Endpoint != nil && !event.IsAuthenticated() {
			here.Field(hooks.secretField).Warn("is not set, so whoever reaches the route can send events as %s; name a key of a Secret here", hooks.Server)
		}
	}
	checkRoutes(at, events)
}

// checkUnserved refuses each type of source that is not served. It knows one by its field, which has no Go type of its own.
func checkUnserved(at check.At, spec *eventsv1alpha1.EventSourceSpec) (found bool) {
	for field, value := range reflect.ValueOf(spec).Elem().Fields() {
		if sources, _ := reflect.TypeAssert[*runtime.RawExtension](value); sources != nil && string(sources.Raw) != "{}" {
			at.Field(jsonshape.Name(field)).Unsupported("this version has no source of that type")
			found = true
		}
	}
	return found
}

func checkFilter(at check.At, spec *eventsv1alpha1.EventFilter) {
	if spec == nil || !at.Require("expression", spec.Expression != "") {
		return
	}
	if _, err := filter.Compile(spec.Expression); err != nil {
		at.Field("expression").Invalid("cannot be used: %v", err)
	}
}
