package flowcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/flowapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

const (
	// channelQuiet is how long a removed channel must have been idle. By then the requests that were on their way have
	// arrived, and the pods have reported any backlog.
	channelQuiet = time.Minute
	// branchQuiet is the same for the events from before a branch's removal. It is short, since the branch gets new ones meanwhile.
	branchQuiet = 2 * podstatus.BehindAfter
)

// drain is what is remembered of a Subscription that the plan no longer has.
type drain struct {
	// removed is when that was noticed.
	removed time.Time
	// quietSince is zero while something holds the deletion.
	quietSince time.Time
}

// isQuiet reports whether nothing has held the deletion for some time, and otherwise has the flow run again by then.
func (d *drain) isQuiet(ctx context.Context, isHeld bool, needed time.Duration) bool {
	if isHeld {
		d.quietSince = time.Time{}
		return false
	}
	if d.quietSince.IsZero() {
		d.quietSince = time.Now()
	}
	left := max(time.Until(d.quietSince.Add(needed)), 0)
	sweep.After(ctx, left)
	return left == 0
}

// surplus is the Subscriptions to one channel that the plan no longer has.
type surplus struct {
	channel       duckv1.Reference
	subscriptions []*messagingv1.Subscription
	drains        map[types.UID]*drain
}

// drainSurplus deletes what an edit has left over, once it has no more events. It returns the warning about what stays for now.
func (c *flowController) drainSurplus(ctx context.Context, key sweep.Key, ch *children) []duckv1.Condition {
	remembered := c.drains.Of(key, ch.flow.GetUID())
	drains := map[types.UID]*drain{}
	var groups []surplus
	for _, s := range ch.existing {
		if s.DeletionTimestamp != nil || slices.ContainsFunc(ch.Links, func(link flowapi.Link) bool { return link.Name == s.Name }) {
			continue
		}
		drains[s.UID] = cmp.Or((*remembered)[s.UID], &drain{removed: time.Now()})
		i := slices.IndexFunc(groups, func(g surplus) bool { return flowapi.SameChannel(g.channel, s.Spec.Channel) })
		if i < 0 {
			i, groups = len(groups), append(groups, surplus{channel: s.Spec.Channel, drains: drains})
		}
		groups[i].subscriptions = append(groups[i].subscriptions, s)
	}
	*remembered = drains

	var waits []string
	for _, group := range groups {
		why, err := c.drainGroup(ctx, ch, group)
		if err != nil {
			why = append(why, ch.fail(reasons.Draining, err).Message)
		}
		waits = append(waits, why...)
	}
	if len(waits) == 0 {
		return nil
	}
	return []duckv1.Condition{conditions.Warning(routing.Drained, reasons.Draining, "%s", check.Join(waits))}
}

func (c *flowController) drainGroup(ctx context.Context, ch *children, group surplus) (waits []string, err error) {
	if flowapi.SameChannel(group.channel, ch.reference(ch.entry())) {
		return c.drainBranches(ctx, ch, group)
	}
	kind, err := channeltemplate.Kind(ctx, c.kinds, &messagingv1.ChannelTemplate{APIVersion: group.channel.APIVersion, Kind: group.channel.Kind})
	if err != nil {
		return nil, err
	}
	channel, exists, err := c.kinds.Get(ctx, kind, ch.flow.GetNamespace(), group.channel.Name)
	if err != nil {
		return nil, err
	}
	if exists && metav1.IsControlledBy(channel, ch.flow) {
		if why := c.holdsChannel(ctx, ch, group, channel); why != "" {
			return []string{strings.ToLower(kind.Kind) + "/" + channel.Name + " is left over from an edit, and " + why}, nil
		}
		// The channel goes first: without a subscriber it would take a late event and drop it.
		if err := c.kinds.Delete(ctx, kind, channel); err != nil {
			return nil, ducks.ChannelError(kind, err)
		}
	}
	for _, s := range group.subscriptions {
		err = errors.Join(err, c.deleteSubscription(ctx, s))
	}
	return nil, err
}

