package lattice

import (
	"net/netip"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/vpclattice/types"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func healthCheckToAWS(h *targetgroup.HealthCheck) *types.HealthCheckConfig {
	if !h.Enabled {
		return &types.HealthCheckConfig{Enabled: new(false)}
	}
	config := &types.HealthCheckConfig{
		Enabled:                    new(true),
		Protocol:                   types.TargetGroupProtocol(h.Protocol),
		ProtocolVersion:            types.HealthCheckProtocolVersion(h.ProtocolVersion),
		Port:                       optional(h.Port),
		Path:                       optional(h.Path),
		HealthCheckIntervalSeconds: optional(h.IntervalSeconds),
		HealthCheckTimeoutSeconds:  optional(h.TimeoutSeconds),
		HealthyThresholdCount:      optional(h.HealthyThresholdCount),
		UnhealthyThresholdCount:    optional(h.UnhealthyThresholdCount),
	}
	if h.StatusMatch != "" {
		config.Matcher = &types.MatcherMemberHttpCode{Value: h.StatusMatch}
	}
	return config
}

func healthCheckOf(group *types.TargetGroupConfig) targetgroup.HealthCheck {
	if group == nil || group.HealthCheck == nil {
		return targetgroup.HealthCheck{}
	}
	config := group.HealthCheck
	h := targetgroup.HealthCheck{
		Enabled:                 aws.ToBool(config.Enabled),
		Protocol:                string(config.Protocol),
		ProtocolVersion:         string(config.ProtocolVersion),
		Port:                    aws.ToInt32(config.Port),
		Path:                    aws.ToString(config.Path),
		IntervalSeconds:         aws.ToInt32(config.HealthCheckIntervalSeconds),
		TimeoutSeconds:          aws.ToInt32(config.HealthCheckTimeoutSeconds),
		HealthyThresholdCount:   aws.ToInt32(config.HealthyThresholdCount),
		UnhealthyThresholdCount: aws.ToInt32(config.UnhealthyThresholdCount),
	}
	if matcher, ok := config.Matcher.(*types.MatcherMemberHttpCode); ok {
		h.StatusMatch = matcher.Value
	}
	return h
}

func shapeOf(config *types.TargetGroupConfig) targetgroup.Shape {
	if config == nil {
		return targetgroup.Shape{}
	}
	return targetgroup.Shape{
		Port:            aws.ToInt32(config.Port),
		Protocol:        string(config.Protocol),
		ProtocolVersion: when(config.Protocol != types.TargetGroupProtocolTcp, string(config.ProtocolVersion)),
		AddressType:     string(config.IpAddressType),
	}
}

func targetsToAWS(targets []targetgroup.Target) []types.Target {
	converted := make([]types.Target, len(targets))
	for i, target := range targets {
		converted[i] = types.Target{Id: new(target.Addr().String()), Port: new(int32(target.Port()))}
	}
	return converted
}

func targetOf(id *string, port *int32) targetgroup.Target {
	address, _ := netip.ParseAddr(aws.ToString(id))
	return netip.AddrPortFrom(address, uint16(aws.ToInt32(port))) //nolint:gosec // AWS's ports are 1 to 65535.
}
