package replay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/common"
	messagingclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

const pollInterval = 250 * time.Millisecond

// target is one Subscription.
type target struct {
	client          messagingclient.MessagingV1Interface
	namespace, name string
}

// request returns the Subscription with its new annotation.
func (t target) request(ctx context.Context, wanted routes.Replay) (*messagingv1.Subscription, error) {
	s, err := t.client.Subscriptions(t.namespace).Get(ctx, t.name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	if err := t.checkStored(ctx, s); err != nil {
		return nil, err
	}
	value, err := json.Marshal(wanted)
	if err != nil {
		return nil, err
	}
	// The UID keeps it from reaching a successor of the Subscription that was checked.
	patch, err := json.Marshal(metav1.PartialObjectMetadata{
		ObjectMeta: metav1.ObjectMeta{UID: s.UID, Annotations: map[string]string{kinds.ReplayAnnotation: string(value)}},
	})
	if err != nil {
		return nil, err
	}
	return t.client.Subscriptions(t.namespace).Patch(ctx, t.name, types.MergePatchType, patch, metav1.PatchOptions{FieldManager: "millrace-replay"})
}

// checkStored refuses a Subscription whose channel has no events to deliver again.
func (t target) checkStored(ctx context.Context, s *messagingv1.Subscription) error {
	if channelapi.NamesSource(s) {
		return nil
	}
	ref, kind := s.Spec.Channel, channelapi.KindOf(s.Spec.Channel)
	annotated := strings.ToLower(kind.Kind) + "/" + ref.Name
	if kind == kinds.Channel.GroupKind() {
		front, err := t.client.Channels(t.namespace).Get(ctx, ref.Name, metav1.GetOptions{})
		if err != nil {
			return fmt.Errorf("the channel of subscription/%s: %w", t.name, err)
		}
		kind = channelapi.BackingKind(front)
	}
	if kind != kinds.InMemoryChannel.GroupKind() {
		return fmt.Errorf("subscription/%s reads from a %s; only durable channels and EventSources can be replayed", t.name, kind.Kind)
	}
	imc, err := t.client.InMemoryChannels(t.namespace).Get(ctx, ref.Name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("the channel of subscription/%s: %w", t.name, err)
	}
	if channelapi.BusOf(imc) == "" {
		return fmt.Errorf("%s is in memory, so it has no events to replay; to store those to come, give it the annotation %s", annotated, names.BusAnnotation)
	}
	return nil
}

// await returns once status repeats the annotation, which it does when the dispatcher has moved the position.
func (t target) await(ctx context.Context, requested *messagingv1.Subscription, timeout time.Duration) error {
	ctx, cancel := common.WithTimeout(ctx, timeout, context.DeadlineExceeded)
	defer cancel()
	value, obstacle := requested.Annotations[kinds.ReplayAnnotation], ""
	err := wait.PollUntilContextCancel(ctx, pollInterval, true, func(ctx context.Context) (bool, error) {
		s, err := t.client.Subscriptions(t.namespace).Get(ctx, t.name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err) || err == nil && s.UID != requested.UID:
			return false, fmt.Errorf("subscription/%s was deleted", t.name)
		case err != nil:
			obstacle = cmp.Or(obstacle, err.Error())
			return false, nil
		case s.Status.Annotations[kinds.ReplayAnnotation] == value:
			return true, nil
		case s.Annotations[kinds.ReplayAnnotation] != value:
			return false, errors.New("the replay was withdrawn, or another has taken its place")
		}
		obstacle = s.Status.Condition(duckv1.ConditionReady).Message
		return false, nil
	})
	if wait.Interrupted(err) {
		return fmt.Errorf("the replay has not been taken up yet: %s\nIt stays requested. To withdraw it: kubectl annotate -n %s subscriptions.messaging.knative.dev/%s %s-",
			cmp.Or(obstacle, "see whether the operator is running"), t.namespace, t.name, kinds.ReplayAnnotation)
	}
	return err
}
