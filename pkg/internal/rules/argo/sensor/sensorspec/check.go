// Package sensorspec checks the spec of a Sensor, for the operator and the pods alike. It imports no broker's client.
package sensorspec

import (
	"strings"
	"unicode"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/dependency"
)

const (
	maxDependencies = 200
	maxTriggers     = 200
	// maxScripts bounds the time that one Sensor takes from the operator.
	maxScripts = 256 << 10
	maxName    = 253
)

// Check checks the dependencies and triggers of a spec. It parses scripts and templates, and runs none.
func Check(at check.At, spec *eventsv1alpha1.SensorSpec) {
	dependenciesAt, triggersAt := at.Field("dependencies"), at.Field("triggers")
	var dependencies []string
	if counted(dependenciesAt, len(spec.Dependencies), maxDependencies) {
		dependencies = checkDependencies(dependenciesAt, spec.Dependencies)
	}
	if counted(triggersAt, len(spec.Triggers), maxTriggers) {
		names := map[string]bool{}
		for i, trigger := range spec.Triggers {
			if at := triggersAt.Index(i); at.Require("template", trigger.Template != nil) {
				checkName(at.Field("template"), trigger.Template.Name, names)
				checkTrigger(at, trigger, dependencies)
			}
		}
	}
}

func counted(at check.At, count, limit int) bool {
	if count == 0 {
		at.Invalid("needs at least one entry")
		return false
	}
	return at.Within(count, limit, "entries")
}

func checkDependencies(at check.At, specs []eventsv1alpha1.Dependency) (names []string) {
	if !at.Within(scriptsSize(specs), maxScripts, "bytes of jq and Lua in all") {
		return nil
	}
	seen := map[string]bool{}
	for i, spec := range specs {
		at := at.Index(i)
		if checkName(at, spec.Name, seen) {
			names = append(names, spec.Name)
		}
		for _, field := range [][2]string{{"eventSourceName", spec.EventSourceName}, {"eventName", spec.EventName}} {
			if at.Require(field[0], field[1] != "") && strings.ContainsAny(field[1], "*>") {
				at.Field(field[0]).Invalid("is %q; there are no wildcards, so give each event a dependency of its own", field[1])
			}
		}
		dependency.Check(at, spec)
	}
	return names
}

func scriptsSize(specs []eventsv1alpha1.Dependency) (size int) {
	for _, spec := range specs {
		if spec.Transform != nil {
			size += len(spec.Transform.JQ) + len(spec.Transform.Script)
		}
		if spec.Filters != nil {
			size += len(spec.Filters.Script)
		}
	}
	return size
}

func checkName(at check.At, name string, seen map[string]bool) bool {
	switch {
	case !at.Require("name", name != ""):
	case len(name) > maxName || strings.ContainsFunc(name, unicode.IsControl):
		at.Field("name").Invalid("must have at most %d bytes, and no control character", maxName)
	case seen[name]:
		at.Field("name").Invalid("is %q, as is an earlier one; names must differ", name)
	default:
		seen[name] = true
		return true
	}
	return false
}
