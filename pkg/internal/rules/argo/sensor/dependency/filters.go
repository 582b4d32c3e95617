package dependency

import (
	"cmp"
	"context"
	"fmt"
	"time"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/luascript"
)

const (
	// maxEntries bounds a list of filters, and the fields of an expression.
	maxEntries = 100
	maxValues  = 1000
	maxPath    = 1 << 10
)

func (d *Dependency) compileFilters(at check.At, spec *eventsv1alpha1.Filters) (filters []filter) {
	needsOneExpr := isOr(at.Field("exprLogicalOperator"), spec.ExprLogicalOperator)
	if len(spec.Exprs) > 0 {
		filters = append(filters, compileList(at, "exprs", spec.Exprs, needsOneExpr, d.compileExpr))
	}
	needsOneData := isOr(at.Field("dataLogicalOperator"), spec.DataLogicalOperator)
	if len(spec.Data) > 0 {
		filters = append(filters, compileList(at, "data", spec.Data, needsOneData, d.compileData))
	}
	if spec.Context != nil {
		filters = append(filters, compileContext(at.Field("context"), *spec.Context))
	}
	if spec.Time != nil {
		filters = append(filters, compileTime(at.Field("time"), spec.Time))
	}
	if spec.Script != "" {
		script, err := luascript.Compile(spec.Script)
		at.Field("script").Check(err)
		filters = append(filters, func(ctx context.Context, event *firing.Event) (bool, error) {
			holds, err := script.Test(ctx, event.Document())
			if err != nil {
				return false, fmt.Errorf("filters.script: %w", err)
			}
			return holds, nil
		})
	}
	return filters
}

func compileList[Spec any](at check.At, name string, specs []Spec, needsOne bool, compile func(check.At, Spec) filter) filter {
	at = at.Field(name)
	if !at.Within(len(specs), maxEntries, "entries") {
		return nil
	}
	entries := make([]filter, len(specs))
	for i, spec := range specs {
		entries[i] = compile(at.Index(i), spec)
	}
	return func(ctx context.Context, event *firing.Event) (bool, error) {
		if !event.Document().IsJSON() {
			return false, fmt.Errorf("filters.%s: %w", name, sandbox.ErrNotJSON)
		}
		var first error
		for i, entry := range entries {
			holds, err := entry(ctx, event)
			if err != nil && first == nil {
				first = fmt.Errorf("filters.%s[%d]: %w", name, i, err)
			}
			if holds && needsOne {
				return true, nil
			}
			if !holds && !needsOne {
				return false, first
			}
		}
		return !needsOne, first
	}
}

func checkPath(at check.At, path string) {
	at.Require("path", path != "")
	at.Field("path").Within(len(path), maxPath, "bytes")
}

func compileContext(at check.At, want eventsv1alpha1.ContextFilter) filter {
	if cmp.Or(want.Type, want.Source, want.Subject, want.DataContentType) == "" {
		at.Invalid("needs at least one of type, source, subject and datacontenttype")
	}
	for _, field := range [][2]string{{"id", want.ID}, {"specversion", want.SpecVersion}, {"time", want.Time}} {
		if field[1] != "" {
			at.Field(field[0]).Warn("has no effect; only type, source, subject and datacontenttype are compared")
		}
	}
	fits := func(want, got string) bool { return want == "" || want == got }
	return func(_ context.Context, event *firing.Event) (bool, error) {
		got := &event.Context
		return fits(want.Type, got.Type) && fits(want.Source, got.Source) &&
			fits(want.Subject, got.Subject) && fits(want.DataContentType, got.DataContentType), nil
	}
}

func compileTime(at check.At, spec *eventsv1alpha1.TimeFilter) filter {
	zone, err := schedule.Zone(spec.Timezone)
	at.Field("timezone").Check(err)
	read := func(field, text string) (int, bool) {
		moment, err := time.Parse(time.TimeOnly, text)
		if at.Require(field, text != "") && err != nil {
			at.Field(field).Invalid("is %q; it must be HH:MM:SS, such as 09:30:00", text)
		}
		return secondOfDay(moment), err == nil
	}
	start, hasStart := read("start", spec.Start)
	stop, hasStop := read("stop", spec.Stop)
	if hasStart && hasStop && start == stop {
		at.Field("stop").Invalid("is the same as start; they must differ")
	}
	return func(_ context.Context, event *firing.Event) (bool, error) {
		if event.Context.Time.IsZero() { // An event without a time did not happen at midnight.
			return false, nil
		}
		second := secondOfDay(event.Context.Time.In(zone))
		if start < stop {
			return start <= second && second < stop, nil
		}
		return start <= second || second < stop, nil
	}
}

func secondOfDay(moment time.Time) int {
	hour, minute, second := moment.Clock()
	return (hour*60+minute)*60 + second
}
