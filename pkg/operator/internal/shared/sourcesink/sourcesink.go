// Package sourcesink resolves the sink of any of Knative's sources.
package sourcesink

import (
	"context"
	"errors"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
)

// SinkProvided is the type of Resolve's condition.
const SinkProvided = "SinkProvided"

// Resolve checks sink and ceOverrides, and puts the sink's address in a status. A fault clears it there. While the
// sink's kind is still being loaded the condition is Unknown, and the address is the one that the status had.
func Resolve(ctx context.Context, resolver destination.Resolver, namespace string, spec duckv1.SourceSpec, status *duckv1.SourceStatus) (duckv1.Address, duckv1.Condition) {
	var findings check.Findings
	sourceapi.CheckSourceSpec(findings.At("spec"), spec)
	if err := findings.Err(); err != nil {
		Record(status, duckv1.Address{})
		return duckv1.Address{}, conditions.False(SinkProvided, reasons.InvalidSpec, "%v", err)
	}
	address, err := resolver.Resolve(ctx, &spec.Sink, namespace)
	if errors.Is(err, watch.ErrLoading) {
		return sourceapi.SinkOf(*status), conditions.Unknown(SinkProvided, reasons.Resolving, "spec.sink: %v", err)
	}
	Record(status, address)
	if err != nil {
		return address, conditions.False(SinkProvided, reasons.NotFound, "spec.sink: %v", err)
	}
	return address, conditions.True(SinkProvided)
}

// Record puts an address in a status. The zero address clears it.
func Record(status *duckv1.SourceStatus, address duckv1.Address) {
	status.SinkURI, status.SinkCACerts, status.SinkAudience = address.URL, address.CACerts, address.Audience
}
