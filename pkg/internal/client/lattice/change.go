package lattice

import "github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"

// Action is a kind of write.
type Action string

// The writes.
const (
	Create            Action = "create"
	Register          Action = "register"
	Deregister        Action = "deregister"
	UpdateHealthCheck Action = "update health check"
	Tag               Action = "tag"
	Untag             Action = "untag"
	Retire            Action = "retire"
	Delete            Action = "delete"
)

// Change is one write.
type Change struct {
	Action Action            `json:"action"`
	Shape  targetgroup.Shape `json:"shape"`
	Name   string            `json:"name"`
	// ARN is empty for a group that does not exist yet.
	ARN string `json:"arn,omitempty"`
	// Targets is for Register and Deregister.
	Targets []targetgroup.Target `json:"targets,omitempty"`
	// HealthCheck is for Create and UpdateHealthCheck.
	HealthCheck *targetgroup.HealthCheck `json:"healthCheck,omitempty"`
	// Tags is for Create, Tag and Retire, and TagKeys for Untag.
	Tags    map[string]string `json:"tags,omitempty"`
	TagKeys []string          `json:"tagKeys,omitempty"`
	// WaitsFor is what has to happen first, in words. It is empty when the write can be made now.
	WaitsFor string `json:"waitsFor,omitempty"`
}
