package cluster

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

var superStreamOptions = watch.Options[*rabbitmqv1alpha1.SuperStream]{
	Indexes: map[string]func(*rabbitmqv1alpha1.SuperStream) []string{
		ByName:      func(stream *rabbitmqv1alpha1.SuperStream) []string { return []string{stream.Name} },
		ByNamespace: func(stream *rabbitmqv1alpha1.SuperStream) []string { return []string{stream.Namespace} },
		ByPartition: partitionNames,
	},
}

func partitionNames(stream *rabbitmqv1alpha1.SuperStream) []string {
	partitions := slices.Clone(stream.Status.Partitions)
	for i, key := range stream.Spec.Keys() {
		if name := stream.Name + "-" + key; i >= len(partitions) || partitions[i] != name {
			partitions = append(partitions, name)
		}
	}
	return partitions
}

var consumerPodOptions = watch.Options[*corev1.Pod]{
	Indexes: index(ByController, controllerKeys[*corev1.Pod]),
	Trim:    func(pod *corev1.Pod) { pod.Spec, pod.Annotations = corev1.PodSpec{NodeName: pod.Spec.NodeName}, nil },
}

func controllerKeys[T watch.Object](object T) []string {
	if owner := metav1.GetControllerOfNoCopy(object); owner != nil {
		return []string{string(owner.UID)}
	}
	return nil
}
