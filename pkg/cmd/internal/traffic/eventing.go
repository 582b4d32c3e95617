package traffic

import (
	"cmp"
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
)

func (s *session) locateBroker(ctx context.Context) (place, error) {
	broker, err := s.Millrace.EventingV1().Brokers(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil {
		return place{}, err
	}
	return s.placeOf(broker)
}

func (s *session) placeOf(broker *eventingv1.Broker) (place, error) {
	if class := cmp.Or(brokerapi.ClassOf(broker), brokerapi.DefaultClass); !brokerapi.IsServed(class) {
		return place{}, fmt.Errorf("broker/%s has the class %s, whose events do not pass through Millrace", broker.Name, class)
	}
	namespace, err := brokerapi.DispatcherNamespace(broker, s.operatorNamespace)
	return dispatcherIn(namespace, brokerapi.KeyOf(broker)), err
}

// locateTrigger finds the dispatcher of a Trigger's Broker. A Broker that stores events matches them only as it reads
// them, so a tail of its Trigger is the Broker's, through the filter.
func (s *session) locateTrigger(ctx context.Context) (place, error) {
	trigger, err := s.Millrace.EventingV1().Triggers(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil {
		return place{}, err
	}
	if err := brokerapi.CheckBrokerName(trigger).Err(); err != nil {
		return place{}, fmt.Errorf("%s: %w", s.target, err)
	}
	broker, err := s.Millrace.EventingV1().Brokers(s.Namespace).Get(ctx, trigger.Spec.Broker, metav1.GetOptions{})
	if apierrors.IsNotFound(err) { // Passed on, it would read as if the Trigger were gone.
		return place{}, fmt.Errorf("the Broker of %s does not exist; see: %s", s.target, s.statusCommand())
	} else if err != nil {
		return place{}, err
	}
	at, err := s.placeOf(broker)
	switch {
	case err != nil:
	case brokerapi.Stores(broker):
		attributes := ptr.Deref(trigger.Spec.Filter, eventingv1.TriggerFilter{}).Attributes
		at.filter, _ = eventfilter.Compile(attributes, trigger.Spec.Filters) // An invalid one passes nothing here too.
		at.filterVersion = trigger.Generation
	case !s.wantsStored:
		at.topic = s.target.String()
	case trigger.Status.Backlog != nil: // The Broker was durable.
		at = dispatcherIn(s.Namespace, brokerapi.KeyOf(broker))
	default:
		err = fmt.Errorf("broker/%s stores no events, so %s has no failed or held ones; the annotation %s makes a Broker durable",
			broker.Name, s.target, names.BusAnnotation)
	}
	return at, err
}

func (s *session) locateSequence(ctx context.Context) (place, error) {
	sequence, err := s.Millrace.FlowsV1().Sequences(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil {
		return place{}, err
	}
	return s.locateEntry(ctx, append(sequence.Status.ChannelStatuses, flowsv1.ChannelStatus{})[0])
}

func (s *session) locateParallel(ctx context.Context) (place, error) {
	parallel, err := s.Millrace.FlowsV1().Parallels(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil {
		return place{}, err
	}
	return s.locateEntry(ctx, parallel.Status.IngressChannelStatus)
}

// locateEntry finds the channel at which a flow takes events.
func (s *session) locateEntry(ctx context.Context, entry flowsv1.ChannelStatus) (place, error) {
	missing := fmt.Errorf("%s has no first channel; see: %s", s.target, s.statusCommand())
	if entry.Channel.Name == "" {
		return place{}, missing
	}
	channel, err := s.channelOf(duckv1.Reference{APIVersion: entry.Channel.APIVersion, Kind: entry.Channel.Kind, Name: entry.Channel.Name})
	if err != nil {
		return place{}, err
	}
	at, err := channel.locateChannel(ctx)
	if apierrors.IsNotFound(err) {
		err = missing
	}
	return at, err
}

// channelOf returns a session about the channel that the target uses.
func (s *session) channelOf(ref duckv1.Reference) (*session, error) {
	channel := *s
	channel.target = kube.Target{Resource: kinds.Find(channelapi.KindOf(ref)), Name: ref.Name}
	if channel.target.Resource == nil || !channel.target.Resource.IsChannel() {
		return nil, fmt.Errorf("%s uses a %s, whose events do not pass through Millrace", s.target, ref.Kind)
	}
	return &channel, nil
}

func (s *session) locateKafkaSink(ctx context.Context) (place, error) {
	sink, err := s.Millrace.EventingV1alpha1().KafkaSinks(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err == nil && sink.Status.Address == nil {
		err = s.noAddress()
	}
	return dispatcherIn(s.Namespace, s.key(routes.KafkaSinkKind)), err
}

func (s *session) locateKafkaSource(ctx context.Context) (place, error) {
	_, err := s.Millrace.SourcesV1beta1().KafkaSources(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	at := dispatcherIn(s.Namespace, routes.Key{})
	at.topic = s.target.String()
	return at, err
}

func (s *session) locatePingSource(ctx context.Context) (place, error) {
	_, err := s.Millrace.SourcesV1().PingSources(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	return s.workloadIn(s.operatorNamespace, sourcepod.PingWorkload), err
}

func (s *session) locateAPIServerSource(ctx context.Context) (place, error) {
	source, err := s.Millrace.SourcesV1().ApiServerSources(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err != nil {
		return place{}, err
	}
	return s.workloadIn(s.Namespace, sourceapi.WorkloadName(source)), nil
}

func (s *session) locateJobSink(ctx context.Context) (place, error) {
	sink, err := s.Millrace.SinksV1alpha1().JobSinks(s.Namespace).Get(ctx, s.target.Name, metav1.GetOptions{})
	if err == nil && sink.Status.Address == nil {
		err = s.noAddress()
	}
	at := s.workloadIn(s.Namespace, jobsinkapi.Receiver)
	at.service, at.path = jobsinkapi.Receiver, s.key(routes.JobSinkKind).Path()
	return at, err
}

// workloadIn returns the place of the target in the pods that its kind's controller runs under a name.
func (s *session) workloadIn(namespace, name string) place {
	selector := labels.Set{names.ControllerLabel: names.ArgoController(s.target.Resource.Singular()), names.OwnerLabel: name}
	return place{namespace: namespace, selector: selector.String(), tapPort: tapapi.Port, topic: s.target.String()}
}
