// Package targetgroup describes VPC Lattice target groups, as a ServiceExport wants them and as AWS reports them.
// The rules and the AWS client share these types, so that the rules import no SDK.
package targetgroup

import "net/netip"

// Mode says which changes may be made to an export's groups.
type Mode int

const (
	// Serve makes the export's groups those of Wanted.Groups, and retires and deletes the others.
	Serve Mode = iota
	// Preserve changes only targets: a group follows its Wanted.Ports, or else loses those whose address is not
	// in Wanted.Keep. It suits an export whose input is invalid and, with nothing to keep, one whose Service is gone.
	Preserve
	// Remove empties and deletes every group of the export.
	Remove
)

// Wanted is what one export should have in AWS.
type Wanted struct {
	Mode Mode
	// Groups, for Serve, have different shapes.
	Groups []Group
	// Ports, for Preserve, has the targets of the ports that are known although their groups' settings are not.
	Ports map[Port][]Target
	// Keep holds the addresses of the Service's endpoints that should get traffic, on whatever port and of
	// either family. Preserve keeps them. Serve gives them to a replaced group that is still in use and whose
	// port or family no wanted group has.
	Keep []netip.Addr
	// Terminating holds the addresses of endpoints that are shutting down, which are in neither Keep nor
	// any Targets. While there are any, the reads that lead to their deregistration go ahead of bulk work.
	Terminating []netip.Addr
	// Resumed means that an earlier process may have made a group, which listings may not show yet.
	// It counts only the first time that an export is deployed.
	Resumed bool
}

// Port is the part of a Shape that decides a group's targets.
type Port struct {
	Number      int32
	AddressType string
}

// Shape holds what cannot change in a group, so another shape is another group.
type Shape struct {
	Port int32 `json:"port"`
	// Protocol is HTTP, HTTPS or TCP.
	Protocol string `json:"protocol"`
	// ProtocolVersion is HTTP1, HTTP2 or GRPC, and empty for TCP.
	ProtocolVersion string `json:"protocolVersion,omitempty"`
	// AddressType is IPV4 or IPV6.
	AddressType string `json:"addressType"`
}

// Target is an address and the port that it listens on.
type Target = netip.AddrPort

// MaxExtraTags is what AWS's 50 tags leave after the six that identify a group, TagKeysTag and one for its retirement.
const MaxExtraTags = 42

// TagKeysTag records which of a group's tags are extra tags of its export, as only those may be removed.
const TagKeysTag = "millrace.dev/tag-keys"

// Group is a wanted target group.
type Group struct {
	Shape
	HealthCheck HealthCheck `json:"healthCheck"`
	// Tags are at most MaxExtraTags extra tags. TagKeysTag is not among them.
	Tags map[string]string `json:"tags,omitempty"`
	// Targets may come in any order.
	Targets []Target `json:"targets"`
	// Gated are those of Targets whose pods wait at a readiness gate. Their health is polled and reported.
	Gated []Target `json:"gated,omitempty"`
}

// HealthCheck has every default filled in, unless it is off: then no other field is sent or compared.
type HealthCheck struct {
	Enabled         bool   `json:"enabled"`
	Protocol        string `json:"protocol,omitempty"`
	ProtocolVersion string `json:"protocolVersion,omitempty"`
	// Port 0 means each target's own.
	Port                    int32  `json:"port,omitempty"`
	Path                    string `json:"path,omitempty"`
	StatusMatch             string `json:"statusMatch,omitempty"`
	IntervalSeconds         int32  `json:"intervalSeconds,omitempty"`
	TimeoutSeconds          int32  `json:"timeoutSeconds,omitempty"`
	HealthyThresholdCount   int32  `json:"healthyThresholdCount,omitempty"`
	UnhealthyThresholdCount int32  `json:"unhealthyThresholdCount,omitempty"`
}
