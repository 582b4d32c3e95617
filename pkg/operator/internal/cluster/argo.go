package cluster

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// OwnerKey is a value of the index ByOwner. role is the owner's kind in lower case.
func OwnerKey(role, namespace, name string) string {
	return namespace + "/" + names.ArgoController(role) + "/" + name
}

func ownerKeys[T watch.Object](object T) []string {
	if labels := object.GetLabels(); labels[names.ControllerLabel] != "" {
		return []string{object.GetNamespace() + "/" + labels[names.ControllerLabel] + "/" + labels[names.OwnerLabel]}
	}
	return nil
}

// MoverRole is that of the pods that copy a bus's events onto its claims.
const MoverRole = "eventbus-move"

// isOfBus picks the pods whose specs and annotations say how far a bus has moved.
func isOfBus(pod *corev1.Pod) bool {
	controller := pod.Labels[names.ControllerLabel]
	return controller == names.ArgoController("eventbus") || controller == names.ArgoController(MoverRole)
}

var claimOptions = watch.Options[*corev1.PersistentVolumeClaim]{Indexes: index(ByOwner, ownerKeys[*corev1.PersistentVolumeClaim])}

var storageClassOptions = watch.Options[*storagev1.StorageClass]{
	Indexes: index(ByDefault, func(class *storagev1.StorageClass) []string {
		return []string{class.Annotations["storageclass.kubernetes.io/is-default-class"], class.Annotations["storageclass.beta.kubernetes.io/is-default-class"]}
	}),
}

// DropLastApplied removes kubectl's copy of the manifest, which halves an object's memory.
func DropLastApplied(object *unstructured.Unstructured) {
	unstructured.RemoveNestedField(object.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
}

var eventBusOptions = watch.Options[*unstructured.Unstructured]{
	Indexes: index(ByAddress, func(bus *unstructured.Unstructured) []string {
		if address := busspec.Address(argospec.BusStatus(bus).Config); address != "" {
			return []string{address}
		}
		return nil
	}),
	Trim: DropLastApplied,
}

var busUserOptions = watch.Options[*unstructured.Unstructured]{
	Indexes: index(ByBus, func(user *unstructured.Unstructured) []string {
		name, _, _ := unstructured.NestedString(user.Object, "spec", "eventBusName")
		return []string{user.GetNamespace() + "/" + argospec.BusName(name)}
	}),
	Trim: DropLastApplied,
}

var deploymentOptions = watch.Options[*appsv1.Deployment]{
	Indexes: map[string]func(*appsv1.Deployment) []string{
		ByDispatcher: dispatcherKeys[*appsv1.Deployment],
		ByBus: func(d *appsv1.Deployment) []string {
			return []string{d.Namespace + "/" + d.Annotations[names.BusAnnotation]}
		},
	},
}

var argoDeploymentOptions = watch.Options[*appsv1.Deployment]{
	Indexes: index(ByOwner, ownerKeys[*appsv1.Deployment]),
	Trim:    func(d *appsv1.Deployment) { d.Spec, d.Annotations = appsv1.DeploymentSpec{}, nil },
}
