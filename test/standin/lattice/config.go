package lattice

import (
	"cmp"

	"k8s.io/utils/ptr"
)

type groupConfig struct {
	Port            *int32        `json:"port,omitempty"`
	Protocol        *string       `json:"protocol,omitempty"`
	ProtocolVersion *string       `json:"protocolVersion,omitempty"`
	AddressType     *string       `json:"ipAddressType,omitempty"`
	VPC             *string       `json:"vpcIdentifier,omitempty"`
	HealthCheck     *healthConfig `json:"healthCheck,omitempty"`
	LambdaVersion   *string       `json:"lambdaEventStructureVersion,omitempty"`
}

type healthConfig struct {
	Enabled         *bool    `json:"enabled,omitempty"`
	Protocol        *string  `json:"protocol,omitempty"`
	ProtocolVersion *string  `json:"protocolVersion,omitempty"`
	Port            *int32   `json:"port,omitempty"`
	Path            *string  `json:"path,omitempty"`
	Interval        *int32   `json:"healthCheckIntervalSeconds,omitempty"`
	Timeout         *int32   `json:"healthCheckTimeoutSeconds,omitempty"`
	HealthyAfter    *int32   `json:"healthyThresholdCount,omitempty"`
	UnhealthyAfter  *int32   `json:"unhealthyThresholdCount,omitempty"`
	Matcher         *matcher `json:"matcher,omitempty"`
}

type matcher struct {
	Codes *string `json:"httpCode"`
}

func (s *Server) checkConfig(wrong *problems, c *groupConfig) {
	wrong.require("config.protocol", c.Protocol != nil)
	wrong.require("config.vpcIdentifier", c.VPC != nil)
	wrong.number("config.port", "Port", c.Port)
	wrong.text("config.protocol", "TargetGroupProtocol", c.Protocol)
	wrong.text("config.protocolVersion", "TargetGroupProtocolVersion", c.ProtocolVersion)
	wrong.text("config.ipAddressType", "IpAddressType", c.AddressType)
	wrong.text("config.vpcIdentifier", "VpcId", c.VPC)
	wrong.text("config.lambdaEventStructureVersion", "LambdaEventStructureVersion", c.LambdaVersion)
	if c.LambdaVersion != nil {
		wrong.add("config.lambdaEventStructureVersion", "is only for LAMBDA groups")
	}
	if ptr.Deref(c.Protocol, "") == "TCP" && c.ProtocolVersion != nil && !s.options.Assume.TCPIgnoresVersion {
		wrong.add("config.protocolVersion", "is not supported with TCP")
	}
}

func (g *Group) setDefaults() {
	g.Protocol, g.AddressType = cmp.Or(g.Protocol, "HTTP"), cmp.Or(g.AddressType, "IPV4")
	g.Port = cmp.Or(g.Port, map[string]int32{"HTTP": 80}[g.Protocol], 443)
	if g.ProtocolVersion = cmp.Or(g.ProtocolVersion, "HTTP1"); g.Protocol == "TCP" {
		g.ProtocolVersion = ""
	}
	if g.HealthCheck == (HealthCheck{}) {
		g.HealthCheck.Enabled = g.checkedByDefault()
	}
	g.HealthCheck.setDefaults()
}

func (g *Group) checkedByDefault() bool { return g.ProtocolVersion == "HTTP1" }

func (h *HealthCheck) setDefaults() {
	h.Protocol, h.ProtocolVersion = cmp.Or(h.Protocol, "HTTP"), cmp.Or(h.ProtocolVersion, "HTTP1")
	h.Path, h.Matcher = cmp.Or(h.Path, "/"), cmp.Or(h.Matcher, "200")
	h.Interval, h.Timeout = cmp.Or(h.Interval, 30), cmp.Or(h.Timeout, 5)
	h.HealthyAfter, h.UnhealthyAfter = cmp.Or(h.HealthyAfter, 5), cmp.Or(h.UnhealthyAfter, 2)
}

// overlay returns h with the members that c has. A zero or an empty text stands for the default.
func (s *Server) overlay(wrong *problems, h HealthCheck, c *healthConfig) HealthCheck {
	text := func(into *string, field, shape string, value *string) {
		wrong.text("healthCheck."+field, shape, value)
		*into = ptr.Deref(value, *into)
	}
	// The model lets in the numbers between 0 and the least that its documentation allows.
	number := func(into *int32, field, shape string, value *int32, least int32) {
		wrong.number("healthCheck."+field, shape, value)
		if *into = ptr.Deref(value, *into); *into > 0 && *into < least {
			wrong.add("healthCheck."+field, "must be at least %d", least)
		}
	}
	h.Enabled = ptr.Deref(c.Enabled, h.Enabled)
	text(&h.Protocol, "protocol", "TargetGroupProtocol", c.Protocol)
	text(&h.ProtocolVersion, "protocolVersion", "HealthCheckProtocolVersion", c.ProtocolVersion)
	text(&h.Path, "path", "HealthCheckPath", c.Path)
	if c.Matcher != nil {
		wrong.require("healthCheck.matcher.httpCode", c.Matcher.Codes != nil)
		text(&h.Matcher, "matcher.httpCode", "HttpCodeMatcher", c.Matcher.Codes)
	}
	if ptr.Deref(c.Port, 0) != 0 || !s.options.Assume.PortZeroIsIgnored {
		number(&h.Port, "port", "HealthCheckPort", c.Port, 1)
	}
	number(&h.Interval, "healthCheckIntervalSeconds", "HealthCheckIntervalSeconds", c.Interval, 5)
	number(&h.Timeout, "healthCheckTimeoutSeconds", "HealthCheckTimeoutSeconds", c.Timeout, 1)
	number(&h.HealthyAfter, "healthyThresholdCount", "HealthyThresholdCount", c.HealthyAfter, 2)
	number(&h.UnhealthyAfter, "unhealthyThresholdCount", "UnhealthyThresholdCount", c.UnhealthyAfter, 2)

	h.setDefaults()
	if h.Protocol == "TCP" {
		wrong.add("healthCheck.protocol", "must be HTTP or HTTPS")
	}
	if h.Timeout >= h.Interval && !s.options.Assume.AnyTimeout {
		wrong.add("healthCheck.healthCheckTimeoutSeconds", "must be less than the interval")
	}
	return h
}

func (g *Group) config() *groupConfig {
	h := g.HealthCheck
	return &groupConfig{
		Port: given(g.Port), Protocol: given(g.Protocol), ProtocolVersion: given(g.ProtocolVersion),
		AddressType: given(g.AddressType), VPC: given(g.VPC),
		HealthCheck: &healthConfig{
			Enabled: &h.Enabled, Protocol: given(h.Protocol), ProtocolVersion: given(h.ProtocolVersion),
			Port: given(h.Port), Path: given(h.Path), Interval: given(h.Interval), Timeout: given(h.Timeout),
			HealthyAfter: given(h.HealthyAfter), UnhealthyAfter: given(h.UnhealthyAfter), Matcher: &matcher{&h.Matcher},
		},
	}
}

// given returns nil for a zero value.
func given[T comparable](value T) *T {
	var zero T
	if value == zero {
		return nil
	}
	return &value
}
