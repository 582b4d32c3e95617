package exportspec

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// Inputs are an export and objects of its namespace. The order of a list does not matter.
type Inputs struct {
	Export *networkingv1alpha1.ServiceExport
	// Service is nil when it does not exist.
	Service *corev1.Service
	Slices  []*discoveryv1.EndpointSlice
	// Policies has at least those on the export and on its Service.
	Policies []*networkingv1alpha1.TargetGroupPolicy
	// Gated holds those of WaitingPods that declare the readiness gate.
	Gated map[Pod]bool
}

// Plan is all that follows from one export.
type Plan struct {
	// Validity has the reason Valid, and then any warnings as its message, or says what to fix.
	Validity Verdict
	// PortFaults has the findings behind the reason InvalidPort.
	PortFaults []check.Finding
	Wanted     targetgroup.Wanted
	// LacksPort means that no endpoint listens on one of the ports, as when the slices have yet to follow an edit of the Service.
	LacksPort bool

	gates map[targetgroup.Target]Pod
}

// PlanFor returns the plan of a served export. While that is invalid, its groups stay, and only their targets change.
func PlanFor(in Inputs) Plan {
	plan := Plan{Wanted: targetgroup.Wanted{Mode: targetgroup.Preserve}, gates: map[targetgroup.Target]Pod{}}
	switch name := ServiceName(in.Export); {
	case in.Service == nil:
		plan.Validity = Verdict{reasons.NoService, fmt.Sprintf("the Service %.253q does not exist; create it, or name another in the annotation %s",
			name, networkingv1alpha1.ServiceNameAnnotation)}
	case in.Service.Spec.Type == corev1.ServiceTypeExternalName:
		plan.Validity = Verdict{reasons.InvalidServiceType, fmt.Sprintf("the Service %s is an ExternalName, which has no endpoints; export one of another type", name)}
	default:
		plan.Validity = plan.addGroups(in)
	}
	return plan
}

func (p *Plan) addGroups(in Inputs) Verdict {
	ends := endpoints{in.Slices, in.Gated}
	p.Wanted.Keep, p.Wanted.Terminating = ends.addresses()

	findings := &check.Findings{}
	routes := readRoutes(in.Export, findings)
	if err := findings.Err(); err != nil {
		p.PortFaults = findings.Invalid
		return Verdict{reasons.InvalidPort, err.Error()}
	}
	ports := make([][]corev1.ServicePort, len(routes))
	for i, r := range routes {
		ports[i] = r.portsOf(in.Service)
	}
	if err := findings.Err(); err != nil {
		p.PortFaults = findings.Invalid
		return Verdict{reasons.InvalidPort, err.Error()}
	}
	policy, err := effectivePolicy(in)
	if err != nil {
		// Targets do not depend on the policy, and must follow the pods, or the next rollout would empty the groups.
		p.Wanted.Ports = map[targetgroup.Port][]targetgroup.Target{}
		for i, r := range routes {
			group := targetgroup.Group{Shape: shapeOf(r.ExportedPort, in.Service, policy)}
			ends.fill(&group, ports[i], p.gates)
			p.Wanted.Ports[targetgroup.Port{Number: group.Port, AddressType: group.AddressType}] = group.Targets
			p.LacksPort = p.LacksPort || slices.ContainsFunc(ports[i], ends.lack)
		}
		return Verdict{reasons.InvalidPolicy, err.Error()}
	}

	p.Wanted.Mode = targetgroup.Serve
	tags, health := readTags(in.Export, findings), *policy.HealthCheck
	for i, r := range routes {
		group := targetgroup.Group{Shape: shapeOf(r.ExportedPort, in.Service, policy), Tags: tags}
		// A policy can give two entries of one port the same shape.
		if slices.ContainsFunc(p.Wanted.Groups, func(g targetgroup.Group) bool { return g.Shape == group.Shape }) {
			continue
		}
		group.HealthCheck = healthCheckOf(group.Shape, health)
		if !group.HealthCheck.Enabled && health.Enabled == nil && health != (networkingv1alpha1.HealthCheck{}) {
			r.at.Warn("its group has no health check until the policy sets healthCheck.enabled, which is the default only for HTTP1")
		}
		if lacking := slices.IndexFunc(ports[i], ends.lack); lacking >= 0 {
			p.LacksPort = true
			r.at.Warn("no endpoint listens on the Service's port %d; check its targetPort", ports[i][lacking].Port)
		}
		ends.fill(&group, ports[i], p.gates)
		p.Wanted.Groups = append(p.Wanted.Groups, group)
	}
	if families := in.Service.Spec.IPFamilies; len(families) > 1 {
		findings.At("the Service's spec.ipFamilies").Warn("a group has one family, so only the %s addresses are exported", families[0])
	}
	return Verdict{reasons.Valid, findings.Warning()}
}

// portsOf returns the Service's ports that feed a route's group.
func (r route) portsOf(service *corev1.Service) []corev1.ServicePort {
	ports := slices.DeleteFunc(slices.Clone(service.Spec.Ports), func(p corev1.ServicePort) bool {
		return !isTCP(p.Protocol) || len(r.servicePorts) > 0 && !slices.Contains(r.servicePorts, p.Port)
	})
	if len(ports)+len(r.servicePorts) == 0 {
		r.at.Invalid("the Service %s has no TCP port; give it one", service.Name)
	}
	for _, number := range r.servicePorts {
		if !slices.ContainsFunc(ports, func(p corev1.ServicePort) bool { return p.Port == number }) {
			r.at.Invalid("the Service %s has no TCP port %d; use a port of the Service, not its targetPort", service.Name, number)
		}
	}
	return ports
}

// effectivePolicy returns the export's policy, with the health check of the Service's if that has one. HealthCheck is never nil.
func effectivePolicy(in Inputs) (networkingv1alpha1.TargetGroupPolicySpec, error) {
	effective := networkingv1alpha1.TargetGroupPolicySpec{HealthCheck: &networkingv1alpha1.HealthCheck{}}
	for _, policy := range []*networkingv1alpha1.TargetGroupPolicy{
		winner(in.Policies, ExportKind, in.Export.Name),
		winner(in.Policies, ServiceKind, in.Service.Name),
	} {
		if policy == nil {
			continue
		}
		if err := CheckPolicy(policy).Err(); err != nil {
			return effective, fmt.Errorf("correct or delete the TargetGroupPolicy %s: %w", policy.Name, err)
		}
		if KindOf(policy) == ExportKind {
			effective.Protocol, effective.ProtocolVersion = policy.Spec.Protocol, policy.Spec.ProtocolVersion
		}
		if policy.Spec.HealthCheck != nil {
			effective.HealthCheck = policy.Spec.HealthCheck
		}
	}
	return effective, nil
}
