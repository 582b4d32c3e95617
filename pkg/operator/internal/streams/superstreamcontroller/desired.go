package superstreamcontroller

import (
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// desired is what a SuperStream asks for.
type desired struct {
	findings    *check.Findings
	layout      rabbitmq.Layout
	retention   rabbitmq.Retention
	deletesData bool
}

func desiredFor(stream *superStream) desired {
	d := desired{findings: &check.Findings{}, layout: rabbitmq.Layout{Vhost: rabbitmq.VhostOrDefault(stream.Spec.Vhost), Name: stream.Name}}
	d.layout.Keys = streamspec.Check(d.findings, stream)
	if d.findings.Err() == nil {
		checkOnlyGrows(d.findings.At("spec"), stream.Status.Partitions, d.layout.Partitions())
	}
	options := streamspec.OptionsOf(d.findings, stream)
	d.retention, d.deletesData = rabbitmq.Retention{MaxAge: options.MaxAge, MaxBytes: options.MaxBytes}, options.DeletesData
	return d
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
