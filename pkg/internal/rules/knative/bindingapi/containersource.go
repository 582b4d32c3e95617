package bindingapi

import (
	"fmt"
	"maps"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/embedded"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
)

// CheckContainerSource returns what is wrong with a ContainerSource. The API server checks the rest of its template.
func CheckContainerSource(s *sourcesv1.ContainerSource) *check.Findings {
	findings := &check.Findings{}
	findings.At("metadata.name").Within(len(s.Name), content.LabelValueMaxLength, "characters")
	sourceapi.CheckSourceSpec(findings.At("spec"), s.Spec.SourceSpec)
	template, err := templateOf(s)
	if err != nil {
		findings.Refuse(err)
		return findings
	}
	spec := findings.At("spec.template.spec")
	spec.Require("containers", len(template.Spec.Containers) > 0)
	spec.Field("restartPolicy").OneOf(string(template.Spec.RestartPolicy), string(corev1.RestartPolicyAlways))
	for i, c := range template.Spec.Containers {
		at := spec.Field("containers").Index(i)
		at.Require("image", c.Image != "")
		for _, e := range VariablesIn(c.Env) {
			at.Field("env").Warn("%s has no effect, since it follows from spec.sink and spec.ceOverrides; remove it", e.Name)
		}
	}
	return findings
}

func templateOf(s *sourcesv1.ContainerSource) (template corev1.PodTemplateSpec, err error) {
	template, err = embedded.Read[corev1.PodTemplateSpec]("spec.template", s.Spec.Template)
	for i, c := range template.Spec.Containers {
		if c.Name == "" {
			template.Spec.Containers[i].Name = names.Child(s.Name, fmt.Sprint("-", i))
		}
	}
	return template, err
}

// PodLabels select a ContainerSource's pods.
func PodLabels(s *sourcesv1.ContainerSource) labels.Set {
	return labels.Set{"sources.knative.dev/source": "container-source-controller", "sources.knative.dev/containerSource": s.Name}
}

// DeploymentOf returns the Deployment of a ContainerSource that its check has accepted. The selector leaves out the
// template's own labels, so that those can be edited.
func DeploymentOf(s *sourcesv1.ContainerSource, variables Variables) *appsv1.Deployment {
	template, _ := templateOf(s) // The check has reported the error.
	template.Labels = labels.Merge(template.Labels, PodLabels(s))
	variables.addTo(&template.Spec)
	d := &appsv1.Deployment{
		ObjectMeta: childMeta(s, deploymentSuffix),
		Spec:       appsv1.DeploymentSpec{Selector: &metav1.LabelSelector{MatchLabels: PodLabels(s)}, Template: template},
	}
	d.Labels, d.Annotations = labels.Merge(template.Labels, labels.Set{names.ManagedByLabel: names.ManagedByValue}), maps.Clone(template.Annotations)
	return d
}

// SinkBindingOf returns a ContainerSource's SinkBinding, which reports on its Deployment.
func SinkBindingOf(s *sourcesv1.ContainerSource) *sourcesv1.SinkBinding {
	return &sourcesv1.SinkBinding{
		ObjectMeta: childMeta(s, "-sinkbinding"),
		Spec: sourcesv1.SinkBindingSpec{
			SourceSpec: s.Spec.SourceSpec,
			Subject: sourcesv1.Subject{
				APIVersion: Deployment.GroupVersion().String(), Kind: Deployment.Kind, Namespace: s.Namespace, Name: names.Child(s.Name, deploymentSuffix),
			},
		},
	}
}

const deploymentSuffix = "-deployment"

func childMeta(s *sourcesv1.ContainerSource, suffix string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: s.Namespace, Name: names.Child(s.Name, suffix),
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(s, kinds.ContainerSource.GroupVersionKind())},
	}
}

// HasVariables reports whether each container of a Deployment has exactly some variables.
func HasVariables(d *appsv1.Deployment, variables Variables) bool {
	spec := d.Spec.Template.Spec
	return !slices.ContainsFunc(slices.Concat(spec.InitContainers, spec.Containers), func(c corev1.Container) bool { return !variables.areIn(c.Env) })
}
