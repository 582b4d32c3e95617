package parameter

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/sjson"
	strictjson "sigs.k8s.io/json"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gjsonpath"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gotemplate"
)

const (
	maxEntries = 500
	markDigits = 5
)

// The lists that a kind's block may have.
const (
	ownList = iota
	payloadList
	headerList
	listCount
)

var listNames = [listCount]string{"parameters", "payload", "dynamicHeaders"}

// listsOf returns the lists of a template's kind. Those that it does not have are nil.
func listsOf(kind triggerspec.Kind) [listCount]*[]eventsv1alpha1.Parameter {
	return [listCount]*[]eventsv1alpha1.Parameter{kind.Parameters, kind.Payload, kind.Headers}
}

type compiler struct {
	*Plan
	checkSource func(check.At, *eventsv1alpha1.ParameterSource)
	// overwritten has the paths in the template that the trigger's own parameters replace.
	overwritten []string
}

// field returns the place for findings about a field of the entry at a path in the template.
// Those about a placeholder go nowhere, since each firing checks what replaces it.
func (c compiler) field(at check.At, entry, field string) check.At {
	if slices.ContainsFunc(c.overwritten, func(dest string) bool { return strings.HasPrefix(entry+"."+field+".", dest+".") }) {
		c.hasPlaceholders = true
		at = new(check.Findings).At("")
	}
	return at.Field(field)
}

func (p *Plan) emptyList(index int) list {
	l := list{name: p.kind.Key + "." + listNames[index], role: editsDocument}
	switch {
	case index == headerList:
		l.role = namesHeaders
	case index == payloadList && p.kind.TakesAnyBody:
		l.role = buildsBody
	case index == payloadList:
		l.role = buildsMessage
	case !p.kind.EditsObject:
		l.role, l.prefix = editsTemplate, p.kind.Key+"."
	}
	return l
}

// list compiles specs into l, and replaces their templates with marks.
func (c compiler) list(at check.At, l list, specs []eventsv1alpha1.Parameter) list {
	if !at.Within(len(specs), maxEntries, "entries") {
		return l
	}
	for i, spec := range specs {
		at, path := at.Index(i), l.name+"."+strconv.Itoa(i)
		field := func(name string) check.At { return c.field(at, path, name) }
		if err := l.checkDest(spec.Dest); err != nil {
			field("dest").Check(err)
		} else if l.role == editsTemplate {
			c.probe(field("dest"), l.prefix+spec.Dest, spec.Src != nil && spec.Src.UseRawData)
		}
		c.specPaths[spec.Dest] = true
		field("operation").OneOf(spec.Operation, operations...)
		if !l.joins() && (spec.Operation == "append" || spec.Operation == "prepend") {
			field("operation").Warn("has no effect in this list")
		}
		if spec.Dest == "" && l.role == buildsBody && len(specs) > 1 {
			at.Warn("has no dest, so it is the whole body, and other entries add nothing to it")
		}
		if spec.Src == nil {
			field("src").Invalid("is required")
			continue
		}
		c.source(field, spec.Src)
		l.entries = append(l.entries, c.entry(l, spec))
	}
	return l
}

func (c compiler) source(field func(string) check.At, src *eventsv1alpha1.ParameterSource) {
	if at := field("src.dependencyName"); src.DependencyName == "" {
		at.Invalid("is required")
	} else {
		c.checkSource(at, src)
	}
	if src.DataKey+src.DataTemplate != "" && src.ContextKey+src.ContextTemplate != "" {
		field("src").Warn("contextKey and contextTemplate have no effect beside dataKey or dataTemplate")
	}
	field("src.dataKey").Within(len(src.DataKey), maxPath, "bytes")
	field("src.contextKey").Within(len(src.ContextKey), maxPath, "bytes")
	c.specPaths[src.DataKey], c.specPaths[src.ContextKey] = true, true
	c.markup.noteDefault(src.Value)
	if template := c.markTemplate(field("src.dataTemplate"), &src.DataTemplate); template != nil {
		if c.groups[src.DependencyName] == nil {
			c.groups[src.DependencyName] = &gotemplate.Group{}
		}
		c.groups[src.DependencyName].Add(template)
	}
	c.markTemplate(field("src.contextTemplate"), &src.ContextTemplate)
}

