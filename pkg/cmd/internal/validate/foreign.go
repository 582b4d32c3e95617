package validate

import (
	"cmp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// otherEventingGroups are the API groups of Knative Eventing besides that of channels.
var otherEventingGroups = []string{"bindings.knative.dev", "eventing.knative.dev", "flows.knative.dev", "sinks.knative.dev", "sources.knative.dev"}

// topologyKinds are the Messaging Topology Operator's. Their group also has the Cluster Operator's RabbitmqCluster.
var topologyKinds = []string{
	"Binding", "Exchange", "Federation", "OperatorPolicy", "Permission", "Policy", "Queue", "SchemaReplication", "Shovel", "TopicPermission", "User", "Vhost",
}

// checkForeignKind refuses a kind that is not ours, if it is a typo for one or a takeover would leave it without a controller.
func (s *subject) checkForeignKind() {
	written := s.GroupVersionKind()
	if field, meant := typoIn(written); field != "" {
		s.At(field).Invalid("is unknown%s", typo.Hint(meant))
	} else if project := s.set.replacedProject(written.GroupKind()); project != "" {
		s.At("kind").Unsupported("Millrace does not serve %.100s, and taking over from %s stops the controller of its kinds", written.Kind, project)
	}
}

// typoIn returns "kind" or "apiVersion" with its right value, if that alone keeps a kind from being one of ours.
func typoIn(written schema.GroupVersionKind) (field, meant string) {
	isClose := func(word, name string) bool { return typo.Nearest(word, []string{name}, typo.Closely) != "" }
	for _, ours := range kinds.Ours {
		// Without a slash, all of apiVersion counts as the version.
		group := cmp.Or(written.Group, written.Version)
		switch {
		case written.Group == ours.Group && isClose(written.Kind, ours.Kind):
			return "kind", ours.Kind
		case written.Kind == ours.Kind && (isClose(group, ours.Group) || group == ours.Version):
			return "apiVersion", ours.GroupVersion().String()
		}
	}
	return "", ""
}

// replacedProject names the project that a kind belongs to, if Millrace takes its place.
func (all *set) replacedProject(kind schema.GroupKind) string {
	switch {
	case kind.Group == kinds.Channel.Group && kind.Kind == "KafkaChannel":
		return "Knative's Kafka controller"
	// Any other channel, such as NatsJetStreamChannel, has a controller of its own, and works with our Subscriptions.
	case kind.Group == kinds.Channel.Group && !strings.HasSuffix(kind.Kind, "Channel"), slices.Contains(otherEventingGroups, kind.Group):
		return "Knative Eventing"
	// The group's other kinds are those of Argo Workflows, CD and Rollouts.
	case kind.Group == kinds.Sensor.Group && kind.Kind == "Gateway":
		return "Argo Events"
	case kind.Group == kinds.ServiceExport.Group:
		return "AWS's Gateway API controller"
	// That operator has to stop only if Millrace is to serve SuperStreams.
	case kind.Group == kinds.SuperStream.Group && slices.Contains(topologyKinds, kind.Kind) && all.hasSuperStream:
		return "the Messaging Topology Operator, for the SuperStreams here,"
	default:
		return ""
	}
}
