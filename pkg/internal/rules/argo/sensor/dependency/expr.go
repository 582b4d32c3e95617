package dependency

import (
	"context"
	"sync"

	"github.com/tidwall/gjson"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/pathtally"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
)

const maxExpr = 4 << 10

func (d *Dependency) compileExpr(at check.At, spec eventsv1alpha1.ExprFilter) filter {
	if !at.Require("fields", len(spec.Fields) > 0) || !at.Field("fields").Within(len(spec.Fields), maxEntries, "entries") {
		return nil
	}
	names, paths := map[string]int{}, make([]*pathtally.Path, len(spec.Fields))
	for i, field := range spec.Fields {
		at.Field("fields").Index(i).Require("name", field.Name != "")
		checkPath(at.Field("fields").Index(i), field.Path)
		names[field.Name], paths[i] = i, d.Tally.Add(field.Path)
	}
	if !at.Require("expr", spec.Expr != "") || !at.Field("expr").Within(len(spec.Expr), maxExpr, "bytes") {
		return nil
	}
	root, err := parseExpr(spec.Expr, names)
	if err != nil {
		at.Field("expr").Invalid("is not a valid expression: %v", err)
		return nil
	}
	return func(ctx context.Context, event *firing.Event) (bool, error) {
		f, _ := evaluations.Get().(*fields)
		f.ctx, f.event, f.paths = ctx, event, paths
		for range paths {
			f.values = append(f.values, unread{})
		}
		result := root(f)
		clear(f.values)
		*f = fields{values: f.values[:0]}
		evaluations.Put(f)
		err, _ := result.(error)
		return result == true, err
	}
}

// fields are the variables of one evaluation. Each is read when it is first needed.
type fields struct {
	ctx    context.Context //nolint:containedctx // It lives as long as one call.
	event  *firing.Event
	paths  []*pathtally.Path
	values []any
}

var evaluations = sync.Pool{New: func() any { return new(fields) }}

type unread struct{}

func (f *fields) value(i int) any {
	if _, isUnread := f.values[i].(unread); isUnread {
		f.values[i] = f.read(f.paths[i])
	}
	return f.values[i]
}

func (f *fields) read(path *pathtally.Path) any {
	found, err := f.event.Field(f.ctx, path.Text)
	if err != nil {
		return err
	}
	path.Note(found.Exists())
	return found.Value(valueOf)
}

func valueOf(found gjson.Result) any {
	switch {
	case !found.Exists():
		return unknown{}
	case found.Type == gjson.Number:
		if value, isNumber := number.Parse(found.Raw); isNumber {
			return value
		}
	case found.Type == gjson.JSON:
		if value, err := number.Decode([]byte(found.Raw)); err == nil { // gjson takes quadratic time over deep nesting.
			return value
		}
	default:
		return found.Value()
	}
	return errOperands
}