// markTemplate returns nil without a valid template.
func (c compiler) markTemplate(at check.At, text *string) *gotemplate.Template {
	if *text == "" {
		return nil
	}
	template, err := gotemplate.Compile(*text, c.markup.rewrite)
	if err != nil {
		at.Check(err)
		*text = "" // A placeholder that stays must not be sent as text.
		return nil
	}
	*text = fmt.Sprintf("%s%0*d", c.mark, markDigits, len(c.templates))
	c.templates = append(c.templates, template)
	return template
}

// probe finds out what a dest does to a template, by writing to an empty one. Each firing is checked as well.
func (c compiler) probe(at check.At, dest string, raw bool) {
	document, _ := sjson.SetBytes([]byte("{}"), dest, "text")
	var written eventsv1alpha1.TriggerTemplate
	err := json.Unmarshal(document, &written)
	f := fixedOf(&written)
	isNew := func(keys, known []string) bool { return len(keys) > 0 && !slices.Contains(known, keys[0]) }
	switch {
	case isNew(f.kinds, c.fixed.kinds) || isNew(f.sources, c.fixed.sources) || len(f.references) > 0:
		at.Check(errFixed)
	case written.Conditions != "" || written.ConditionsReset != nil:
		at.Warn("has no effect: conditions are settled before parameters are applied")
	case err != nil && !raw:
		at.Warn("%v", misfit(err))
	case err == nil:
		if unknown, _ := strictjson.UnmarshalStrict(document, &written, strictjson.DisallowUnknownFields); len(unknown) > 0 {
			at.Warn("is %q, which is not a field of the template", dest)
		}
	}
}

// entry reads a spec whose templates are marked.
func (p *Plan) entry(l list, spec eventsv1alpha1.Parameter) entry {
	src := spec.Src
	e := entry{dest: l.prefix + spec.Dest, operation: spec.Operation, source: source{
		dependency: src.DependencyName, fallback: src.Value, raw: src.UseRawData, key: src.DataKey, before: src.DataTemplate,
	}}
	if e.key == "" && e.before == "" {
		e.key, e.before, e.ofContext = src.ContextKey, src.ContextTemplate, true
	}
	if before, rest, found := strings.Cut(e.before, p.mark); found && len(rest) >= markDigits {
		if index, err := strconv.ParseUint(rest[:markDigits], 10, 16); err == nil && int(index) < len(p.templates) {
			e.before, e.template, e.after = before, p.templates[index], rest[markDigits:]
		}
	}
	p.markup.prepare(&e)
	return e
}

// reread makes a list of specs that an earlier stage may have written to.
func (p *Plan) reread(l list, specs []eventsv1alpha1.Parameter) (list, error) {
	if len(specs) > maxEntries {
		return l, fmt.Errorf("%s: has more than %d entries after an earlier parameter", l.name, maxEntries)
	}
	for i, spec := range specs {
		// A chain of multipaths doubles the document at each step.
		if l.role != namesHeaders && !p.specPaths[spec.Dest] && multipath.MatchString(spec.Dest) {
			return l, l.failure(i, errors.New(`a dest that an earlier parameter writes must have no multipath; for a key, write \[ or \{`))
		}
		if spec.Src == nil || l.checkDest(spec.Dest) != nil || spec.Operation != "" && !slices.Contains(operations, spec.Operation) {
			return l, l.failure(i, errors.New("an earlier parameter left it without a valid src, dest or operation"))
		}
		e := p.entry(l, spec)
		// gjson's modifiers, multipaths and queries are programs.
		if !p.specPaths[e.key] && (len(e.key) > maxPath || !gjsonpath.IsPlain(e.key)) {
			return l, l.failure(i, errors.New("a key that an earlier parameter writes must be a plain path"))
		}
		l.entries = append(l.entries, e)
	}
	return l, nil
}

func (l list) checkDest(dest string) error {
	switch {
	case dest == "" && l.role == buildsBody:
		return nil
	case dest == "":
		return errors.New("is required")
	case l.role != namesHeaders:
		return checkPath(dest)
	}
	return nil // A header's name is checked with the other headers.
}
