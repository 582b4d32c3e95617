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
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
)

// session is a command's connection and the object that it is about.
type session struct {
	kube.Cluster

	target            kube.Target
	operatorNamespace string
	forward           forwarder
	// wantsStored is set by the commands about failed and held events.
	wantsStored bool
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
	// service and path are where the pods take the object's events, and topic is the name under which their taps show them.
	service, path, topic string
	// filter, if set, picks the object's events from the topic. filterVersion changes when it may have.
	filter        *eventfilter.Filter
	filterVersion int64
}

// The kinds that send takes, those that tail takes, and those that can have failed or held events.
var (
	addressableKinds = kube.Kinds(kinds.Where(func(r *kinds.Resource) bool { return r.Addressable }))
	tailedKinds      = kube.Kinds{
		kinds.Broker, kinds.Trigger, kinds.Channel, kinds.InMemoryChannel, kinds.Sequence, kinds.Parallel, kinds.JobSink, kinds.KafkaSink,
		kinds.EventSource, kinds.PingSource, kinds.APIServerSource, kinds.KafkaSource,
	}
	readerKinds = kube.Kinds{kinds.Subscription, kinds.Trigger, kinds.Sensor, kinds.EventSource, kinds.KafkaSource}
)

// locators finds the pods of each kind that these commands take.
var locators = map[*kinds.Resource]func(*session, context.Context) (place, error){
	kinds.EventSource:     (*session).locateWorkload,
	kinds.Sensor:          (*session).locateWorkload,
	kinds.Channel:         (*session).locateChannel,
	kinds.InMemoryChannel: (*session).locateChannel,
	kinds.Subscription:    (*session).locateSubscription,
	kinds.SuperStream:     (*session).locateStream,
	kinds.Broker:          (*session).locateBroker,
	kinds.Trigger:         (*session).locateTrigger,
	kinds.Sequence:        (*session).locateSequence,
	kinds.Parallel:        (*session).locateParallel,
	kinds.JobSink:         (*session).locateJobSink,
	kinds.KafkaSink:       (*session).locateKafkaSink,
	kinds.KafkaSource:     (*session).locateKafkaSource,
	kinds.PingSource:      (*session).locatePingSource,
	kinds.APIServerSource: (*session).locateAPIServerSource,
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
	return dispatcherIn(namespace, s.key(routes.ChannelKind)), err
}

// dispatcherIn returns the place of a route in a namespace's dispatcher.
func dispatcherIn(namespace string, key routes.Key) place {
	selector := labels.Set{names.RoleLabel: "dispatcher", names.DispatcherLabel: namespace}
	return place{
		namespace: namespace, selector: selector.String(), tapPort: tapapi.Port,
		service: names.Dispatcher, path: key.Path(), topic: key.QualifiedName(),
	}
}

func (s *session) locateStream(ctx context.Context) (place, error) {
	stream, err := s.Millrace.RabbitmqV1alpha1().SuperStreams(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err == nil && stream.Status.Address == nil {
		err = s.noAddress()
	}
	return dispatcherIn(s.Namespace, s.key(routes.SuperStreamKind)), err
}

func (s *session) noAddress() error {
	return fmt.Errorf("%s has no address; see: %s", s.target, s.statusCommand())
}

func (s *session) key(kind routes.Kind) routes.Key {
	return routes.Key{Kind: kind, Namespace: s.Namespace, Name: s.target.Name}
}

// locateWorkload finds the pods of an EventSource or a Sensor.
func (s *session) locateWorkload(ctx context.Context) (place, error) {
	kind := s.target.Resource
	object, err := s.Dynamic.Resource(kind.GroupVersionResource).Namespace(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	selector := labels.Set(names.ArgoSelector(kind.Singular(), s.target.Name))
	at := place{namespace: s.Namespace, selector: selector.String(), tapPort: tapapi.Port, topic: s.target.Name}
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
	at := dispatcherIn(s.Namespace, routes.Key{})
	subscription, err := s.Millrace.MessagingV1().Subscriptions(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil || channelapi.NamesSource(subscription) || subscription.Status.Backlog != nil {
		return at, err
	}
	channel, err := s.channelOf(subscription.Spec.Channel)
	if err != nil {
		return at, err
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
	case at.namespace != s.operatorNamespace || s.target.Resource == kinds.PingSource:
		return fmt.Errorf("%w\n%s is served by pods in %s, which all namespaces share, so this needs an administrator", err, s.target, at.namespace)
	}
	return fmt.Errorf("%w\n%s is served by the cluster dispatcher, which all namespaces share, so this needs an administrator. "+
		"A channel or a Broker that is durable, or has the annotation %s: namespace, is served in its own namespace", err, s.target, messagingv1.ScopeAnnotation)
}

func isReady(pod *corev1.Pod) bool {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.PodReady {
			return condition.Status == corev1.ConditionTrue && pod.DeletionTimestamp == nil
		}
	}
	return false
}
