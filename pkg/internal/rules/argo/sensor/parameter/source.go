package parameter

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/pkg/internal/base/number"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gjsonpath"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

// source is where an entry's value comes from.
type source struct {
	dependency string
	ofContext  bool
	// before and after are what parameters wrote around the template, or in its place. They are plain text.
	before, after string
	template      *gotemplate.Template
	key           string
	raw           bool
	fallback      *string
	// unmark, if set, takes the marks of markup out of the template's output.
	unmark func(string) string
}

// value is written as a string, unless it has JSON.
type value struct{ text, json string }

// resolve returns an entry's value. It finds nothing if the dependency is not part of the firing, and there is no fallback.
func (s *source) resolve(ctx context.Context, in *inputs) (v value, found bool, err error) {
	event := in.events[s.dependency]
	switch selects := s.key != "" || s.hasTemplate(); {
	case event != nil && selects:
		// A run that was cancelled has not shown that the event lacks the value.
		v, err = s.selectFrom(ctx, in, event)
		if err == nil || s.fallback == nil || ctx.Err() != nil {
			return v, err == nil, err
		}
	case event != nil && s.fallback == nil:
		whole, err := json.Marshal(&firing.Event{Context: inSeconds(event.Context), Data: event.Data})
		return value{text: string(whole)}, err == nil, err
	case s.fallback == nil:
		return value{}, false, nil
	}
	if s.raw && sandbox.IsJSON([]byte(*s.fallback)) {
		return valueOf(gjson.Parse(strings.TrimSpace(*s.fallback)), true), true, nil
	}
	return value{text: *s.fallback}, true, nil
}

// valueOf converts what a path has found. It keeps the JSON type if raw is set.
func valueOf(found gjson.Result, raw bool) value {
	v := value{text: textOf(found)}
	if found.Type == gjson.Null {
		v.text = "null"
	}
	if raw && found.Type != gjson.String {
		v.json = found.Raw
	}
	return v
}

// textOf gives a number as it was written, where gjson would take it through a float.
func textOf(found gjson.Result) string {
	if found.Type == gjson.Number && found.Raw != "" {
		return found.Raw
	}
	return found.String()
}

func (s *source) hasTemplate() bool { return s.template != nil || s.before != "" }

func (s *source) selectFrom(ctx context.Context, in *inputs, event *firing.Event) (value, error) {
	document, err := in.document(event, s.ofContext)
	if err != nil {
		return value{}, fmt.Errorf("the event of %.100q: %w", s.dependency, err)
	}
	if s.hasTemplate() {
		if text, err := s.render(ctx, in, document); err == nil || s.key == "" || ctx.Err() != nil {
			return value{text: text}, err
		}
	}
	found, err := gjsonpath.Get(ctx, document, s.key)
	if err != nil {
		return value{}, err
	}
	if !found.Exists() {
		return value{}, fmt.Errorf("the event of %.100q has nothing at the key, and there is no value to fall back on", s.dependency)
	}
	// A modifier such as @fromstr can yield any text.
	return valueOf(found, s.raw && (!strings.Contains(s.key, "@") || gjson.Valid(found.Raw))), nil
}

func (s *source) render(ctx context.Context, in *inputs, document *sandbox.Document) (string, error) {
	if s.template == nil {
		return s.before, nil
	}
	output, err := in.run(ctx, s, document)
	if err != nil {
		return "", fmt.Errorf("the template %w", err)
	}
	if s.unmark != nil {
		output.Text = s.unmark(output.Text)
	}
	text := s.before + output.Text + s.after
	// A template such as {{ with .Input.x }}{{ . }}{{ end }} leaves the choice to the key or the fallback, if there is one.
	if text == "" && output.Silent && (s.key != "" || s.fallback != nil) {
		return "", errors.New("the template gave no output")
	}
	return text, nil
}

// inputs is the events of one firing. It remembers the last payload that it read, as most entries share theirs.
type inputs struct {
	events  firing.Events
	last    *firing.Event
	payload *sandbox.Document
	err     error
	// isBodyJSON means that the whole body is one JSON value of an event.
	isBodyJSON bool
	// groups has the plan's data templates by dependency, and results what each group has given so far.
	groups  map[string]*gotemplate.Group
	results map[string]map[*gotemplate.Template]gotemplate.Result
}

// run returns a template's output. The first data template of a dependency runs all the others with it.
func (in *inputs) run(ctx context.Context, s *source, document *sandbox.Document) (gotemplate.Output, error) {
	if group := in.groups[s.dependency]; group != nil && !s.ofContext {
		if in.results == nil {
			in.results = map[string]map[*gotemplate.Template]gotemplate.Result{}
		}
		if _, hasRun := in.results[s.dependency]; !hasRun {
			in.results[s.dependency] = group.Run(ctx, document)
		}
		if result, found := in.results[s.dependency][s.template]; found {
			return result.Output, result.Err
		}
	}
	return s.template.RunJSON(ctx, document)
}

func (in *inputs) fired(e *entry) bool { return in.events[e.dependency] != nil }

// firedAny reports whether the dependency of an entry with a matching dest is part of the firing.
func (in *inputs) firedAny(entries []entry, matches func(dest string) bool) bool {
	for i := range entries {
		if in.fired(&entries[i]) && matches(entries[i].dest) {
			return true
		}
	}
	return false
}

func (in *inputs) document(event *firing.Event, ofContext bool) (*sandbox.Document, error) {
	if ofContext {
		attributes, err := json.Marshal(inSeconds(event.Context))
		return sandbox.NewDocument(attributes), err
	}
	if in.last != event {
		in.last = event
		in.payload, in.err = payloadOf(event)
	}
	return in.payload, in.err
}

func payloadOf(event *firing.Event) (*sandbox.Document, error) {
	switch mediaType, _, _ := strings.Cut(event.Context.DataContentType, ";"); mediaType {
	case "application/json":
		if !event.Document().IsJSON() {
			return nil, sandbox.ErrNotJSON
		}
		return event.Document(), nil
	case "application/yaml":
		if err := number.CheckYAML(string(event.Data), func(text string) ([]byte, error) { return yaml.YAMLToJSON([]byte(text)) }); err != nil {
			return nil, fmt.Errorf("the YAML payload %w", err)
		}
		payload, err := yaml.YAMLToJSON(event.Data)
		if err != nil {
			return nil, errors.New("the payload is not valid YAML")
		}
		return sandbox.NewDocument(payload), nil
	}
	return nil, errors.New("the payload is neither application/json nor application/yaml")
}

func inSeconds(attributes firing.Context) firing.Context {
	attributes.Time = attributes.Time.UTC().Truncate(time.Second)
	return attributes
}
