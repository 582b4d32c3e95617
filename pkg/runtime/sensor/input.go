package sensor

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/dependency"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// input is a dependency. All triggers whose conditions name it have the same.
type input struct {
	*dependency.Dependency

	name  string
	event bus.EventName
	// label changes with the dependency's spec, and so drops the event that is held for it.
	label string
	// transform is nil without one, and filters without any.
	transform, filters *sharing
}

// sharing counts the uses of a step, and has its number in decoded once there are two.
type sharing struct{ uses, number int }

// transformOf is equal for the dependencies that get the same result.
type transformOf struct {
	event      bus.EventName
	jq, script string
}

// inputs is a pod's dependencies. It changes only while the triggers are prepared.
type inputs struct {
	byName     map[string]*input
	transforms map[transformOf]*sharing
	// steps counts those that are shared.
	steps map[bus.EventName]int
}

// useInput returns a dependency for one more trigger.
func (p *pod) useInput(spec eventsv1alpha1.Dependency) (in *input, err error) {
	if p.byName == nil {
		p.inputs = inputs{map[string]*input{}, map[transformOf]*sharing{}, map[bus.EventName]int{}}
	}
	if in = p.byName[spec.Name]; in == nil {
		if in, err = p.newInput(spec); err != nil {
			return nil, err
		}
		p.byName[spec.Name] = in
	}
	for _, step := range []*sharing{in.transform, in.filters} {
		if step == nil {
			continue
		}
		if step.uses++; step.uses == 2 {
			p.steps[in.event]++
			step.number = p.steps[in.event]
		}
	}
	return in, nil
}

func (p *pod) newInput(spec eventsv1alpha1.Dependency) (in *input, err error) {
	in = &input{name: spec.Name, event: bus.EventName{Source: spec.EventSourceName, Subject: spec.EventName}}
	if in.Dependency, err = dependency.Compile(spec); err != nil {
		return nil, err
	}
	text, _ := json.Marshal(spec) // It holds only text.
	in.label = fmt.Sprintf("%x", sha256.Sum256(text))[:12]
	if spec.Transform != nil {
		key := transformOf{in.event, spec.Transform.JQ, spec.Transform.Script}
		if p.transforms[key] == nil {
			p.transforms[key] = &sharing{}
		}
		in.transform = p.transforms[key]
	}
	if spec.Filters != nil {
		in.filters = &sharing{}
	}
	p.WatchInput(func(inputs podstatus.Inputs) { in.Tally.Report(inputs.Paths, "dependency/"+in.name, in.label) })
	return in, nil
}

func (s *sharing) step() int {
	if s == nil {
		return 0
	}
	return s.number
}

// pass applies the transform and the filters, or takes their results from another trigger that has.
// It returns nil for an event that is filtered out. If ctx has ended, that is no verdict.
func (in *input) pass(ctx context.Context, d *decoded) (*firing.Event, error) {
	return d.once(ctx, in.filters.step(), func() (*firing.Event, error) {
		event, err := d.once(ctx, in.transform.step(), func() (*firing.Event, error) { return in.Transform(ctx, d.event) })
		if err != nil {
			return nil, err
		}
		return in.Filter(ctx, event)
	})
}
