package status

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/status/flow"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

const (
	// widestColumn keeps one long name from pushing every state off the screen.
	widestColumn = 72
	// deepestIndent, in levels, keeps the output of a long chain in proportion to its length.
	deepestIndent = 40
	// longestFilter is in characters. JSON and YAML have the whole filter.
	longestFilter = 100
	// mostProblems are shown unless the view is expanded.
	mostProblems = 20
)

type row struct{ name, state, facts string }

// page collects lines, none of which can drive a terminal.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	fmt.Fprintln(p, strings.TrimRight(terminal.Printable(fmt.Sprintf(format, args...)), " "))
}

func (v view) text() string {
	var p page
	if len(v.Nodes) == 0 {
		p.line("Nothing found in %s.", describeScope(v.namespace))
		return p.String()
	}
	var rows []row
	namespace := v.namespace
	for _, tree := range v.Trees() {
		if v.namespace == "" && tree.Namespace != namespace {
			namespace = tree.Namespace
			if len(rows) > 0 {
				rows = append(rows, row{})
			}
			rows = append(rows, row{name: "Namespace " + namespace})
		}
		rows = appendRows(rows, tree, namespace, "", nil)
	}
	width := 0
	for _, r := range rows {
		width = max(width, min(utf8.RuneCountInString(r.name), widestColumn))
	}
	for _, r := range rows {
		p.line("%-*s  %-9s  %s", width, r.name, r.state, r.facts)
	}
	v.writeWarnings(&p)
	v.writeProblems(&p)
	return p.String()
}

func shorten(filter string) string {
	if utf8.RuneCountInString(filter) <= longestFilter {
		return filter
	}
	return fmt.Sprintf("%.*s...", longestFilter, filter)
}

func describeScope(namespace string) string {
	if namespace == "" {
		return "any namespace"
	}
	return "namespace " + namespace
}

func appendRows(rows []row, b flow.Branch, namespace, twig string, indent []string) []row {
	name := b.In(namespace)
	if caption := b.Via.Caption(); caption != "" && b.Via.Role.CarriesEvents() {
		name = caption + ": " + name
	}
	facts := []string{b.Reason, b.Facts()}
	switch {
	case b.Repeated:
		facts = []string{"shown elsewhere"}
	case b.BecauseOf != nil:
		facts[0] = "because of " + b.BecauseOf.In(namespace)
	case b.State == flow.Missing:
		facts[0] = ""
	}
	if b.Via.Filter != "" {
		facts = append(facts, "if "+shorten(b.Via.Filter))
	}
	rows = append(rows, row{
		name:  strings.Join(indent[:min(len(indent), deepestIndent)], "") + twig + terminal.Printable(name),
		state: string(b.State),
		facts: strings.Join(slices.DeleteFunc(facts, func(fact string) bool { return fact == "" }), "; "),
	})
	indent = append(indent, map[string]string{"├─ ": "│  ", "└─ ": "   "}[twig])
	for i, child := range b.Children {
		twig := "├─ "
		if i == len(b.Children)-1 {
			twig = "└─ "
		}
		rows = appendRows(rows, child, namespace, twig, indent)
	}
	return rows
}

func (v view) writeWarnings(p *page) {
	heading := "\nWarnings:\n"
	for _, n := range v.Nodes {
		for _, warning := range n.Warnings {
			fmt.Fprint(p, heading)
			p.line("  %s: %s", n.In(v.namespace), warning)
			heading = ""
		}
	}
}

func (v view) writeProblems(p *page) {
	for i, problem := range v.Problems {
		p.line("")
		if i == mostProblems && !v.isExpanded {
			p.line("And %s; --expand shows all.", terminal.Count(len(v.Problems)-i, "more problem"))
			return
		}
		p.line("Problem %d of %d: %s (%s)", i+1, len(v.Problems), problem.Subject.In(v.namespace), problem.Reason)
		p.line("  Cause:    %s", problem.Cause)
		p.line("  Fix:      %s", problem.Fix)
		var affected []string
		for _, id := range problem.Affects {
			affected = append(affected, id.In(cmp.Or(v.namespace, problem.Subject.Namespace)))
		}
		if len(affected) > 0 {
			p.line("  Affects:  %s", check.Join(affected))
		}
	}
}
