package dependency

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/tidwall/gjson"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/firing"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

var comparators = map[string]func(field, value float64) bool{
	"=":  func(a, b float64) bool { return a == b },
	"!=": func(a, b float64) bool { return a != b },
	"<":  func(a, b float64) bool { return a < b },
	"<=": func(a, b float64) bool { return a <= b },
	">":  func(a, b float64) bool { return a > b },
	">=": func(a, b float64) bool { return a >= b },
}

func compileData(at check.At, spec eventsv1alpha1.DataFilter) filter {
	checkPath(at, spec.Path)
	satisfies := compileComparison(at, spec)
	var template *gotemplate.Template
	if spec.Template != "" {
		var err error
		template, err = gotemplate.Compile(spec.Template)
		at.Field("template").Check(err)
	}
	return func(ctx context.Context, event *firing.Event) (bool, error) {
		field := gjson.GetBytes(event.Data, spec.Path)
		if !field.Exists() {
			return false, nil
		}
		if template != nil {
			output, err := template.Run(ctx, field.String())
			if err != nil {
				return false, fmt.Errorf("template %w", err)
			}
			if gotemplate.IsEmpty(output) {
				return false, errors.New("template gave no output")
			}
			field = gjson.Result{Type: gjson.String, Str: output}
		}
		return satisfies(field), nil
	}
}

func compileComparison(at check.At, spec eventsv1alpha1.DataFilter) func(gjson.Result) bool {
	at.Require("type", spec.Type != "")
	at.Field("type").OneOf(spec.Type, "string", "number", "bool")
	comparator, comparatorAt := cmp.Or(spec.Comparator, "="), at.Field("comparator")
	comparatorAt.OneOf(comparator, "=", "!=", "<", "<=", ">", ">=")
	if !at.Require("value", len(spec.Value) > 0) || !at.Field("value").Within(len(spec.Value), maxValues, "entries") {
		return nil
	}
	if comparator == "!=" && len(spec.Value) > 1 && spec.Type != "bool" {
		comparatorAt.Warn("!= passes when the field differs from any one of the values, which is nearly always; to exclude them all, give each an entry of its own")
	}
	switch at = at.Field("value"); spec.Type {
	case "string":
		if comparator != "=" && comparator != "!=" && comparators[comparator] != nil {
			comparatorAt.Invalid("is %s, which no string ever satisfies; use = or !=, or type number", comparator)
		}
		patterns := parseValues(at, spec.Value, "a regular expression", compilePattern)
		return func(field gjson.Result) bool {
			text := field.String()
			return slices.ContainsFunc(patterns, func(p pattern) bool { return p().MatchString(text) == (comparator == "=") })
		}
	case "number":
		numbers := parseValues(at, spec.Value, "a number", func(text string) (float64, error) { return strconv.ParseFloat(text, 64) })
		compare := comparators[comparator]
		return func(field gjson.Result) bool {
			number := field.Float()
			return slices.ContainsFunc(numbers, func(value float64) bool { return compare(number, value) })
		}
	case "bool":
		if comparator != "=" {
			comparatorAt.Warn("has no effect: type bool always tests for equality")
		}
		truths := parseValues(at, spec.Value, "true or false", strconv.ParseBool)
		return func(field gjson.Result) bool { return slices.Contains(truths, field.Bool()) }
	}
	return nil
}

func parseValues[T any](at check.At, texts []string, what string, parse func(string) (T, error)) []T {
	values := make([]T, len(texts))
	for i, text := range texts {
		var err error
		if text == "" {
			at.Index(i).Invalid("is empty; it must be %s", what)
		} else if values[i], err = parse(text); err != nil {
			at.Index(i).Invalid("must be %s: %v", what, err)
		}
	}
	return values
}
