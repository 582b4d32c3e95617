package superstreamcontroller

import (
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// plan is what a SuperStream asks for.
type plan struct {
	findings    *check.Findings
	layout      rabbitmq.Layout
	retention   rabbitmq.Retention
	deletesData bool
}

func planFor(stream *superStream) plan {
	p := plan{findings: &check.Findings{}, layout: rabbitmq.Layout{Vhost: rabbitmq.VhostOrDefault(stream.Spec.Vhost), Name: stream.Name}}
	p.layout.Keys = streamspec.Check(p.findings, stream)
	if p.findings.Err() == nil {
		checkOnlyGrows(p.findings.At("spec"), stream.Status.Partitions, p.layout.Partitions())
	}
	options := streamspec.OptionsOf(p.findings, stream)
	p.retention, p.deletesData = rabbitmq.Retention{MaxAge: options.MaxAge, MaxBytes: options.MaxBytes}, options.DeletesData
	return p
}

func checkOnlyGrows(spec check.At, had, wanted []string) {
	if len(wanted) < len(had) {
		spec.Field("partitions").Invalid("is %d, but the stream has %d; it may only grow", len(wanted), len(had))
		return
	}
	for i, name := range had {
		if wanted[i] != name {
			spec.Field("routingKeys").Index(i).Invalid("would replace partition %q; keys can only be appended", name)
			return
		}
	}
}
