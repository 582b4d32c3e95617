package takeover

import (
	"context"
	"maps"
	"net/url"
	"slices"
	"strings"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Knative's programs, as Cluster.KnativeRuns knows them.
const (
	KnativeIngress = "broker-ingress"
	KnativeFilter  = "broker-filter"
)

// knativeFinalizers are those that only Knative's stopped controllers would remove. Those of Subscriptions
// and SinkBindings are ours too.
var knativeFinalizers = []string{
	"apiserversources.sources.knative.dev",
	"brokers.eventing.knative.dev",
	"kafka.triggers.eventing.knative.dev",
	"kafkasinks.eventing.knative.dev",
	"kafkasources.sources.knative.dev",
	"pingsources.sources.knative.dev",
	"triggers.eventing.knative.dev",
}

// ReleaseKnative removes Knative's finalizers from an object that we serve, and makes no request if it has none.
// Call it for a deleted object too. The controllers of other Broker classes use the same names, so not for their objects.
func ReleaseKnative[T watch.Object](ctx context.Context, objects controller.Objects[T], object T) (T, error) {
	kept := slices.DeleteFunc(slices.Clone(object.GetFinalizers()), func(name string) bool { return slices.Contains(knativeFinalizers, name) })
	if len(kept) == len(object.GetFinalizers()) {
		return object, nil
	}
	released, err := objects.Patch(ctx, object, controller.Patch{Finalizers: &kept})
	return released, controller.WriteError("remove Knative's finalizer", err)
}

// KnativeHost returns the Service of Knative's that an address names, or "". The address may be nil.
func KnativeHost(address *duckv1.Address) string {
	if address == nil {
		return ""
	}
	parsed, err := url.Parse(address.URL)
	if err != nil {
		return ""
	}
	service, namespace, _, isService := names.SplitServiceHost(parsed.Hostname())
	if _, isFixed := routes.FixedHostKind(service); !isFixed || !isService || namespace != names.KnativeNamespace {
		return ""
	}
	return service
}

// AtKnativeHost reports whether an object still has the address that Knative gave it. It must keep that until its route
// serves all that Knative's did, because the host moves to our dispatcher once no object's address names it.
func AtKnativeHost(address *duckv1.Address) bool { return KnativeHost(address) != "" }

// KnativeChannelAnnotations returns those of a Broker's status annotations that Knative's ingress finds its channel by,
// for as long as that has a pod. Senders stay connected to it after its Service has moved.
func KnativeChannelAnnotations(ctx context.Context, c *cluster.Cluster, stored map[string]string) map[string]string {
	kept := maps.Clone(stored)
	maps.DeleteFunc(kept, func(key, _ string) bool { return !strings.HasPrefix(key, "knative.dev/channel") })
	if len(kept) == 0 || !c.KnativeRuns(ctx, KnativeIngress) {
		return nil
	}
	return kept
}

// RedirectKnativeIngress has Knative's ingress post to a Broker's own address in place of its channel. So a sender that
// stays connected to it reaches the Triggers of today, and the channel falls idle. It edits a status's annotations.
func RedirectKnativeIngress(annotations map[string]string, address *duckv1.Address) {
	const channelAddress = "knative.dev/channelAddress"
	if annotations[channelAddress] != "" && address != nil && !AtKnativeHost(address) {
		annotations[channelAddress] = address.URL
	}
}
