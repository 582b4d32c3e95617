package lattice

import (
	"cmp"
	"net/netip"
	"time"
)

// The defaults of Options.
const (
	Region  = "us-west-2"
	Account = "111122223333"
	VPC     = "vpc-0123456789abcdef0"
)

// Options describes the account. The zero value is a quick one with AWS's default quotas.
type Options struct {
	Region, Account, VPC string
	// Subnets are those of VPC. The default is 10.0.0.0/8 and fd00::/8.
	Subnets []netip.Prefix

	// ManualClock stops the clock, so that only Advance moves it.
	ManualClock bool
	// How long a group is CREATE_IN_PROGRESS and DELETE_IN_PROGRESS, and a target DRAINING and INITIAL.
	CreateTime, DeleteTime, DrainTime, InitialTime time.Duration
	// ListDelay is how long a new group is missing from ListTargetGroups.
	ListDelay time.Duration

	// PageSize cuts pages short of what was asked for.
	PageSize int
	// EmptyFirstPage makes every list begin with a page that holds only a token.
	EmptyFirstPage bool
	// Seed decides identifiers and the order of lists.
	Seed uint64

	// The quotas: 500 groups, and 1,000 targets and 50 tags in each.
	MaxGroups, MaxTargets, MaxTags int
	// Rate is the calls per second past which the answer is 429, after a Burst. Zero is no limit.
	Rate  float64
	Burst int

	Assume Assumptions
}

// Assumptions switches what AWS does not document. The zero value is the likelier guess.
type Assumptions struct {
	// DuplicateNameIsInvalid refuses a name in use with 400, not 409.
	DuplicateNameIsInvalid bool
	// QuotaFailsSingleTargets lists the targets past the quota as unsuccessful, where the default
	// refuses the whole call with 402.
	QuotaFailsSingleTargets bool
	// Draining is what registering does to a draining target.
	Draining Reregistration
	// UnusedDrainSlowly applies DrainTime to a group that no service uses, too.
	UnusedDrainSlowly bool
	// UpdateReplaces resets what a health check update leaves out, where the default keeps it.
	UpdateReplaces bool
	// PortZeroIsIgnored treats health check port 0 as left out, where the default resets the port.
	PortZeroIsIgnored bool
	// TCPIgnoresVersion drops the protocol version of a TCP group, where the default refuses it.
	TCPIgnoresVersion bool
	// AnyTimeout accepts a health check timeout that is not below the interval.
	AnyTimeout bool
}

// Reregistration is the outcome of registering a draining target.
type Reregistration int

// The target is back at once, is listed as unsuccessful, or is listed as successful and drains on.
const (
	Revives Reregistration = iota
	IsRefused
	IsIgnored
)

func (o Options) withDefaults() Options {
	o.Region, o.Account, o.VPC = cmp.Or(o.Region, Region), cmp.Or(o.Account, Account), cmp.Or(o.VPC, VPC)
	o.MaxGroups, o.MaxTargets, o.MaxTags = cmp.Or(o.MaxGroups, 500), cmp.Or(o.MaxTargets, 1000), cmp.Or(o.MaxTags, 50)
	o.Burst = max(o.Burst, 1)
	if o.Subnets == nil {
		o.Subnets = []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("fd00::/8")}
	}
	return o
}
