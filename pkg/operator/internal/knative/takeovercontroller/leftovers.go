package takeovercontroller

import (
	"context"
	"errors"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// removeLeftovers deletes the channels that Knative made for Brokers, with their Triggers' Subscriptions, once they can
// carry nothing more: no ingress is left to fill them, and no filter to take what they still retry.
func (c *takeoverController) removeLeftovers(ctx context.Context) (operatorv1.OperatorCondition, error) {
	var leftovers []*messagingv1.InMemoryChannel
	var notOurs, stored []string
	for _, channel := range c.cluster.InMemoryChannels().List(ctx, cluster.ByBrokerOwner, "true") {
		broker, exists := c.cluster.Brokers().Get(ctx, channel.Namespace, metav1.GetControllerOfNoCopy(channel).Name)
		switch {
		case !exists || !metav1.IsControlledBy(channel, broker) || brokerapi.ClassOf(broker) != brokerapi.DefaultClass:
		case channelapi.BusOf(channel) != "":
			stored = append(stored, channel.Namespace+"/"+channel.Name)
		case takeover.AtKnativeHost(broker.Status.Address):
			notOurs = append(notOurs, broker.Namespace+"/"+broker.Name)
		default:
			leftovers = append(leftovers, channel)
		}
	}
	if len(leftovers)+len(notOurs) > 0 && (c.cluster.KnativeRuns(ctx, takeover.KnativeIngress) || c.cluster.KnativeRuns(ctx, takeover.KnativeFilter)) {
		return controller.Condition(leftoversRemoved, false, "KnativeRunning", "the channels and Subscriptions behind Knative's Brokers "+
			"stay while mt-broker-ingress or mt-broker-filter has a pod in %s. Delete those once %s is True, senders have "+
			"reconnected, and the retries under way have ended", names.KnativeNamespace, hostsServed), nil
	}

	var errs []error
	for _, channel := range leftovers {
		errs = append(errs, c.removeChannel(ctx, channel))
	}
	if err := errors.Join(errs...); err != nil {
		return controller.Condition(leftoversRemoved, false, "DeleteFailed", "%.2048s", err), err
	}
	if len(notOurs) > 0 {
		return controller.Condition(leftoversRemoved, false, "WaitingForObjects", "these Brokers keep their channels until Millrace "+
			"serves them: %s. Mend or delete them; millrace status -A says why", some(notOurs)), nil
	}
	if len(stored) > 0 {
		return controller.Condition(leftoversRemoved, false, "StoredEvents", "these InMemoryChannels store events: %s. Keep "+
			"mt-broker-filter running until they have none, and then delete them with their Subscriptions", some(stored)), nil
	}
	return holds(leftoversRemoved), nil
}

// removeChannel deletes the channel last, since that is what the Subscriptions are found by. Those of a user's own stay.
func (c *takeoverController) removeChannel(ctx context.Context, channel *messagingv1.InMemoryChannel) error {
	client := c.cluster.Millrace.MessagingV1()
	for _, s := range c.cluster.SubscriptionsOf(ctx, kinds.InMemoryChannel.GroupKind(), channel) {
		if !cluster.IsControlledByKind(s, kinds.Trigger) {
			continue
		}
		if err := owned.Delete(ctx, client.Subscriptions(s.Namespace), "Subscription "+s.Namespace, s, nil); err != nil {
			return err
		}
	}
	return owned.Delete(ctx, client.InMemoryChannels(channel.Namespace), "InMemoryChannel "+channel.Namespace, channel, nil)
}
