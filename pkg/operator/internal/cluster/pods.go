package cluster

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// IsPodReady reports whether a pod's Ready condition holds.
func IsPodReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// HasPodEnded reports whether a pod has failed or completed, so that none of its containers will run again.
func HasPodEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded
}
