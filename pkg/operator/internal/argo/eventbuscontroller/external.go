package eventbuscontroller

import (
	"context"
	"errors"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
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
	if err != nil {
		return s.recordFailure(reasons.SecretUnreadable, err)
	}
	references.CheckContent(snapshot)
	if s.findings.Err() != nil {
		return nil
	}

	config.ClusterID = c.clusterIDOf(object)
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

// clusterIDOf returns what sets this cluster's names on an external bus apart. It follows from the cluster and not from
// the object, so a bus that is made again finds its stores, and a copy of it in another cluster does not.
func (c *busController) clusterIDOf(bus *argo.Object) string {
	switch written := bus.GetAnnotations()[kinds.ClusterIDAnnotation]; {
	case written == argospec.NoClusterID, written == "" && servesWithoutID(bus):
		return ""
	case written != "":
		return written
	}
	return c.cluster.ClusterID
}

// servesWithoutID reports whether we have told clients of an external bus, and of no ID. Argo's controller sets no observedGeneration.
func servesWithoutID(bus *argo.Object) bool {
	status := argospec.BusStatus(bus)
	wasManaged := status.Config.JetStream != nil && strings.Contains(status.Config.JetStream.URL, "//"+parts{owner: bus}.host()+":")
	return status.ObservedGeneration > 0 && status.Config != (eventsv1alpha1.BusConfig{}) && status.Config.ClusterID == "" && !wasManaged
}
