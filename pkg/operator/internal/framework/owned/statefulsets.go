package owned

import (
	"context"
	"strconv"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/kubernetes"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// StatefulSets applies StatefulSets, for which resourceapply has no function. As with Deployments it undoes
// every hand edit but "kubectl rollout restart". What cannot change after creation is left as it is.
func StatefulSets(client kubernetes.Interface, cache *watch.Cache[*appsv1.StatefulSet]) Kind[*appsv1.StatefulSet] {
	return newKind("StatefulSet", cache, client.AppsV1().StatefulSets, applyStatefulSet)
}

func applyStatefulSet(ctx context.Context, g *getter[*appsv1.StatefulSet]) (*appsv1.StatefulSet, error) {
	required := g.required.DeepCopy()
	if err := resourceapply.SetSpecHashAnnotation(&required.ObjectMeta, required.Spec); err != nil {
		return nil, err
	}
	if !g.exists {
		stampGeneration(required, 1)
		return g.Create(ctx, required, metav1.CreateOptions{})
	}
	existing, err := g.Get(ctx, required.Name, metav1.GetOptions{})
	if err != nil {
		return nil, err
	}
	stampGeneration(required, existing.Generation)
	next := existing.DeepCopy()
	next.Labels, next.Annotations = labels.Merge(next.Labels, required.Labels), labels.Merge(next.Annotations, required.Annotations)
	if labels.Equals(next.Labels, existing.Labels) && labels.Equals(next.Annotations, existing.Annotations) {
		return existing, nil
	}

	keepRestart(&required.Spec.Template, existing.Spec.Template)
	spec := required.Spec
	spec.Selector, spec.ServiceName, spec.PodManagementPolicy = next.Spec.Selector, next.Spec.ServiceName, next.Spec.PodManagementPolicy
	spec.VolumeClaimTemplates, spec.RevisionHistoryLimit = next.Spec.VolumeClaimTemplates, next.Spec.RevisionHistoryLimit
	next.Spec = spec
	written, err := g.Update(ctx, next, metav1.UpdateOptions{})
	if err != nil || written.Generation == existing.Generation {
		return written, err
	}
	// Only the API server knows whether the spec, with its defaults, has changed.
	next = written.DeepCopy()
	stampGeneration(next, written.Generation)
	return g.Update(ctx, next, metav1.UpdateOptions{})
}

func stampGeneration(set *appsv1.StatefulSet, generation int64) {
	metav1.SetMetaDataAnnotation(&set.ObjectMeta, generationAnnotation, strconv.FormatInt(generation, 10))
}
