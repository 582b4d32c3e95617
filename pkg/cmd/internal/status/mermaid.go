package status

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/status/flow"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

// mermaid renders the flowchart. Nodes are numbered, so that users' text is only ever inside a quoted label.
func (v view) mermaid() string {
	var p page
	p.line("flowchart LR")
	ids := map[flow.ID]int{}
	for i, n := range v.Nodes {
		ids[n.ID] = i
		isFirst, isLast := i == 0 || v.Nodes[i-1].Namespace != n.Namespace, i == len(v.Nodes)-1 || v.Nodes[i+1].Namespace != n.Namespace
		isBoxed := n.Namespace != v.namespace
		if isBoxed && isFirst {
			p.line(`  subgraph s%d["%s"]`, i, label(n.Namespace))
		}
		p.line(`  n%d["%s"]:::%s`, i, labelOf(n), strings.ToLower(string(n.State)))
		if isBoxed && isLast {
			p.line("  end")
		}
	}
	for _, edge := range v.Edges {
		arrow := "-->"
		if !edge.Role.CarriesEvents() {
			arrow = "-.->"
		}
		switch {
		case edge.Filter != "":
			arrow += `|"` + label(shorten(edge.Filter)) + `"|`
		case edge.Caption() != "":
			arrow += "|" + edge.Caption() + "|"
		}
		p.line("  n%d %s n%d", ids[edge.From], arrow, ids[edge.To])
	}
	p.line("  classDef ready stroke:#2da44e")
	p.line("  classDef notready stroke:#cf222e,stroke-width:3px")
	p.line("  classDef missing stroke:#cf222e,stroke-width:3px,stroke-dasharray:5")
	p.line("  classDef unchecked stroke:#8c959f,stroke-dasharray:5")
	return p.String()
}

func labelOf(n *flow.Node) string {
	lines := []string{label(n.In(n.Namespace))}
	switch {
	case n.BecauseOf != nil:
		lines = append(lines, label(fmt.Sprintf("%s because of %s", n.State, n.BecauseOf.In(n.Namespace))))
	case n.IsBroken():
		lines = append(lines, label(fmt.Sprintf("%s, %s", n.State, n.Reason)))
	}
	if facts := n.Facts(); facts != "" {
		lines = append(lines, label(facts))
	}
	return strings.Join(lines, "<br/>")
}

// label writes all but letters, digits and harmless punctuation as Mermaid's entity codes.
func label(text string) string {
	var escaped strings.Builder
	for _, r := range terminal.Printable(text) {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(" /.,-", r) {
			escaped.WriteRune(r)
		} else {
			fmt.Fprintf(&escaped, "#%d;", r)
		}
	}
	// Mermaid takes any line with "direction LR" for that statement, quotes or not.
	return strings.ReplaceAll(escaped.String(), "direction ", "direction#32;")
}
