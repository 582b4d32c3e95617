package lattice

import (
	"regexp"
	"slices"
	"unicode/utf8"
)

// rule is what the API model demands of a value. The SDK checks none of it.
type rule struct {
	// min and max bound a number, or the length of anything else. A max of 0 is no bound.
	min, max int
	enum     []string
	// The model's patterns look ahead, which Go's cannot: those parts are in never.
	pattern, never *regexp.Regexp
}

const groupID = `tg-[0-9a-z]{17}`

// rules are keyed by the model's names: a shape, or a shape's member.
var rules = map[string]rule{
	"TargetGroupName":             {min: 3, max: 128, pattern: regexp.MustCompile(`^[a-z0-9-]+$`), never: regexp.MustCompile(`^tg-|^-|-$|--`)},
	"TargetGroupIdentifier":       {min: 17, max: 2048, pattern: regexp.MustCompile(`^(arn:[a-z0-9-]+:vpc-lattice:[a-zA-Z0-9-]+:\d{12}:targetgroup/)?` + groupID + `$`)},
	"TargetGroupType":             {enum: []string{"IP", "LAMBDA", "INSTANCE", "ALB"}},
	"TargetGroupProtocol":         {enum: []string{"HTTP", "HTTPS", "TCP"}},
	"TargetGroupProtocolVersion":  {enum: []string{"HTTP1", "HTTP2", "GRPC"}},
	"IpAddressType":               {enum: []string{"IPV4", "IPV6"}},
	"LambdaEventStructureVersion": {enum: []string{"V1", "V2"}},
	"VpcId":                       {min: 5, max: 50, pattern: regexp.MustCompile(`^vpc-[0-9a-z]{8}([0-9a-z]{9})?$`)},
	"Port":                        {min: 1, max: 65535},
	"ClientToken":                 {min: 1, max: 64, pattern: regexp.MustCompile(`[!-~]`)},

	"HealthCheckProtocolVersion": {enum: []string{"HTTP1", "HTTP2"}},
	"HealthCheckPort":            {max: 65535},
	"HealthCheckPath":            {max: 2048, pattern: regexp.MustCompile(`^(/[\w@:%+.~#?&/=-]*)?$`)},
	"HealthCheckIntervalSeconds": {max: 300},
	"HealthCheckTimeoutSeconds":  {max: 120},
	"HealthyThresholdCount":      {max: 10},
	"UnhealthyThresholdCount":    {max: 10},
	"HttpCodeMatcher":            {max: 2000, pattern: regexp.MustCompile(`^[0-9,-]*$`)},

	"Target.id":                        {min: 1, max: 200},
	"RegisterTargetsRequest.targets":   {min: 1, max: 100},
	"DeregisterTargetsRequest.targets": {min: 1, max: 100},
	"ListTargetsRequest.targets":       {max: 20},
	"MaxResults":                       {min: 1, max: 100},
	"NextToken":                        {min: 1, max: 2048},

	// Go's patterns count to 1000 at most, so the resource's 1024 characters take two steps.
	"Arn":      {max: 1224, pattern: regexp.MustCompile(`^arn:[a-z0-9][a-z0-9.-]{0,62}:vpc-lattice:([a-z0-9][a-z0-9.-]{0,62})?:\d{12}:[^/].{0,1000}.{0,23}$`)},
	"TagMap":   {max: 200},
	"TagKeys":  {max: 200},
	"TagKey":   {min: 1, max: 128},
	"TagValue": {max: 256},
}

func (r rule) matches(value string) bool {
	return (r.pattern == nil || r.pattern.MatchString(value)) && (r.never == nil || !r.never.MatchString(value))
}

func (p *problems) size(field, shape string, size int) {
	if r := rules[shape]; size < r.min || r.max > 0 && size > r.max {
		p.add(field, "is or has a length of %d, outside %d to %d", size, r.min, r.max)
	}
}

// number and text pass a member that is absent.
func (p *problems) number(field, shape string, value *int32) {
	if value != nil {
		p.size(field, shape, int(*value))
	}
}

func (p *problems) text(field, shape string, value *string) {
	if value == nil {
		return
	}
	p.size(field, shape, utf8.RuneCountInString(*value))
	switch r := rules[shape]; {
	case r.enum != nil && !slices.Contains(r.enum, *value):
		p.add(field, "must be one of %v", r.enum)
	case !r.matches(*value):
		p.add(field, "does not have the form of a %s", shape)
	}
}

func (p *problems) require(field string, present bool) {
	if !present {
		p.add(field, "is required")
	}
}