// holdsChannel says why a channel that the plan no longer has must stay, or returns "".
func (c *flowController) holdsChannel(ctx context.Context, ch *children, group surplus, channel *ducks.Object) (why string) {
	isFed := slices.ContainsFunc(ch.existing, func(s *messagingv1.Subscription) bool { return flowapi.Feeds(s, group.channel) })
	if isFed || !ch.wired.Has(ch.entry()) {
		why = "stays while events can still reach it"
	}
	for _, s := range group.subscriptions {
		if unfinished := c.unfinished(ctx, s, channel, time.Time{}); why == "" && unfinished != "" {
			why = unfinished + ". Deleting it gives up what it has"
		}
	}
	if !group.drains[group.subscriptions[0].UID].isQuiet(ctx, why != "", channelQuiet) {
		return cmp.Or(why, "goes once it has been idle for a minute")
	}
	return ""
}

// drainBranches deletes the filters' Subscriptions of a Parallel's removed branches. Their channel stays in use, so each
// goes once it has finished the events from before its removal.
func (c *flowController) drainBranches(ctx context.Context, ch *children, group surplus) (waits []string, err error) {
	channel, hasOther := ch.channels[ch.entry()], false
	for i, link := range ch.Links {
		hasOther = hasOther || link.Spec.Channel.Name == ch.entry() && ch.linksReady[i].IsTrue()
	}
	for _, s := range group.subscriptions {
		d := group.drains[s.UID]
		cutoff, quiet := d.removed.Add(podstatus.BehindAfter), branchQuiet // The bus has its own clock.
		if !s.Status.Condition(destination.ReferencesResolved).IsTrue() {
			cutoff, quiet = time.Time{}, channelQuiet // It reads nothing, so only its backlog tells.
		}
		var why string
		if channel == nil || ch.isHeld || !hasOther {
			why, d.removed = "stays until the other branches take the events", time.Now()
		} else if why = c.unfinished(ctx, s, channel, cutoff); why != "" {
			why += ". Deleting it gives up what it has"
		} else if channelapi.BusOf(channel) == "" {
			quiet = 0
		}
		if d.isQuiet(ctx, why != "", quiet) {
			err = errors.Join(err, c.deleteSubscription(ctx, s))
		} else {
			waits = append(waits, "subscription/"+s.Name+" is of a removed branch, and "+cmp.Or(why, "goes once it has finished its events"))
		}
	}
	return waits, err
}

// unfinished says why a Subscription may still have events that were stored before cutoff, or returns "". Without a cutoff all count.
func (c *flowController) unfinished(ctx context.Context, s *messagingv1.Subscription, channel *ducks.Object, cutoff time.Time) string {
	kind, bus := channelapi.KindOf(s.Spec.Channel), channelapi.BusOf(channel)
	if kind == kinds.Channel.GroupKind() {
		if front, exists := c.cluster.Channels().Get(ctx, s.Namespace, channel.Name); exists {
			kind = channelapi.BackingKind(front)
		}
	}
	switch {
	case kind != kinds.InMemoryChannel.GroupKind():
		return "stays until you delete it, since a " + kind.Kind + " does not tell whether it has events"
	case channel.Status.Condition(routing.Drained).Reason != "":
		return "stays while a former store of the channel drains"
	case bus == "":
		return ""
	}

	routers := c.fleet.Routers(ctx, s.Namespace, podreports.SubscriptionPart(string(s.UID)), podreports.BusPart(bus))
	position := routing.PositionOn(routers, bus, string(s.UID))
	counts := func(stored time.Time) bool { return cutoff.IsZero() || stored.Before(cutoff) }
	switch {
	case !position.IsOpen() || position.Fault != "" || slices.ContainsFunc(routers, func(r podreports.Replica) bool { return r.Buses[bus].Fault != "" }):
		return "stays until a dispatcher reports on its events"
	case position.Failed.Count > 0 && counts(position.Failed.Oldest), position.Held.Count > 0 && counts(position.Held.Oldest):
		return fmt.Sprintf("has failed or held events; see them with millrace events -n %s subscription/%s, and retry or skip them", s.Namespace, s.Name)
	case !position.Behind.IsZero() && counts(position.Behind), cutoff.IsZero() && position.Unfinished() > 0:
		return "has a backlog; see the conditions of subscription/" + s.Name
	}
	return ""
}

func (c *flowController) deleteSubscription(ctx context.Context, s *messagingv1.Subscription) error {
	return owned.Delete(ctx, c.cluster.Millrace.MessagingV1().Subscriptions(s.Namespace), "Subscription "+s.Namespace, s, nil)
}
