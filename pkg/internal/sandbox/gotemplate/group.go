package gotemplate

import (
	"context"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
)

// Group runs templates on one document as one run, which decodes it once and waits for memory once.
// Once they have been added, it is safe for concurrent use.
type Group struct {
	templates []*Template
	reads     reads
	decoding  sandbox.Decoding
	runner    sandbox.Runner
}

// Result is what RunJSON would have returned.
type Result struct {
	Output
	Err error
}

// Add adds a template, unless it may change what the others read.
func (g *Group) Add(t *Template) {
	if t.decoding.SharedAs != "" {
		g.templates, g.reads = append(g.templates, t), append(g.reads, t.reads...)
	}
}

// Seal comes after the last Add.
func (g *Group) Seal() { g.decoding = g.reads.decoding(false) }

// Run returns the templates' results. It returns none if they pass a limit together, since each alone may be within it.
func (g *Group) Run(ctx context.Context, document *sandbox.Document) map[*Template]Result {
	if len(g.templates) < 2 {
		return nil
	}
	results, _ := sandbox.Run(ctx, &g.runner, func(budget *sandbox.Budget) (map[*Template]Result, error) {
		input, err := budget.DecodePayload(document, g.decoding)
		results, size := make(map[*Template]Result, len(g.templates)), 0
		for i := 0; i < len(g.templates) && err == nil; i++ {
			output, failure := g.templates[i].execute(budget, input)
			results[g.templates[i]], size = Result{output, failure}, size+len(output.Text)
			err = budget.Admit(float64(size))
		}
		return results, err
	})
	return results
}
