package flowcontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/flowapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const (
	channelsReady      = "ChannelsReady"
	subscriptionsReady = "SubscriptionsReady"
)

// readyOf returns a child's condition Ready, if that is about the child as it is now.
func readyOf(child metav1.Object, status duckv1.Status) duckv1.Condition {
	ready := status.Condition(duckv1.ConditionReady)
	switch {
	case child.GetDeletionTimestamp() != nil:
		return conditions.Unknown(ready.Type, reasons.Deleting, "it is being deleted, and is then made again")
	case len(status.Conditions) == 0 || status.ObservedGeneration != 0 && status.ObservedGeneration < child.GetGeneration():
		return conditions.Unknown(ready.Type, reasons.Waiting, "it has not reported on its spec yet")
	}
	return duckv1.Condition{Type: ready.Type, Status: ready.Status, Reason: ready.Reason, Message: ready.Message}
}

func failure(conditionType, reason string, err error) duckv1.Condition {
	// What exists already is on its way into a cache.
	if errors.Is(err, watch.ErrLoading) || apierrors.IsAlreadyExists(err) {
		return conditions.Unknown(conditionType, reasons.Waiting, "%v", err)
	}
	return conditions.False(conditionType, reason, "%v", err)
}

// refused returns the status of a flow whose children are left as they are.
func refused(flow flowapi.Flow, why duckv1.Condition) flowapi.Status {
	other := conditions.Unknown(channelsReady, why.Reason, "see %s", why.Type)
	if why.Type == channelsReady {
		other.Type = subscriptionsReady
	}
	status := flow.Status
	status.Status = conditions.Summarize(flow.Status.Status, flow.GetGeneration(), metav1.Now(), why, other, addressable(status.Address), conditions.EventPoliciesReady)
	return status
}

func addressable(address *duckv1.Address) duckv1.Condition {
	if address == nil {
		return conditions.Unknown(conditions.Addressable, reasons.EmptyHostname, "it gets its address once every channel and Subscription is ready")
	}
	return conditions.True(conditions.Addressable)
}

func (ch *children) status(address *duckv1.Address, warnings []duckv1.Condition) flowapi.Status {
	status := flowapi.Status{Address: address}
	var channels, links []duckv1.Condition
	for i, channel := range ch.Channels {
		status.Channels = append(status.Channels, flowsv1.ChannelStatus{Channel: referenceTo(channel.TypeMeta, channel), Ready: ch.channelsReady[i]})
		channels = append(channels, about(ch.channelsReady[i], reasons.ChannelsNotReady, strings.ToLower(channel.Kind)+"/"+channel.Name))
	}
	for i, link := range ch.Links {
		status.Subscriptions = append(status.Subscriptions, flowsv1.SubscriptionStatus{Subscription: referenceTo(link.TypeMeta, link), Ready: ch.linksReady[i]})
		links = append(links, about(ch.linksReady[i], reasons.SubscriptionsNotReady, link.Field+", subscription/"+link.Name))
	}
	slices.Reverse(links) // One that waits does so for a later one, which is the cause to name.
	all := append([]duckv1.Condition{
		conditions.Sum(channelsReady, channels...), conditions.Sum(subscriptionsReady, links...), addressable(address), conditions.EventPoliciesReady,
	}, warnings...)
	status.Status = conditions.Summarize(ch.flow.Status.Status, ch.flow.GetGeneration(), metav1.Now(), all...)
	return status
}

// about words a child's condition for the flow.
func about(ready duckv1.Condition, reason, child string) duckv1.Condition {
	if ready.Status == corev1.ConditionFalse {
		return conditions.False(ready.Type, reason, "%s: %s", child, cmp.Or(ready.Message, ready.Reason))
	}
	if !ready.IsTrue() {
		return conditions.Unknown(ready.Type, reason, "%s: %s", child, cmp.Or(ready.Message, ready.Reason))
	}
	return ready
}

func referenceTo(kind metav1.TypeMeta, child metav1.Object) corev1.ObjectReference {
	return corev1.ObjectReference{APIVersion: kind.APIVersion, Kind: kind.Kind, Namespace: child.GetNamespace(), Name: child.GetName()}
}

// entryAddress returns that of the first channel, or nil.
func (ch *children) entryAddress() *duckv1.Address {
	if entry := ch.channels[ch.entry()]; entry != nil && entry.Status.Address != nil && entry.Status.Address.URL != "" {
		return entry.Status.Address
	}
	return nil
}

// isPublished reports whether the flow's address is that of its first channel already.
func (ch *children) isPublished() bool {
	address, published := ch.entryAddress(), ch.flow.Status.Address
	return address != nil && published != nil && address.URL == published.URL
}

// address returns the one to publish. Senders get a new one only once it is wired, and the last one stays until then.
func (c *flowController) address(ctx context.Context, ch *children) *duckv1.Address {
	address := ch.entryAddress()
	if address != nil && (ch.wired.Has(ch.entry()) || ch.isPublished() || ch.flow.Status.Address == nil && c.leadsToItself(ctx, ch.flow)) {
		return address
	}
	return ch.flow.Status.Address
}

// leadsToItself reports whether a flow is part of a circle of flows without addresses, each of which would wait for the next.
func (c *flowController) leadsToItself(ctx context.Context, start flowapi.Flow) bool {
	seen := sets.New[types.UID]()
	for todo := start.References(); len(todo) > 0; todo = todo[1:] {
		flow, exists := c.flowAt(ctx, todo[0])
		if !exists || flow.Status.Address != nil || seen.Has(flow.GetUID()) {
			continue
		}
		if flow.GetUID() == start.GetUID() {
			return true
		}
		seen.Insert(flow.GetUID())
		todo = append(todo, flow.References()...)
	}
	return false
}

func (c *flowController) flowAt(ctx context.Context, ref duckv1.Reference) (flowapi.Flow, bool) {
	switch channelapi.KindOf(ref) {
	case kinds.Sequence.GroupKind():
		if s, exists := c.sequences.Get(ctx, ref.Namespace, ref.Name); exists {
			return flowapi.OfSequence(s), true
		}
	case kinds.Parallel.GroupKind():
		if p, exists := c.parallels.Get(ctx, ref.Namespace, ref.Name); exists {
			return flowapi.OfParallel(p), true
		}
	}
	return flowapi.Flow{}, false
}
