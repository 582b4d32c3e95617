package eventbuscontroller

import (
	"slices"
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

// checkChange refuses the edits that would cost a running bus its events. wanted may be nil.
func checkChange(findings *check.Findings, st storage, wanted *busspec.Managed) {
	existing := st.set
	if existing == nil {
		return
	}
	refuse := func(at check.At, what string) {
		at.Invalid("%s could lose stored events; undo the edit, or delete statefulset/%s to go ahead", what, existing.Name)
	}
	if wanted == nil {
		refuse(findings.At("spec"), "changing to an external bus")
		return
	}

	at, servers := findings.At(wanted.Field), serversOf(existing)
	if int(wanted.Servers) < servers || servers == 1 && wanted.Servers > 1 {
		refuse(at.Field("replicas"), "changing from "+strconv.Itoa(servers))
	}
	if servers == 1 && st.isOnEmptyDir() && existing.Annotations[podAnnotation] == "" {
		at.Invalid("Argo's one server has no volume, so replacing its pod loses the stored events; delete statefulset/%s to go ahead", existing.Name)
	}
	if wanted.Persistence != nil && st.template() != nil && !st.neverStarted() && !st.hasClaimsLike(wanted.Persistence) {
		at.Field("persistence").Invalid("the class and access mode of a claim cannot change; undo the edit, or delete statefulset/%s and its claims, and the events with them", existing.Name)
	}
}

// hasClaimsLike reports whether the bus's storage matches. It looks at the claims too, since only they name a class
// that came by default.
func (st storage) hasClaimsLike(written *eventsv1alpha1.Persistence) bool {
	isLike := func(spec *corev1.PersistentVolumeClaimSpec) bool {
		return (written.StorageClassName == nil || ptr.Equal(written.StorageClassName, spec.StorageClassName)) &&
			(written.AccessMode == "" || slices.Contains(spec.AccessModes, written.AccessMode))
	}
	return isLike(st.template()) || slices.ContainsFunc(st.claims, func(claim *corev1.PersistentVolumeClaim) bool { return isLike(&claim.Spec) })
}

func serversOf(set *appsv1.StatefulSet) int {
	if servers, err := strconv.Atoi(set.Annotations[serversAnnotation]); err == nil {
		return servers
	}
	return int(ptr.Deref(set.Spec.Replicas, 1))
}
