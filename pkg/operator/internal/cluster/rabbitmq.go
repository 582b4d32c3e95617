package cluster

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/watch"
)

var superStreamOptions = watch.Options[*rabbitmqv1alpha1.SuperStream]{
	Indexes: index(ByName, func(stream *rabbitmqv1alpha1.SuperStream) []string { return []string{stream.Name} }),
}

var consumerPodOptions = watch.Options[*corev1.Pod]{
	Indexes: index(ByController, func(pod *corev1.Pod) []string {
		if owner := metav1.GetControllerOfNoCopy(pod); owner != nil {
			return []string{string(owner.UID)}
		}
		return nil
	}),
	Trim: func(pod *corev1.Pod) { pod.Spec, pod.Annotations = corev1.PodSpec{NodeName: pod.Spec.NodeName}, nil },
}
