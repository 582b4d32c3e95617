package dependency

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

// These quote no value, since they are shown in status.
var (
	errNoNumber = errors.New("the field is no number")
	errNoBool   = errors.New("the field is neither true nor false")
)

func (d *Dependency) compileData(at check.At, spec eventsv1alpha1.DataFilter) filter {
	checkPath(at, spec.Path)
	path, satisfies := d.Tally.Add(spec.Path), compileComparison(at, spec)
	var template *gotemplate.Template
	if spec.Template != "" {
		var err error
		template, err = gotemplate.Compile(spec.Template)
		at.Field("template").Check(err)
	}
	return func(ctx context.Context, event *firing.Event) (bool, error) {
		field, err := event.Field(ctx, spec.Path)
		if err != nil {
			return false, err
		}
		path.Note(field.Exists())
		if !field.Exists() {
			return false, nil
		}
		if template != nil {
			output, err := template.Run(ctx, textOf(field.Result))
			if err != nil {
				return false, fmt.Errorf("template %w", err)
			}
			field = &firing.Field{Result: gjson.Result{Type: gjson.String, Str: output}}
		}
		return satisfies(field)
	}
}

// comparison tests a field that is present.
type comparison func(*firing.Field) (bool, error)

func compileComparison(at check.At, spec eventsv1alpha1.DataFilter) comparison {
	at.Require("type", spec.Type != "")
	at.Field("type").OneOf(spec.Type, "string", "number", "bool")
	comparator, comparatorAt := cmp.Or(spec.Comparator, "="), at.Field("comparator")
	comparatorAt.OneOf(comparator, "=", "!=", "<", "<=", ">", ">=")
	if !at.Require("value", len(spec.Value) > 0) || !at.Field("value").Within(len(spec.Value), maxValues, "entries") {
		return nil
	}
	// != passes where = does not, so with several values it means none of them.
	wanted, isOrder := comparator != "!=", strings.ContainsAny(comparator, "<>")
	at = at.Field("value")
	switch spec.Type {
	case "string":
		if isOrder {
			comparatorAt.Invalid("is %s, which no string ever satisfies; use = or !=, or type number", comparator)
		}
		patterns := parseValues(at, spec.Value, "a regular expression", compilePattern)
		return func(field *firing.Field) (bool, error) {
			text := textOf(field.Result)
			return slices.ContainsFunc(patterns, func(p pattern) bool { return p().MatchString(text) }) == wanted, nil
		}
	case "number":
		if !isOrder {
			comparator = "=="
		}
		return compareNumbers(parseValues(at, spec.Value, "a number", parseNumber), number.Comparators[comparator], wanted)
	case "bool":
		if isOrder {
			comparatorAt.Warn("has no effect: type bool knows only = and !=")
		}
		return compareBools(parseValues(at, spec.Value, "true or false", strconv.ParseBool), wanted)
	}
	return nil
}

// textOf returns a field as text. It keeps the digits of a long number, where gjson would round some.
func textOf(field gjson.Result) string {
	if field.Type == gjson.Number && strings.ContainsAny(field.Raw, ".eE") {
		if value, isNumber := number.Parse(field.Raw); isNumber {
			return number.Format(value)
		}
	}
	return field.String()
}

func parseNumber(text string) (any, error) {
	value, isNumber := number.Parse(text)
	if !isNumber {
		return nil, fmt.Errorf("%.40q is not written as 12, -0.5 or 1e6 are", text)
	}
	return value, nil
}

func compareNumbers(values []any, holds func(order int) bool, wanted bool) comparison {
	return func(field *firing.Field) (bool, error) {
		var got any
		isNumber := field.Type == gjson.Number
		if isNumber {
			got = field.Value(valueOf)
			isNumber = !isVoid(got)
		} else if field.Type == gjson.String {
			got, isNumber = number.Parse(strings.TrimSpace(field.Str))
		}
		if !isNumber {
			return false, errNoNumber
		}
		return slices.ContainsFunc(values, func(value any) bool {
			order, _ := number.Compare(got, value)
			return holds(order)
		}) == wanted, nil
	}
}

func compareBools(values []bool, wanted bool) comparison {
	return func(field *firing.Field) (bool, error) {
		got := field.Bool()
		switch field.Type {
		case gjson.Null: // APIs send it for "not known yet".
			return false, nil
		case gjson.JSON:
			return false, errNoBool
		case gjson.String:
			var err error
			if got, err = strconv.ParseBool(strings.ToLower(strings.TrimSpace(field.Str))); err != nil {
				return false, errNoBool
			}
		case gjson.True, gjson.False, gjson.Number:
		}
		return slices.Contains(values, got) == wanted, nil
	}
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
