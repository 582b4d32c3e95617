package exportcontroller

import (
	"k8s.io/apimachinery/pkg/api/equality"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
)

// memory is what this process has learnt of one export or policy. Only that object's own run touches it.
type memory struct {
	exportStatus echo[networkingv1alpha1.ServiceExportStatus]
	policyStatus echo[networkingv1alpha1.TargetGroupPolicyStatus]

	// hadPorts means that the endpoints last had every exported port.
	hadPorts bool
	// isTold means that the export has had its event for not being served.
	isTold bool
	// isOrphan means that a live read has found no served export. orphanTrouble is what last kept its groups.
	isOrphan      bool
	orphanTrouble string
}

// echo is a status that was sent, and what the API server kept of it. Someone else's CRD may prune any part.
type echo[Status any] struct{ sent, kept Status }

// restore returns a stored status with what was pruned, so that it is not sent again.
func (e echo[Status]) restore(stored Status) Status {
	if equality.Semantic.DeepEqual(stored, e.kept) {
		return e.sent
	}
	return stored
}
