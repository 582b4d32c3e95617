package lattice

import (
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// State sums up an export in AWS.
type State string

// The states of an export.
const (
	// Unknown means that the export's groups have not been read yet, so an earlier status should stand.
	Unknown State = "Unknown"
	// Pending means that a group is being created or a change waits its turn.
	Pending State = "Pending"
	// Settled means that AWS has what is wanted: for Remove, that no group is left. For Serve, replaced
	// groups may remain.
	Settled State = "Settled"
	// Failed comes with a Failure.
	Failed State = "Failed"
	// Draining, for Remove, means that targets or groups are on their way out.
	Draining State = "Draining"
	// InUse, for Remove, means that Lattice services still use a group. GroupStatus.Services names them.
	InUse State = "InUse"
)

// Result is where a call of Deploy left an export. It holds no time or request id, apart from After,
// so a status made from it settles.
type Result struct {
	State State
	// Failure is set when State is Failed.
	Failure *Failure
	// Groups are the export's own: the wanted ones that exist, in the order wanted, then the others.
	Groups []targetgroup.GroupStatus
	// Foreign holds the ARNs of other owners' groups in this VPC that carry this export's name and this
	// cluster's, so that no import can tell them from ours. They are never changed.
	Foreign []string
	// After is when to call again if nothing changes before. Zero means never.
	After time.Duration
}

// Codes of failures that are not AWS's own.
const (
	// CodeNotOwned means that another owner's group has the name that ours needs.
	CodeNotOwned = "NotOwned"
	// CodeNoCredentials means that no credentials could be had, so that no call was made.
	CodeNoCredentials = "NoCredentials"
	// CodeNotApplied means that AWS accepted a write and shows something else.
	CodeNotApplied = "NotApplied"
	// CodeUnreachable means that no answer came.
	CodeUnreachable = "Unreachable"
)

// Failure is why AWS does not have what is wanted. It holds no credentials.
type Failure struct {
	// Operation is the call that failed, such as CreateTargetGroup.
	Operation string
	// Code is AWS's, such as AccessDeniedException or CREATE_FAILED, or one of the constants above.
	Code    string
	Message string
}

func (f *Failure) Error() string { return f.Operation + ": " + f.Code + ": " + f.Message }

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
