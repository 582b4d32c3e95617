// Package traffic holds the commands send, tail, events, retry and skip, which reach the pods that carry events through the API server.
package traffic

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// session is a command's connection and the object that it is about.
type session struct {
	kube.Cluster

	target            kube.Target
	operatorNamespace string
	forward           forwarder
}

func (s *session) connect(flags kube.Flags) (err error) {
	s.Cluster, err = flags.Connect()
	s.forward = s.portForward
	return err
}

// place is where the pods are that serve an object.
type place struct {
	namespace, selector string
	tapPort             int
}

// The kinds that send takes, those that tail takes, and those that can have failed or held events.
var (
	addressableKinds = kube.Kinds(kinds.Where(func(r *kinds.Resource) bool { return r.Addressable }))
	tailedKinds      = kube.Kinds{kinds.Channel, kinds.InMemoryChannel, kinds.EventSource}
	readerKinds      = kube.Kinds{kinds.Subscription, kinds.Sensor, kinds.EventSource}
)

// locators finds the pods of each kind that these commands take.
var locators = map[*kinds.Resource]func(*session, context.Context) (place, error){
	kinds.EventSource:     (*session).locateWorkload,
	kinds.Sensor:          (*session).locateWorkload,
	kinds.Channel:         (*session).locateChannel,
	kinds.InMemoryChannel: (*session).locateChannel,
	kinds.Subscription:    (*session).locateSubscription,
	kinds.SuperStream:     (*session).locateStream,
}

func (s *session) locate(ctx context.Context) (place, error) {
	return locators[s.target.Resource](s, ctx)
}

func (s *session) locateChannel(ctx context.Context) (place, error) {
	imc, err := s.inMemoryChannel(ctx)
	if err != nil {
		return place{}, err
	}
	namespace, err := channelapi.DispatcherNamespace(imc, s.operatorNamespace)
	return dispatcherIn(namespace), err
}

func dispatcherIn(namespace string) place {
	return place{namespace, labels.Set{names.RoleLabel: "dispatcher", names.DispatcherLabel: namespace}.String(), tapapi.Port}
}

func (s *session) locateStream(ctx context.Context) (place, error) {
	stream, err := s.Millrace.RabbitmqV1alpha1().SuperStreams(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err == nil && stream.Status.Address == nil {
		err = fmt.Errorf("%s has no address; see: %s", s.target, s.statusCommand())
	}
	return dispatcherIn(s.Namespace), err
}

// path is where a dispatcher takes the target's events.
func (s *session) path() string {
	key := routes.Key{Kind: routes.ChannelKind, Namespace: s.Namespace, Name: s.target.Name}
	if s.target.Resource == kinds.SuperStream {
		key.Kind = routes.SuperStreamKind
	}
	return key.Path()
}

// locateWorkload finds the pods of an EventSource or a Sensor.
func (s *session) locateWorkload(ctx context.Context) (place, error) {
	kind := s.target.Resource
	object, err := s.Dynamic.Resource(kind.GroupVersionResource).Namespace(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	at := place{s.Namespace, labels.Set(names.ArgoSelector(kind.Singular(), s.target.Name)).String(), tapapi.Port}
	if err == nil && kind == kinds.EventSource {
		// After a bad edit the last good revision still serves, so whatever can be read will do.
		var spec eventsv1alpha1.EventSourceSpec
		argospec.DocumentOf(object).Decode(&check.Findings{}, &spec)
		at.tapPort = sourcespec.TapPort(&spec, tapapi.Port)
	}
	return at, err
}

// locateSubscription finds the dispatcher of a Subscription that has stored events. One whose channel was durable may still have some.
func (s *session) locateSubscription(ctx context.Context) (place, error) {
	at := dispatcherIn(s.Namespace)
	subscription, err := s.Millrace.MessagingV1().Subscriptions(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil || channelapi.NamesSource(subscription) || subscription.Status.Backlog != nil {
		return at, err
	}
	channel := *s
	channel.target = kube.Target{Resource: kinds.InMemoryChannel, Name: subscription.Spec.Channel.Name}
	switch kind := channelapi.KindOf(subscription.Spec.Channel); kind {
	case kinds.InMemoryChannel.GroupKind():
	case kinds.Channel.GroupKind():
		channel.target.Resource = kinds.Channel
	default:
		return at, fmt.Errorf("%s is to a %s, whose events do not pass through Millrace", s.target, kind.Kind)
	}
	imc, err := channel.inMemoryChannel(ctx)
	if err == nil && channelapi.BusOf(imc) == "" {
		err = fmt.Errorf("%s stores no events, so %s has no failed or held ones; the annotation %s makes a channel durable",
			channel.target, s.target, names.BusAnnotation)
	}
	return at, err
}

// inMemoryChannel returns the target, or the InMemoryChannel that backs it. As in kubectl, "channel" also matches an InMemoryChannel.
func (s *session) inMemoryChannel(ctx context.Context) (*messagingv1.InMemoryChannel, error) {
	client := s.Millrace.MessagingV1()
	imc, err := client.InMemoryChannels(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if s.target.Resource != kinds.Channel {
		return imc, err
	}
	front, frontErr := client.Channels(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	switch {
	case frontErr != nil && apierrors.IsNotFound(err):
		return nil, frontErr
	case frontErr != nil:
		return imc, err
	case channelapi.BackingKind(front) != kinds.InMemoryChannel.GroupKind():
		return nil, fmt.Errorf("%s is backed by a %s, whose events do not pass through Millrace", s.target, front.Spec.ChannelTemplate.Kind)
	case apierrors.IsNotFound(err) || err == nil && !metav1.IsControlledBy(imc, front):
		return nil, fmt.Errorf("%s has no backing channel; see: %s", s.target, s.statusCommand())
	}
	return imc, err
}

func (s *session) statusCommand() string {
	return fmt.Sprintf("millrace status -n %s %s", s.Namespace, s.target)
}

// explain adds what to do about a refusal by the API server.
func (s *session) explain(at place, err error) error {
	switch {
	case !apierrors.IsForbidden(err):
		return err
	case at.namespace == s.Namespace:
		return fmt.Errorf("%w\nYou need to list pods and to port-forward to them in %s, as the role edit allows", err, at.namespace)
	}
	return fmt.Errorf("%w\n%s is served by the cluster dispatcher, which all namespaces share, so this needs an administrator. "+
		"A channel that is durable, or has the annotation %s: namespace, is served in its own namespace", err, s.target, messagingv1.ScopeAnnotation)
}

func isReady(pod *corev1.Pod) bool {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodReady {
			return condition.Status == corev1.ConditionTrue && pod.DeletionTimestamp == nil
		}
	}
	return false
}
