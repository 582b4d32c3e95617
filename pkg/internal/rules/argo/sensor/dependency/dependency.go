// Package dependency decides whether an event counts for a Sensor's dependency, and with what payload.
package dependency

import (
	"context"
	"errors"
	"fmt"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/pathtally"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/jq"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/luascript"
)

// Dependency is a transform and filters. It is safe for concurrent use.
type Dependency struct {
	// Tally has the paths of the data and exprs filters.
	Tally pathtally.Tally

	transform func(context.Context, *sandbox.Document) ([]byte, error)
	filters   []filter
	needsOne  bool
}

// filter tests an event. With an error it is false. An absent path is false without one.
type filter func(context.Context, *firing.Event) (bool, error)

// Compile prepares a dependency. It refuses what Check finds invalid.
func Compile(spec eventsv1alpha1.Dependency) (*Dependency, error) {
	return check.Parse("dependency "+spec.Name, spec, compile)
}

// Check checks the transform and the filters. It runs neither.
func Check(at check.At, spec eventsv1alpha1.Dependency) { compile(at, spec) }

func compile(at check.At, spec eventsv1alpha1.Dependency) *Dependency {
	d := &Dependency{needsOne: isOr(at.Field("filtersLogicalOperator"), spec.FiltersLogicalOperator)}
	switch at, transform := at.Field("transform"), spec.Transform; {
	case transform == nil:
	case transform.JQ != "":
		program, err := jq.Compile(transform.JQ)
		at.Field("jq").Check(err)
		d.transform = program.Transform
		if transform.Script != "" {
			at.Field("script").Warn("is not used, because jq is set; remove one")
		}
	case transform.Script != "":
		script, err := luascript.Compile(transform.Script)
		at.Field("script").Check(err)
		d.transform = script.Transform
	}
	if spec.Filters != nil {
		d.filters = d.compileFilters(at.Field("filters"), spec.Filters)
	}
	return d
}

func isOr(at check.At, operator string) bool {
	at.OneOf(operator, "and", "or")
	return operator == "or"
}

// Transform returns the event as the filters and the trigger are to see it. No error quotes the payload.
func (d *Dependency) Transform(ctx context.Context, event *firing.Event) (*firing.Event, error) {
	if d.transform == nil || len(event.Data) == 0 {
		return event, nil
	}
	data, err := d.transform(ctx, event.Document())
	if err != nil {
		return nil, fmt.Errorf("transform: %w", err)
	}
	transformed := &firing.Event{Context: event.Context, Data: data}
	transformed.Context.DataContentType = "application/json"
	return transformed, nil
}

// Filter returns a transformed event, or nil if it does not match, as when a path is absent.
// An error means that a filter failed and that nothing else let the event pass. No error quotes the payload.
// If ctx has ended, nil is no verdict on the event.
func (d *Dependency) Filter(ctx context.Context, event *firing.Event) (passed *firing.Event, err error) {
	for _, filter := range d.filters {
		holds, problem := filter(ctx, event)
		err = errors.Join(err, problem)
		if holds && d.needsOne {
			d.Tally.NotePass()
			return event, nil
		}
		if !holds && !d.needsOne {
			return nil, err
		}
	}
	if d.needsOne && len(d.filters) > 0 {
		return nil, err
	}
	d.Tally.NotePass()
	return event, nil
}
