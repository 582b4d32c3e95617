package operand

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// IsStuck reports whether Kubernetes has given up waiting for a Deployment, or cannot create its pods.
func IsStuck(d *appsv1.Deployment) bool {
	for _, c := range d.Status.Conditions {
		if c.Type == appsv1.DeploymentProgressing && c.Status == corev1.ConditionFalse ||
			c.Type == appsv1.DeploymentReplicaFailure && c.Status == corev1.ConditionTrue {
			return d.Status.ObservedGeneration >= d.Generation
		}
	}
	return false
}

// Obstacle says what keeps a Deployment's pods from being ready. It is "" while they are merely starting.
func Obstacle(d *appsv1.Deployment, pods []*corev1.Pod) string {
	for _, c := range d.Status.Conditions {
		if c.Type == appsv1.DeploymentReplicaFailure && c.Status == corev1.ConditionTrue {
			return c.Message
		}
	}
	return PodObstacle(pods)
}

// PodObstacle is Obstacle for pods of any owner.
func PodObstacle(pods []*corev1.Pod) string {
	for _, pod := range pods {
		if pod.DeletionTimestamp != nil || cluster.IsPodReady(pod) {
			continue
		}
		if obstacle := podObstacle(pod); obstacle != "" {
			return fmt.Sprintf("pod %s: %.400s", pod.Name, obstacle)
		}
	}
	return ""
}

func podObstacle(pod *corev1.Pod) string {
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse {
			return c.Message
		}
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		waiting := container.State.Waiting
		switch exit := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated); {
		case container.Ready:
		case exit != nil:
			lines := strings.Split(strings.TrimSpace(exit.Message), "\n")
			return strings.TrimSpace(fmt.Sprintf("exited with code %d (%s) %s", exit.ExitCode, exit.Reason, lines[len(lines)-1]))
		case waiting != nil && strings.Contains(waiting.Reason, "Image"):
			// The kubelet alternates between two wordings, and each change would rewrite every channel's status.
			return "cannot pull the image " + container.Image
		case waiting != nil && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing":
			return waiting.Reason + ": " + waiting.Message
		}
	}
	return ""
}
