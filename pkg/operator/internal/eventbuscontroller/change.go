package eventbuscontroller

import (
	"strconv"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/check"
)

// checkChange refuses the edits that would cost a running bus its events. existing and wanted may be nil.
func checkChange(findings *check.Findings, existing *appsv1.StatefulSet, wanted *busspec.Managed) {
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
	var has, wants *corev1.PersistentVolumeClaimSpec
	if len(existing.Spec.VolumeClaimTemplates) > 0 {
		has = &existing.Spec.VolumeClaimTemplates[0].Spec
	}
	if wanted.Persistence != nil {
		wants = new(claimOf(wanted.Persistence))
	}
	switch {
	case servers == 1 && has == nil && existing.Annotations[podAnnotation] == "":
		at.Invalid("Argo's one server has no volume, so replacing its pod loses the stored events; delete statefulset/%s to go ahead", existing.Name)
	case (has == nil) != (wants == nil):
		refuse(at.Field("persistence"), "adding or removing it")
	case !equality.Semantic.DeepEqual(has, wants):
		at.Field("persistence").Invalid("cannot change in a StatefulSet; edit the claims, and delete statefulset/%s, which keeps them", existing.Name)
	}
}

func serversOf(set *appsv1.StatefulSet) int {
	if servers, err := strconv.Atoi(set.Annotations[serversAnnotation]); err == nil {
		return servers
	}
	return int(ptr.Deref(set.Spec.Replicas, 1))
}
