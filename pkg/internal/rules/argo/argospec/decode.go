// Package argospec reads objects of Argo's kinds, which come as they were written, and says what their revisions are made of.
package argospec

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	strictjson "sigs.k8s.io/json"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The keys of a Document.
const (
	SpecKey          = "spec.json"
	ignoreUnknownKey = "ignore-unknown-fields"
	hostsKey         = "credential-hosts"
	secretValuesKey  = "secret-values"
)

// divisionKeys has the key in a Document of each annotation of a sensorspec.Division.
var divisionKeys = map[string]string{kinds.PartitionKeyAnnotation: "partition-key", kinds.PartitionsAnnotation: "partitions"}

// BusName applies the default of eventBusName.
func BusName(eventBusName string) string { return cmp.Or(eventBusName, "default") }

// Document is all of an object that decides how it is served, in the form that a revision stores.
type Document map[string]string

// DocumentOf returns an object's document. It leaves out the named top-level fields of the spec.
// The annotations that pods go by are part of it, so that a change of one restarts them.
func DocumentOf(object *unstructured.Unstructured, without ...string) Document {
	spec, _, _ := unstructured.NestedMap(object.Object, "spec") // Anything else than a map counts as empty.
	for _, field := range without {
		delete(spec, field)
	}
	// A line for each field makes a readable diff. YAML would not carry every key and character.
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	_ = encoder.Encode(spec) // It came as JSON.
	document := Document{SpecKey: text.String()}
	if object.GetAnnotations()[kinds.IgnoreUnknownAnnotation] == "true" {
		document[ignoreUnknownKey] = "true"
	}
	if hosts := object.GetAnnotations()[kinds.HostsAnnotation]; hosts != "" && object.GetKind() == kinds.Sensor.Kind {
		document[hostsKey] = hosts
	}
	for annotation, key := range divisionKeys {
		if value, isSet := object.GetAnnotations()[annotation]; isSet && object.GetKind() == kinds.Sensor.Kind {
			document[key] = value
		}
	}
	if object.GetAnnotations()[kinds.SecretValuesAnnotation] == "true" {
		document[secretValuesKey] = "true"
	}
	return document
}

// Decode fills spec, and skips unknown fields. It reports whether the document has the right shape for further checks.
func (d Document) Decode(findings *check.Findings, spec any) bool {
	_, fits := d.decode(findings, spec)
	return fits
}

func (d Document) decode(findings *check.Findings, spec any) (unknown unknownFields, fits bool) {
	at, text := findings.At("spec"), []byte(d[SpecKey])
	if path := jsonshape.FindCostlyQuantity(text, spec); path != "" {
		at.Field(path).Invalid(jsonshape.QuantityAdvice)
		return unknown, false
	}
	strictFaults, err := strictjson.UnmarshalStrict(text, spec, strictjson.DisallowUnknownFields)
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		at.Field(withoutEmbedded(mistyped.Field)).Invalid("is %s; it must be %s", cmp.Or(valueNames[mistyped.Value], mistyped.Value), describe(mistyped.Type))
		return unknown, false
	}
	if err != nil {
		at.Check(err)
		return unknown, false
	}
	if len(strictFaults) > 0 {
		var values any
		_ = json.Unmarshal(text, &values) // It has just been decoded.
		unknown.collect(values, reflect.TypeOf(spec))
	}
	unknown.areAllowed = d[ignoreUnknownKey] == "true"
	return unknown, true
}

var valueNames = map[string]string{"array": "a list", "object": "a map", "string": "text", "number": "a number", "bool": "true or false"}

// withoutEmbedded drops the names of embedded Go types from a path.
func withoutEmbedded(path string) string {
	return strings.Join(slices.DeleteFunc(strings.Split(path, "."), func(part string) bool {
		return part != "" && 'A' <= part[0] && part[0] <= 'Z'
	}), ".")
}

func describe(t reflect.Type) string {
	switch t.Kind() {
	case reflect.String:
		return "text, in quotes"
	case reflect.Bool:
		return "true or false"
	case reflect.Slice:
		return "a list"
	case reflect.Map, reflect.Struct:
		return "a map"
	default:
		return "a whole number"
	}
}

// StatusOf returns as much of an object's status as is well-formed.
func StatusOf[Status any](object *unstructured.Unstructured) (status Status) {
	if stored, ok := object.Object["status"].(map[string]any); ok {
		_ = runtime.DefaultUnstructuredConverter.FromUnstructured(stored, &status)
	}
	return status
}

// BusStatus returns an EventBus's status.
func BusStatus(bus *unstructured.Unstructured) eventsv1alpha1.EventBusStatus {
	return StatusOf[eventsv1alpha1.EventBusStatus](bus)
}
