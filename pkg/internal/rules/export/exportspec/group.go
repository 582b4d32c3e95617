package exportspec

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

const (
	tcp          = "TCP"
	http1, http2 = "HTTP1", "HTTP2"
	ipv4, ipv6   = "IPV4", "IPV6"
)

// AWS's defaults for a health check.
const (
	defaultInterval, defaultTimeout  = 30, 5
	defaultHealthy, defaultUnhealthy = 5, 2
)

func shapeOf(port networkingv1alpha1.ExportedPort, service *corev1.Service, policy networkingv1alpha1.TargetGroupPolicySpec) targetgroup.Shape {
	protocol, version := "HTTP", http1
	switch port.RouteType {
	case networkingv1alpha1.RouteGRPC:
		version = "GRPC"
	case networkingv1alpha1.RouteTLS:
		protocol = tcp
	case networkingv1alpha1.RouteHTTP:
	}
	shape := targetgroup.Shape{Port: port.Port, Protocol: cmp.Or(policy.Protocol, protocol), AddressType: ipv4}
	if shape.Protocol != tcp {
		shape.ProtocolVersion = cmp.Or(policy.ProtocolVersion, version)
	}
	if families := service.Spec.IPFamilies; len(families) > 0 && families[0] == corev1.IPv6Protocol {
		shape.AddressType = ipv6
	}
	return shape
}

// healthCheckOf fills in the defaults of a health check that has passed checkHealthCheck.
func healthCheckOf(shape targetgroup.Shape, h networkingv1alpha1.HealthCheck) targetgroup.HealthCheck {
	if !ptr.Deref(h.Enabled, shape.ProtocolVersion == http1) {
		return targetgroup.HealthCheck{}
	}
	version := http1
	if shape.ProtocolVersion == http2 {
		version = http2
	}
	number := func(value *int64, otherwise int64) int32 { return int32(ptr.Deref(value, otherwise)) } //nolint:gosec // The policy's ranges have been checked.
	return targetgroup.HealthCheck{
		Enabled:                 true,
		Protocol:                cmp.Or(h.Protocol, "HTTP"),
		ProtocolVersion:         cmp.Or(h.ProtocolVersion, version),
		Port:                    number(h.Port, 0),
		Path:                    cmp.Or(h.Path, "/"),
		StatusMatch:             cmp.Or(h.StatusMatch, "200"),
		IntervalSeconds:         number(h.IntervalSeconds, defaultInterval),
		TimeoutSeconds:          number(h.TimeoutSeconds, defaultTimeout),
		HealthyThresholdCount:   number(h.HealthyThresholdCount, defaultHealthy),
		UnhealthyThresholdCount: number(h.UnhealthyThresholdCount, defaultUnhealthy),
	}
}
