package subscriptioncontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// maxSubscribers is the CRD's limit, which keeps a channel well below the size that etcd stores.
const maxSubscribers = 1000

// claim is a live Subscription's place in the list. Without an entry it does not resolve now.
type claim struct {
	uid   types.UID
	entry *duckv1.SubscriberSpec
}

func (c *subscriptionController) syncList(ctx context.Context, key sweep.Key) error {
	ch, err := c.channelByKey(ctx, key)
	if err != nil {
		return sweep.ErrGone // Its Subscriptions bring it back.
	}
	subscriptions := c.cluster.SubscriptionsOf(ctx, ch.kind.GroupKind(), ch)
	claims := c.claimsOf(ctx, ch, subscriptions)

	var refused map[types.UID]error
	err = c.writeList(ctx, &ch, claims)
	if sweep.IsRefusal(err) {
		// Admission sees an empty patch too. Only if that passes can an entry be the cause.
		if _, emptyErr := c.kinds.Patch(ctx, ch.kind, ch.Object, controller.Patch{}); emptyErr == nil {
			refused, err = c.writeOneByOne(ctx, &ch, claims)
		}
	}
	isTransient := apierrors.IsConflict(err) || controller.HoldForBriefOutage(ctx, err)
	if isTransient {
		return err
	}
	for _, s := range subscriptions {
		why := ""
		if cause := cmp.Or(refused[s.UID], err); cause != nil {
			why = cause.Error()
		}
		c.listErrors.Set(cache.MetaObjectToName(s), why)
	}
	if err == nil && len(refused) > 0 {
		return sweep.Reported(fmt.Errorf("the entries of %d Subscriptions were refused", len(refused)))
	}
	return err
}

// writeOneByOne keeps an entry that the API refuses from holding up the others, and above all the removals.
func (c *subscriptionController) writeOneByOne(ctx context.Context, ch *channel, claims []claim) (map[types.UID]error, error) {
	accepted := make([]claim, len(claims))
	for i := range claims {
		accepted[i].uid = claims[i].uid
	}
	if err := c.writeList(ctx, ch, accepted); err != nil {
		return nil, err
	}
	refused := map[types.UID]error{}
	for i, next := range claims {
		accepted[i] = next
		err := c.writeList(ctx, ch, accepted)
		if ctx.Err() != nil || controller.IsRequestError(err) && !sweep.IsRefusal(err) {
			return refused, err
		}
		if err != nil {
			refused[next.uid] = err
		}
		accepted[i].entry = nil
	}
	return refused, nil
}

func (c *subscriptionController) claimsOf(ctx context.Context, ch channel, subscriptions []*messagingv1.Subscription) []claim {
	var claims []claim
	for _, s := range subscriptions {
		if s.DeletionTimestamp != nil {
			continue
		}
		next := claim{uid: s.UID}
		// No entry comes before the finalizer that will take it out.
		if _, err := c.channelOf(ctx, s); err == nil && slices.Contains(s.Finalizers, finalizer) {
			next.entry = c.resolver.Subscription(ctx, s, ch.Spec.Delivery).Entry(s)
		}
		claims = append(claims, next)
	}
	return claims
}

// planList keeps the order of the entries that stay. A Subscription that has stopped resolving keeps its
// last entry, since without one an in-memory channel would acknowledge its events and lose them.
func planList(existing []duckv1.SubscriberSpec, claims []claim) []duckv1.SubscriberSpec {
	unplaced := make(map[types.UID]*duckv1.SubscriberSpec, len(claims))
	for _, c := range claims {
		unplaced[c.uid] = c.entry
	}
	var list []duckv1.SubscriberSpec
	for _, entry := range existing {
		wanted, live := unplaced[entry.UID]
		delete(unplaced, entry.UID)
		switch {
		case wanted != nil:
			list = append(list, *wanted)
		case live || entry.UID == "": // One without a UID came with the channel's own manifest.
			list = append(list, entry)
		}
	}
	for _, c := range claims {
		if entry := unplaced[c.uid]; entry != nil && len(list) < maxSubscribers {
			list = append(list, *entry)
		}
	}
	return list
}

// sameEntry compares two entries without the name, which the CRDs of older channel kinds prune.
func sameEntry(a, b duckv1.SubscriberSpec) bool {
	a.Name, b.Name = "", ""
	return equality.Semantic.DeepEqual(a, b)
}

// writeList writes the channel's subscribers, and leaves ch as the API server last returned it.
func (c *subscriptionController) writeList(ctx context.Context, ch *channel, claims []claim) error {
	list := planList(ch.Spec.Subscribers, claims)
	if slices.EqualFunc(list, ch.Spec.Subscribers, sameEntry) {
		return nil
	}
	patch, err := controller.SpecPatch(duckv1.ChannelableSpec{Subscribers: ch.Spec.Subscribers}, duckv1.ChannelableSpec{Subscribers: list})
	if err != nil {
		return err
	}
	patched, err := c.kinds.Patch(ctx, ch.kind, ch.Object, patch)
	if err != nil {
		return ducks.ChannelError(ch.kind, err)
	}
	ch.Object = patched
	switch {
	case len(patched.Spec.Subscribers) < len(list):
		return sweep.Reported(fmt.Errorf("the kind %s has no spec.subscribers, so it is no channel", ch.kind.Kind))
	case !slices.EqualFunc(patched.Spec.Subscribers, list, sameEntry):
		return sweep.Reported(errors.New("the channel's CRD drops a field of spec.subscribers that a Subscription uses; remove its newer delivery fields, or update that CRD"))
	}
	return nil
}
