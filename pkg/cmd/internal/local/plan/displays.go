package plan

import (
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
)

// addDisplay notes an object whose pods only print events, and reports whether it is one.
func (f *files) addDisplay(o object) bool {
	var pod corev1.PodTemplateSpec
	var workload appsv1.Deployment // Every kind that runs pods has its template in that place.
	if o.GetKind() == "Pod" {
		_ = o.decode(&pod) // What does not decode is no display.
	} else if o.decode(&workload) == nil {
		pod = workload.Spec.Template
	}
	if !slices.ContainsFunc(pod.Spec.Containers, isDisplay) {
		return false
	}
	if o.kind() == knativeServiceKind {
		f.knativeDisplays.Insert(o.name)
	} else {
		f.displays[o.name.Namespace] = append(f.displays[o.name.Namespace], pod)
	}
	return true
}

// isDisplay reports whether a container runs our event display or Knative's.
func isDisplay(c corev1.Container) bool {
	words := slices.Concat(c.Command, c.Args)
	return len(words) > 1 && strings.HasSuffix(words[0], "millrace-runtime") && words[1] == "display" || strings.Contains(c.Image, "/event_display")
}

func (f *files) runsDisplay(name types.NamespacedName) bool {
	service := f.services[name]
	return f.knativeDisplays.Has(name) || service != nil && len(service.Spec.Selector) > 0 &&
		slices.ContainsFunc(f.displays[name.Namespace], func(pod corev1.PodTemplateSpec) bool {
			return labels.SelectorFromSet(service.Spec.Selector).Matches(labels.Set(pod.Labels))
		})
}
