package conditions

import duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"

// The types of conditions that several of Knative's kinds have.
const (
	Addressable            = "Addressable"
	DeadLetterSinkResolved = "DeadLetterSinkResolved"
)

// The conditions of authentication, which is off: the first on kinds that take events, the second on those that send.
var (
	EventPoliciesReady = TrueBecause("EventPoliciesReady", "OIDCDisabled", "senders are not authenticated, so no EventPolicy applies")
	IdentityCreated    = TrueBecause("OIDCIdentityCreated", "authentication-oidc feature disabled", "")
)

// NoDeadLetterSink is DeadLetterSinkResolved for an object that has none.
var NoDeadLetterSink = TrueBecause(DeadLetterSinkResolved, "DeadLetterSinkNotConfigured", "")

// Sum returns Ready under another type: the first of some conditions that is False, or else the first that is Unknown.
func Sum(conditionType string, parts ...duckv1.Condition) duckv1.Condition {
	sum := Ready(parts)
	sum.Type = conditionType
	return sum
}
