// Package parameter applies a trigger's parameters, and builds its payload, from the events of a firing.
package parameter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

// Plan is a trigger's parameters, ready for any number of firings at once.
type Plan struct {
	template *eventsv1alpha1.TriggerTemplate
	kind     triggerspec.Kind
	fixed    fixed
	trigger  list
	lists    [listCount]list
	// objectEntries are those of trigger that write into the kind's object, with dests that start there.
	objectEntries []entry

	// document is the template as JSON, for parameters to edit. In it a mark stands for each Go template of the spec.
	// An event cannot guess the mark, so whatever else ends up in such a field is plain text.
	document  []byte
	mark      string
	templates []*gotemplate.Template
	// groups has those of them that read a payload, by dependency.
	groups map[string]*gotemplate.Group
	// specPaths has the paths that the spec itself gives.
	specPaths map[string]bool
	// hasPlaceholders means that some entries are checked only in a firing.
	hasPlaceholders bool
	markup          *markup
}

// Compile prepares the parameters of a trigger. It refuses what Check finds invalid, except for names of dependencies.
func Compile(action eventsv1alpha1.TriggerAction) (*Plan, error) {
	if triggerspec.KindOf(action.Template).Key == "" {
		return nil, errors.New("the trigger has no kind")
	}
	return check.Parse("trigger "+action.Template.Name, action, func(at check.At, action eventsv1alpha1.TriggerAction) *Plan {
		return compile(at, action, func(check.At, *eventsv1alpha1.ParameterSource) {})
	})
}

// Check checks the lists of a trigger that has a kind, and shows the source of each entry to checkSource, with the place of its dependencyName.
// It runs nothing.
func Check(at check.At, action eventsv1alpha1.TriggerAction, checkSource func(check.At, *eventsv1alpha1.ParameterSource)) {
	compile(at, action, checkSource)
}

func compile(at check.At, action eventsv1alpha1.TriggerAction, checkSource func(check.At, *eventsv1alpha1.ParameterSource)) *Plan {
	p := &Plan{template: action.Template, fixed: fixedOf(action.Template), mark: rand.Text(), specPaths: map[string]bool{}, groups: map[string]*gotemplate.Group{}}
	p.kind = triggerspec.KindOf(action.Template)
	marked := action.Template.DeepCopy()
	p.markup = newMarkup(p.kind.Key, marked)
	c := compiler{Plan: p, checkSource: checkSource}
	p.trigger = c.list(at.Field("parameters"), list{name: "parameters", role: editsTemplate}, action.DeepCopy().Parameters)
	for _, e := range p.trigger.entries {
		if dest, inObject := strings.CutPrefix(e.dest, p.kind.Key+".source.resource."); inObject {
			e.dest = dest
			p.objectEntries = append(p.objectEntries, e)
		}
	}
	for _, spec := range action.Parameters {
		if spec.Operation == "" || spec.Operation == "overwrite" {
			c.overwritten = append(c.overwritten, spec.Dest)
		}
	}
	for i, specs := range listsOf(triggerspec.KindOf(marked)) {
		if specs != nil {
			p.lists[i] = c.list(at.Field("template").Field(p.kind.Key).Field(listNames[i]), p.emptyList(i), *specs)
		}
	}
	for _, group := range p.groups {
		group.Seal()
	}
	var err error
	p.document, err = json.Marshal(marked)
	at.Field("template").Check(err)
	return p
}

// Resolve applies the trigger's parameters, then those of its kind, and then builds the payload and the headers.
// An error names the entry, and does not quote an event.
func (p *Plan) Resolve(ctx context.Context, events firing.Events) (firing.Resolved, error) {
	in, state := &inputs{events: events, groups: p.groups}, draft{p.document, p.template, p.lists}
	if err := p.edit(ctx, in, &state, p.trigger, nil); err != nil {
		return firing.Resolved{}, err
	}
	var resolved firing.Resolved
	var err error
	if own := state.lists[ownList]; p.kind.EditsObject {
		resolved.EditObject = func(object []byte) ([]byte, error) {
			edited, _, err := own.apply(ctx, in, object, p.objectEntries)
			return edited, err
		}
	} else if err := p.edit(ctx, in, &state, own, p.trigger.entries); err != nil {
		return firing.Resolved{}, err
	}
	resolved.Template = state.template
	if state.template != p.template {
		if err := p.markup.render(&resolved); err != nil {
			return firing.Resolved{}, err
		}
	}
	if resolved.Payload, err = state.lists[payloadList].payload(ctx, in); err != nil {
		return firing.Resolved{}, err
	}
	resolved.IsJSON = in.isBodyJSON
	resolved.Headers, err = state.lists[headerList].headers(ctx, in)
	return resolved, err
}

// draft is a template between two stages.
type draft struct {
	document []byte
	template *eventsv1alpha1.TriggerTemplate
	lists    [listCount]list
}

func (p *Plan) edit(ctx context.Context, in *inputs, state *draft, stage list, earlier []entry) error {
	document, changed, err := stage.apply(ctx, in, state.document, earlier)
	if err != nil || !changed && !p.hasPlaceholders {
		return err
	}
	edited := &eventsv1alpha1.TriggerTemplate{}
	if err := json.Unmarshal(document, edited); err != nil {
		return fmt.Errorf("%s: %w", stage.name, misfit(err))
	}
	if f := fixedOf(edited); !slices.Equal(f.kinds, p.fixed.kinds) || !slices.Equal(f.sources, p.fixed.sources) ||
		!slices.Equal(f.references, p.fixed.references) {
		return fmt.Errorf("%s: %w", stage.name, errFixed)
	}
	state.document, state.template = document, edited
	originals := listsOf(p.kind)
	for i, specs := range listsOf(triggerspec.KindOf(edited)) {
		if specs == nil {
			continue
		}
		if state.lists[i], err = p.reread(p.emptyList(i), *specs); err != nil {
			return err
		}
		*specs = *originals[i] // The marks stay in here.
	}
	return nil
}

var errFixed = errors.New("a parameter may not change the kind of a trigger or of its source, or which Secret or ConfigMap key is read")

func misfit(err error) error {
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fmt.Errorf("%.100s takes a value of type %s; for other than text, use a key with useRawData", mistyped.Field, mistyped.Type.Kind())
	}
	return errors.New("the edited template is not valid")
}
