// Package takeovercontroller stands in for what Knative runs in its own namespace. It has Knative's fixed hosts lead to
// the cluster dispatcher, deletes the channels behind Knative's Brokers, and reports the CRDs that still need its webhook.
//
// An event takes either Knative's way to a Trigger (ingress, channel, Subscription, filter) or ours, never both. So the
// two run side by side without repeats, and nothing of the old way is removed before the user has stopped its pods.
package takeovercontroller

import (
	"context"
	"errors"
	"fmt"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
)

// Name is the controller's name.
const Name = "takeover"

// The conditions on the Millrace object.
const (
	hostsServed      = "KnativeHostsServed"
	leftoversRemoved = "KnativeLeftoversRemoved"
	versionsReadable = "KnativeVersionsReadable"
)

type takeoverController struct {
	cluster  *cluster.Cluster
	ingress  ingress.Ingress
	services owned.Kind[*corev1.Service]
	slices   owned.Editor[*discoveryv1.EndpointSlice]
}

// New returns the controller.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	t := &takeoverController{
		cluster:  c,
		ingress:  ingress.New(c, podreports.Start(ctx, c)),
		services: owned.Services(c.Kube, c.Services()),
		slices:   owned.EndpointSlices(c.Kube, c.EndpointSlices()),
	}
	return controller.New(c, controller.Definition{
		Name:   Name,
		Caches: []factory.Informer{c.CRDs(), c.Services(), c.EndpointSlices(), c.InMemoryChannels(), c.Subscriptions()},
		Sync:   t.sync,
	})
}

// active says which of the components run that serve Knative's kinds.
type active map[*components.Component]bool

func (c *takeoverController) sync(ctx context.Context, pass *controller.Pass) error {
	if controller.IsRemoved(pass.Config) {
		pass.Status = controller.StatusOf()
		return c.giveBackHosts(ctx)
	}
	running := active{}
	for _, component := range []*components.Component{components.Eventing, components.Kafka} {
		running[component] = component.State(ctx, c.cluster, pass.Config).Active
	}

	served, hostsErr := c.syncHosts(ctx, pass, running)
	// While Knative serves its Brokers, a True condition would let a script that waits for it go on too early.
	if !running[components.Eventing] {
		pass.Status = controller.StatusOf()
		return hostsErr
	}
	removed, leftoversErr := c.removeLeftovers(ctx)
	pass.Status = controller.StatusOf(served, removed, c.checkConversions(ctx, running))
	return errors.Join(hostsErr, leftoversErr)
}

func holds(conditionType string) operatorv1.OperatorCondition {
	return controller.Condition(conditionType, true, controller.AsExpected, "")
}

// some joins the first few of a list that may be long.
func some(items []string) string {
	const most = 5
	if len(items) > most {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:most], ", "), len(items)-most)
	}
	return strings.Join(items, ", ")
}
