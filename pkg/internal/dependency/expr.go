package dependency

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/casbin/govaluate"
	"github.com/tidwall/gjson"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/firing"
)

const maxExpr = 4 << 10

var (
	literalPattern = regexp.MustCompile(`(?s)[=!]~[\s(]*["']((?:\\.|[^"'\\])*)`)
	escape         = regexp.MustCompile(`(?s)\\(.)`)
	// The library's own errors quote values.
	errOperands = errors.New("the expression cannot be evaluated with these fields; check their types")
)

func compileExpr(at check.At, spec eventsv1alpha1.ExprFilter) filter {
	if !at.Require("fields", len(spec.Fields) > 0) || !at.Field("fields").Within(len(spec.Fields), maxEntries, "entries") {
		return nil
	}
	for i, field := range spec.Fields {
		at.Field("fields").Index(i).Require("name", field.Name != "")
		checkPath(at.Field("fields").Index(i), field.Path)
	}
	if !at.Require("expr", spec.Expr != "") || !at.Field("expr").Within(len(spec.Expr), maxExpr, "bytes") {
		return nil
	}
	expr, err := parseExpr(spec.Expr)
	if err != nil {
		at.Field("expr").Invalid("is not a valid expression: %v", err)
		return nil
	}
	for _, name := range expr.Vars() {
		if !slices.ContainsFunc(spec.Fields, func(field eventsv1alpha1.PayloadField) bool { return field.Name == name }) {
			at.Field("expr").Invalid("uses %q, which is not among the fields; add it there, or quote it if it is text", name)
			break
		}
	}
	return func(_ context.Context, event *firing.Event) (bool, error) {
		variables := make(map[string]any, len(spec.Fields))
		hasNull := false
		for _, field := range spec.Fields {
			found := gjson.GetBytes(event.Data, field.Path)
			if !found.Exists() {
				return false, nil
			}
			variables[field.Name] = valueOf(found)
			hasNull = hasNull || found.Type == gjson.Null
		}
		holds, err := evaluate(expr, variables)
		if hasNull { // Where a null cannot be compared, it stands for an absent value.
			return holds, nil
		}
		return holds, err
	}
}

func valueOf(found gjson.Result) (value any) {
	if found.Type != gjson.JSON {
		return found.Value()
	}
	_ = json.Unmarshal([]byte(found.Raw), &value) // gjson takes quadratic time over deep nesting.
	return value
}

func parseExpr(text string) (expr *govaluate.EvaluableExpression, err error) {
	// The parser compiles patterns, whatever their size.
	for _, found := range literalPattern.FindAllStringSubmatch(text, -1) {
		if _, err := compilePattern(escape.ReplaceAllString(found[1], "$1")); err != nil {
			return nil, fmt.Errorf("a pattern: %w", err)
		}
	}
	defer func() {
		if recover() != nil {
			err = errors.New("it is malformed")
		}
	}()
	return govaluate.NewEvaluableExpression(text)
}

func evaluate(expr *govaluate.EvaluableExpression, variables map[string]any) (holds bool, err error) {
	defer func() {
		if recover() != nil || err != nil { // It panics over "in" with objects.
			holds, err = false, errOperands
		}
	}()
	result, err := expr.Evaluate(variables)
	return result == true, err
}
