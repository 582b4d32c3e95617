package parameter

import (
	"slices"
	"text/template/parse"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/slacktext"
)

// markup tells the author's text from an event's in a slack trigger. It is nil for other kinds, and then does nothing.
type markup struct {
	marker *slacktext.Marker
	// dests are the fields that keep the marks. What any other dest writes to them counts as an event's text.
	dests []string
	// defaults has the values that the spec itself gives, since an earlier stage can write an event's text there.
	defaults map[string]bool
}

// newMarkup marks the text of a template, which it changes.
func newMarkup(kind string, template *eventsv1alpha1.TriggerTemplate) *markup {
	if kind != "slack" {
		return nil
	}
	m := &markup{marker: slacktext.NewMarker(), defaults: map[string]bool{}}
	for name, text := range slacktext.Fields(template.Slack) {
		m.dests, *text = append(m.dests, kind+"."+name), m.marker.Author(*text)
	}
	return m
}

func (m *markup) rewrite(tree *parse.Tree) {
	if m != nil {
		m.marker.Rewrite(tree)
	}
}

func (m *markup) noteDefault(value *string) {
	if m != nil && value != nil {
		m.defaults[*value] = true
	}
}

// prepare sets an entry up so that it writes marks only where render will remove them.
func (m *markup) prepare(e *entry) {
	switch {
	case m == nil:
	case !slices.Contains(m.dests, e.dest):
		e.unmark = m.marker.Plain
	case e.fallback != nil && m.defaults[*e.fallback]:
		e.fallback = new(m.marker.Author(*e.fallback))
	}
}

// render replaces the marks in a template that parameters have edited.
func (m *markup) render(resolved *firing.Resolved) (err error) {
	if m != nil {
		resolved.IsVerbatim, err = m.marker.Render(resolved.Template.Slack)
	}
	return err
}
