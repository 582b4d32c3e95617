package eventbuscontroller

import (
	"context"
	"errors"

	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// manageExternal hands a configuration to clients once the keys that it names exist. Without them no pod would start.
func (c *busController) manageExternal(ctx context.Context, object *argo.Object, bus argospec.Bus, s *state) error {
	at, config, references := s.findings.At("spec"), bus.External, bus.References
	snapshot, err := revision.Series{Namespace: object.GetNamespace()}.Capture(ctx, c.cluster.Revisions(), references.Inputs())
	if missing, ok := errors.AsType[*revision.MissingError](err); ok {
		references.BlameMissing(missing)
		return nil
	}
	if s.note("SecretUnreadable", err) != nil {
		return err
	}
	if references.CheckContent(snapshot); s.findings.Err() != nil {
		return nil
	}

	s.config = config
	for _, other := range c.buses.List(ctx, cluster.ByAddress, busspec.Address(config)) {
		if other.GetUID() != object.GetUID() {
			// Which one is not for another tenant to know.
			at.Warn("another EventBus has the same url; with the same account or topic they share their events, since those carry no namespace")
			break
		}
	}
	return nil
}
