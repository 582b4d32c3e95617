package plan

import (
	"cmp"
	"fmt"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
)

func (p *planner) planPings() {
	for _, o := range p.files.served[pingKind] {
		source := &sourcesv1.PingSource{}
		if err := o.decode(source); err != nil {
			p.refuse(o, err)
			continue
		}
		sink, err := resolve.Destination(p.lookUp, &source.Spec.Sink, source.Namespace)
		if err != nil {
			p.refuse(o, fmt.Errorf("spec.sink: %w", err))
			continue
		}
		var description string
		source.Status.SinkURI, description = p.locate(source.Namespace, sink.URL)
		source.Status.SinkCACerts = sink.CACerts
		p.Pings = append(p.Pings, source)
		p.run(o.label, "%s -> %s", cmp.Or(source.Spec.Schedule, "each minute"), description)
	}
}
