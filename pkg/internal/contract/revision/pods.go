package revision

import (
	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// NumberIn returns the revision that the labels of a pod, or of a pod template, name. It is 0 without one.
func NumberIn(labels map[string]string) int32 { return counterIn(labels[names.RevisionLabel]) }

// IsRolledOut reports whether every pod is of the Deployment's present template, and ready.
func IsRolledOut(d *appsv1.Deployment) bool {
	wanted := ptr.Deref(d.Spec.Replicas, 1)
	return d.Status.ObservedGeneration >= d.Generation &&
		d.Status.Replicas == wanted && d.Status.UpdatedReplicas == wanted && d.Status.AvailableReplicas == wanted
}
