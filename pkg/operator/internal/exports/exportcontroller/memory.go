package exportcontroller

import (
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// memory is what this process has learnt of one export or policy. Only that object's own run touches it.
type memory struct {
	exportStatus takeover.PrunedStatus[networkingv1alpha1.ServiceExportStatus]
	policyStatus takeover.PrunedStatus[networkingv1alpha1.TargetGroupPolicyStatus]

	// hadPorts means that the endpoints last had every exported port.
	hadPorts bool
	// warnedNotServed means that the export has had its event for not being served.
	warnedNotServed bool
	// isOrphan means that a live read has found no served export. orphanMessage is what last kept its groups.
	isOrphan      bool
	orphanMessage string
}
