package flow

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
)

// describeFilter words the filter that is in force, and is empty if there is none. It is for display alone: it takes
// whatever is written, since the object's conditions say what is wrong with that.
func describeFilter(filter *eventingv1.TriggerFilter, filters []runtime.RawExtension) string {
	var terms []string
	for _, raw := range filters {
		var entry any
		_ = json.Unmarshal(raw.Raw, &entry) // It came as JSON.
		terms = append(terms, termsOf(entry)...)
	}
	if len(filters) == 0 && filter != nil {
		for _, name := range slices.Sorted(maps.Keys(filter.Attributes)) {
			if value := filter.Attributes[name]; value == "" {
				terms = append(terms, name+" is set")
			} else {
				terms = append(terms, name+" is "+value)
			}
		}
	}
	return strings.Join(terms, " and ")
}

var comparisons = map[string]string{"exact": "is", "prefix": "starts with", "suffix": "ends with"}

// termsOf returns the conditions of one entry, which must all hold.
func termsOf(entry any) (terms []string) {
	dialects, _ := entry.(map[string]any)
	for _, dialect := range slices.Sorted(maps.Keys(dialects)) {
		attributes, _ := dialects[dialect].(map[string]any)
		nested, _ := dialects[dialect].([]any)
		switch dialect {
		case "exact", "prefix", "suffix":
			for _, name := range slices.Sorted(maps.Keys(attributes)) {
				terms = append(terms, fmt.Sprintf("%s %s %v", name, comparisons[dialect], attributes[name]))
			}
		case "all":
			for _, inner := range nested {
				terms = append(terms, termsOf(inner)...)
			}
		case "any":
			var choices []string
			for _, inner := range nested {
				choices = append(choices, strings.Join(termsOf(inner), " and "))
			}
			terms = append(terms, "("+strings.Join(choices, " or ")+")")
		case "not":
			terms = append(terms, "not ("+strings.Join(termsOf(attributes), " and ")+")")
		case "cesql":
			terms = append(terms, "("+strings.Join(strings.Fields(fmt.Sprint(dialects[dialect])), " ")+")")
		default:
			terms = append(terms, dialect+"?")
		}
	}
	return terms
}
