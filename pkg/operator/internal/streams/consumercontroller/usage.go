package consumercontroller

import (
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	podresource "k8s.io/component-helpers/resource"

	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// usageOf returns what quotas charge for a Pod, by their names for it.
func usageOf(pod *corev1.Pod) corev1.ResourceList {
	usage := corev1.ResourceList{"count/pods": resource.MustParse("1")}
	if cluster.HasPodEnded(pod) {
		return usage
	}
	usage[corev1.ResourcePods] = resource.MustParse("1")

	// The API server fills in a missing request from the limit.
	pod = pod.DeepCopy()
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i := range containers {
			requests := corev1.ResourceList{}
			maps.Copy(requests, containers[i].Resources.Limits)
			maps.Copy(requests, containers[i].Resources.Requests)
			containers[i].Resources.Requests = requests
		}
	}
	options := podresource.PodResourcesOptions{UseStatusResources: true}
	limits := podresource.PodLimits(pod, options)
	for name, amount := range podresource.PodRequests(pod, options) {
		usage[corev1.DefaultResourceRequestsPrefix+name] = amount
		if !strings.Contains(string(name), "/") { // An extended resource is charged under that one name.
			usage[name], usage["limits."+name] = amount, limits[name]
		}
	}
	return usage
}

// isInScope reports whether a quota counts a Pod. One that has yet to be admitted has no QoS class, and is in neither of those scopes.
func isInScope(pod *corev1.Pod, quota corev1.ResourceQuotaSpec) bool {
	var scopes []corev1.ScopedResourceSelectorRequirement
	if quota.ScopeSelector != nil {
		scopes = slices.Clone(quota.ScopeSelector.MatchExpressions)
	}
	for _, name := range quota.Scopes {
		scopes = append(scopes, corev1.ScopedResourceSelectorRequirement{ScopeName: name, Operator: corev1.ScopeSelectorOpExists})
	}
	return !slices.ContainsFunc(scopes, func(scope corev1.ScopedResourceSelectorRequirement) bool { return !matches(pod, scope) })
}

func matches(pod *corev1.Pod, scope corev1.ScopedResourceSelectorRequirement) bool {
	switch scope.ScopeName {
	case corev1.ResourceQuotaScopeTerminating:
		return pod.Spec.ActiveDeadlineSeconds != nil
	case corev1.ResourceQuotaScopeNotTerminating:
		return pod.Spec.ActiveDeadlineSeconds == nil
	case corev1.ResourceQuotaScopeBestEffort:
		return pod.Status.QOSClass == corev1.PodQOSBestEffort
	case corev1.ResourceQuotaScopeNotBestEffort:
		return pod.Status.QOSClass == corev1.PodQOSBurstable || pod.Status.QOSClass == corev1.PodQOSGuaranteed
	case corev1.ResourceQuotaScopeCrossNamespacePodAffinity:
		return looksAtOtherNamespaces(pod.Spec.Affinity)
	case corev1.ResourceQuotaScopePriorityClass:
		return selectsClass(scope, pod.Spec.PriorityClassName)
	}
	return false
}

func selectsClass(scope corev1.ScopedResourceSelectorRequirement, class string) bool {
	switch scope.Operator {
	case corev1.ScopeSelectorOpIn:
		return slices.Contains(scope.Values, class)
	case corev1.ScopeSelectorOpNotIn:
		return !slices.Contains(scope.Values, class)
	case corev1.ScopeSelectorOpExists:
		return class != ""
	case corev1.ScopeSelectorOpDoesNotExist:
		return class == ""
	}
	return false
}

func looksAtOtherNamespaces(affinity *corev1.Affinity) bool {
	if affinity == nil {
		return false
	}
	var terms []corev1.PodAffinityTerm
	for _, rules := range []*corev1.PodAffinity{affinity.PodAffinity, (*corev1.PodAffinity)(affinity.PodAntiAffinity)} {
		if rules == nil {
			continue
		}
		terms = append(terms, rules.RequiredDuringSchedulingIgnoredDuringExecution...)
		for _, weighted := range rules.PreferredDuringSchedulingIgnoredDuringExecution {
			terms = append(terms, weighted.PodAffinityTerm)
		}
	}
	return slices.ContainsFunc(terms, func(term corev1.PodAffinityTerm) bool {
		return len(term.Namespaces) > 0 || term.NamespaceSelector != nil
	})
}
