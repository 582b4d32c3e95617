package argo

import (
	"cmp"
	"context"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/limitrange"
)

// Labels returns the labels of what is made for an object. Ours beat the given ones.
func Labels(role, name string, given map[string]string) map[string]string {
	ours := names.ArgoSelector(role, name)
	ours[names.ManagedByLabel] = names.ManagedByValue
	return labels.Merge(given, ours)
}

// Pod is what a user and the installation have to say about a pod.
type Pod struct {
	// Role and Owner are the owner's kind, in lower case, and its name.
	Role, Owner  string
	Installation cluster.Installation
	Settings     eventsv1alpha1.PodSettings
	Container    eventsv1alpha1.ContainerTemplate
	// Limits are the namespace's. The default resources are fitted to them, and written ones are not.
	Limits limitrange.Limits
}

// ApplyTo fills in a template that has one container, and the defaults for its resources and security.
func (p Pod) ApplyTo(template *corev1.PodTemplateSpec) {
	settings, given := p.Settings.DeepCopy(), p.Container.DeepCopy()
	metadata := cmp.Or(settings.Metadata, &eventsv1alpha1.Metadata{})
	template.ObjectMeta = metav1.ObjectMeta{Labels: Labels(p.Role, p.Owner, metadata.Labels), Annotations: metadata.Annotations}

	pod, container := &template.Spec, &template.Spec.Containers[0]
	pod.ServiceAccountName, pod.ImagePullSecrets = settings.ServiceAccountName, settings.ImagePullSecrets
	pod.NodeSelector, pod.Tolerations, pod.Affinity = settings.NodeSelector, settings.Tolerations, cmp.Or(settings.Affinity, pod.Affinity)
	pod.PriorityClassName, pod.Priority = settings.PriorityClassName, settings.Priority
	if security := given.SecurityContext; security != nil && security.RunAsUser != nil && *security.RunAsUser == 0 {
		pod.SecurityContext.RunAsNonRoot = nil // The default would keep that container from starting.
	}
	pod.SecurityContext = cmp.Or(settings.SecurityContext, pod.SecurityContext)

	container.Image = p.Installation.Image
	container.ImagePullPolicy = cmp.Or(given.ImagePullPolicy, p.Installation.PullPolicy)
	container.SecurityContext = cmp.Or(given.SecurityContext, container.SecurityContext)
	container.Resources = p.Limits.Fit(container.Resources)
	if len(given.Resources.Limits)+len(given.Resources.Requests) > 0 {
		container.Resources = given.Resources
	}
}

// Literal keeps the kubelet from expanding $(NAME) in an argument.
func Literal(text string) string { return strings.ReplaceAll(text, "$", "$$") }

// DeletePod deletes a pod, unless it is going or gone. It leaves a successor of the same name alone.
func DeletePod(ctx context.Context, c *cluster.Cluster, pod *corev1.Pod) error {
	return owned.Delete(ctx, c.Kube.CoreV1().Pods(pod.Namespace), "pod", pod, nil)
}
