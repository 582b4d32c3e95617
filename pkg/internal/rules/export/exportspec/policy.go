package exportspec

import (
	"cmp"
	"fmt"
	"math"
	"regexp"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/utils/ptr"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// The kinds that a policy can be on.
var (
	ServiceKind = kinds.Service.GroupKind()
	ExportKind  = kinds.ServiceExport.GroupKind()
)

// These limits and patterns are those of the VPC Lattice API.
const maxPath, maxStatusMatch = 2048, 2000

var (
	pathText        = regexp.MustCompile(`^(/[a-zA-Z0-9@:%_+.~#?&/=-]*)?$`)
	statusMatchText = regexp.MustCompile(`^([0-9]+([,-][0-9]+)*)?$`)
)

// KindOf returns the kind of object that a policy is on.
func KindOf(policy *networkingv1alpha1.TargetGroupPolicy) schema.GroupKind {
	return schema.GroupKind{Group: policy.Spec.TargetRef.Group, Kind: policy.Spec.TargetRef.Kind}
}

// CheckPolicy finds what is wrong with a policy by itself, whatever else the cluster holds.
// Without a namespace of its own, any in targetRef may turn out right.
func CheckPolicy(policy *networkingv1alpha1.TargetGroupPolicy) *check.Findings {
	findings := &check.Findings{}
	spec, at := policy.Spec, findings.At("spec")
	ref, refAt := spec.TargetRef, at.Field("targetRef")
	refAt.Require("name", ref.Name != "")
	if kind := KindOf(policy); kind != ServiceKind && kind != ExportKind {
		refAt.Invalid("has the kind %q in the group %q; it must be Service in \"\", or ServiceExport in %s", ref.Kind, ref.Group, ExportKind.Group)
	}
	if ref.Namespace != "" && policy.Namespace != "" && ref.Namespace != policy.Namespace {
		refAt.Field("namespace").Invalid("is %q; a policy reaches only its own namespace, so remove this or move the policy", ref.Namespace)
	}

	at.Field("protocol").OneOf(spec.Protocol, "HTTP", "HTTPS", tcp)
	at.Field("protocolVersion").OneOf(spec.ProtocolVersion, http1, http2, "GRPC")
	if spec.Protocol == tcp && spec.ProtocolVersion != "" {
		at.Field("protocolVersion").Invalid("is set beside the protocol TCP, which has no versions; remove it")
	}
	if KindOf(policy) == ServiceKind && spec.Protocol+spec.ProtocolVersion != "" {
		at.Warn("protocol and protocolVersion of a Service's policy have no effect on its exports; set them in a policy on the ServiceExport")
	}
	if spec.HealthCheck != nil {
		checkHealthCheck(spec.HealthCheck, at.Field("healthCheck"))
	}
	return findings
}

func checkHealthCheck(h *networkingv1alpha1.HealthCheck, at check.At) {
	checkRange(at.Field("intervalSeconds"), h.IntervalSeconds, 5, 300)
	checkRange(at.Field("timeoutSeconds"), h.TimeoutSeconds, 1, 120)
	checkRange(at.Field("healthyThresholdCount"), h.HealthyThresholdCount, 2, 10)
	checkRange(at.Field("unhealthyThresholdCount"), h.UnhealthyThresholdCount, 2, 10)
	checkRange(at.Field("port"), h.Port, 1, math.MaxUint16)
	at.Field("protocol").OneOf(h.Protocol, "HTTP", "HTTPS")
	at.Field("protocolVersion").OneOf(h.ProtocolVersion, http1, http2)
	if len(h.Path) > maxPath || !pathText.MatchString(h.Path) {
		at.Field("path").Invalid("is %.60q; it must start with / and have at most %d letters, digits and @:%%_+.~#?&/=-", h.Path, maxPath)
	}
	if len(h.StatusMatch) > maxStatusMatch || !statusMatchText.MatchString(h.StatusMatch) {
		at.Field("statusMatch").Invalid("is %.60q; it must list statuses, such as \"200,204\" or \"200-299\", in at most %d characters", h.StatusMatch, maxStatusMatch)
	}
	timeout, interval := ptr.Deref(h.TimeoutSeconds, defaultTimeout), ptr.Deref(h.IntervalSeconds, defaultInterval)
	if timeout >= interval && ptr.Deref(h.Enabled, true) {
		at.Field("timeoutSeconds").Warn("is %d, which AWS may refuse; keep it below intervalSeconds, which is %d", timeout, interval)
	}
}

// winner returns the oldest policy on an object, or nil. An invalid one keeps its place: if the next
// took over, a slip in an edit would replace groups.
func winner(policies []*networkingv1alpha1.TargetGroupPolicy, kind schema.GroupKind, name string) (oldest *networkingv1alpha1.TargetGroupPolicy) {
	for _, p := range policies {
		if KindOf(p) != kind || p.Spec.TargetRef.Name != name {
			continue
		}
		if oldest == nil || cmp.Or(p.CreationTimestamp.Compare(oldest.CreationTimestamp.Time), cmp.Compare(p.Name, oldest.Name)) < 0 {
			oldest = p
		}
	}
	return oldest
}

// Verdict is a condition's reason and message.
type Verdict struct {
	Reason  string `json:"reason"`
	Message string `json:"message,omitempty"`
}

// Judge says whether a policy applies. others are policies of its namespace, among them all that are on the same object.
func Judge(policy *networkingv1alpha1.TargetGroupPolicy, others []*networkingv1alpha1.TargetGroupPolicy, targetExists bool) Verdict {
	findings, ref := CheckPolicy(policy), policy.Spec.TargetRef
	if err := findings.Err(); err != nil {
		return Verdict{reasons.Invalid, err.Error()}
	}
	if !targetExists {
		return Verdict{reasons.TargetNotFound, fmt.Sprintf("the %s %s does not exist; create it, or correct spec.targetRef", ref.Kind, ref.Name)}
	}
	if first := winner(others, KindOf(policy), ref.Name); first != nil && first.Name != policy.Name {
		return Verdict{reasons.Conflicted, fmt.Sprintf("the policy %s is on the same %s and comes first; policies are not merged, so delete one", first.Name, ref.Kind)}
	}
	return Verdict{reasons.Accepted, findings.Warning()}
}
