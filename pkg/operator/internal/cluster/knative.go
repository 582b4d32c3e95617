package cluster

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const (
	// ByKnativeHost finds Brokers, JobSinks and KafkaSinks by the Service at which Knative would take their events.
	ByKnativeHost = "knativeHost"
	// ByBrokerOwner finds the InMemoryChannels that Knative made for Brokers, by "true".
	ByBrokerOwner = "brokerOwner"

	componentLabel = "app.kubernetes.io/component"
)

// KnativeRuns reports whether one of Knative's programs has a pod that has not ended. One that is pending or
// terminating counts. component is the value of the pods' label app.kubernetes.io/component.
func (c *Cluster) KnativeRuns(ctx context.Context, component string) bool {
	return slices.ContainsFunc(c.KnativePods().List(ctx, componentLabel, component), func(pod *corev1.Pod) bool {
		return pod.Status.Phase != corev1.PodSucceeded && pod.Status.Phase != corev1.PodFailed
	})
}

var knativePodOptions = watch.Options[*corev1.Pod]{
	Indexes: index(componentLabel, func(pod *corev1.Pod) []string { return []string{pod.Labels[componentLabel]} }),
	Trim: func(pod *corev1.Pod) {
		pod.Annotations, pod.Spec, pod.Status = nil, corev1.PodSpec{}, corev1.PodStatus{Phase: pod.Status.Phase}
	},
}

// atHost adds the index ByKnativeHost to the options of a kind that has one host.
func atHost[T watch.Object](host string, options watch.Options[T]) watch.Options[T] {
	options.Indexes[ByKnativeHost] = func(T) []string { return []string{host} }
	return options
}

func hostOfBroker(broker *eventingv1.Broker) []string {
	switch cmp.Or(brokerapi.ClassOf(broker), brokerapi.DefaultClass) {
	case brokerapi.DefaultClass:
		return []string{names.KnativeBrokerHost}
	case brokerapi.KafkaClass:
		return []string{names.KnativeKafkaBrokerHost}
	}
	return nil
}

func ownedByBroker(imc *messagingv1.InMemoryChannel) []string {
	if IsControlledByKind(imc, kinds.Broker) {
		return []string{"true"}
	}
	return nil
}

// IsControlledByKind reports whether an object's controller is of a kind, in any version.
func IsControlledByKind(object metav1.Object, kind *kinds.Resource) bool {
	owner := metav1.GetControllerOfNoCopy(object)
	return owner != nil && schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() == kind.GroupKind()
}
