package monitoring

import (
	"bytes"
	"maps"
	"slices"
	"strings"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/bindata"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// labelsAnnotation lists the labels that we set, so that one taken out of the spec goes and anyone else's stays.
const labelsAnnotation = "millrace.dev/labels"

// specFields are those that the manifests use. Others, such as sampleLimit, are left to the user.
var specFields = []string{"groups", "selector", "namespaceSelector", "endpoints", "podMetricsEndpoints"}

// manifests returns every object that there can be.
func manifests(namespace string) []*unstructured.Unstructured {
	var all []*unstructured.Unstructured
	for _, file := range []string{"monitoring/monitors.yaml", "monitoring/rules.yaml"} {
		text := bytes.ReplaceAll(bindata.MustAsset(file), []byte("$(NAMESPACE)"), []byte(`"`+namespace+`"`))
		for document := range bytes.SplitSeq(text, []byte("\n---\n")) {
			object := resourceread.ReadUnstructuredOrDie(document)
			object.SetNamespace(namespace)
			all = append(all, object)
		}
	}
	return all
}

func isWanted(kind string, config *operatorv1alpha1.Millrace) bool {
	state := config.Spec.Monitoring.Monitors
	if kind == "PrometheusRule" {
		state = config.Spec.Monitoring.Alerts
	}
	return state != operatorv1alpha1.MonitoringDisabled && !controller.IsRemoved(config)
}

// desiredMetadata returns our labels, and the value of labelsAnnotation.
func desiredMetadata(spec operatorv1alpha1.MonitoringSpec) (set map[string]string, listed string) {
	set = labels.Merge(spec.Labels, labels.Set{names.ManagedByLabel: names.ManagedByValue})
	return set, strings.Join(slices.Sorted(maps.Keys(set)), ",")
}

// metadataPatch is empty when the stored object has the right labels.
func metadataPatch(stored *unstructured.Unstructured, spec operatorv1alpha1.MonitoringSpec) controller.Patch {
	wanted, listed := desiredMetadata(spec)
	patch := controller.Patch{Labels: map[string]*string{}}
	if before := stored.GetAnnotations()[labelsAnnotation]; before != listed {
		patch.Annotations = map[string]*string{labelsAnnotation: &listed}
		for key := range strings.FieldsFuncSeq(before, func(r rune) bool { return r == ',' }) {
			if _, stays := wanted[key]; !stays {
				patch.Labels[key] = nil
			}
		}
	}
	present := stored.GetLabels()
	for key, value := range wanted {
		if now, exists := present[key]; !exists || now != value {
			patch.Labels[key] = &value
		}
	}
	return patch
}
