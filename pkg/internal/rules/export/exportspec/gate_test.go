package exportspec

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

func TestTheWorstTargetDecidesAGate(t *testing.T) {
	const unread = ""
	for _, test := range []struct {
		healths []targetgroup.Health
		gate    string
	}{
		{[]targetgroup.Health{targetgroup.Healthy}, "True Healthy"},
		{[]targetgroup.Health{targetgroup.Healthy, targetgroup.Unavailable}, "True HealthCheckUnavailable"},
		{[]targetgroup.Health{targetgroup.Unused}, "True Unused"},
		{[]targetgroup.Health{targetgroup.Unused, targetgroup.Initial}, "False Initial"},
		{[]targetgroup.Health{unread, targetgroup.Unhealthy}, "False Unhealthy"},
		{[]targetgroup.Health{targetgroup.TargetDraining}, "False TargetNotFound"},
		{[]targetgroup.Health{targetgroup.Healthy, unread}, " "},
		{nil, " "},
	} {
		gate := GateFor(test.healths)
		assert.Equal(t, test.gate, fmt.Sprintf("%s %s", gate.Status, gate.Reason), test.healths)
	}
}

func TestAReplacedGroupThatHasTheTrafficCountsForAGate(t *testing.T) {
	pod, target := Pod{UID: "p"}, netip.MustParseAddrPort("10.0.0.1:8443")
	plan := Plan{Wanted: targetgroup.Wanted{Groups: []targetgroup.Group{{Gated: []targetgroup.Target{target}}}}, gates: map[targetgroup.Target]Pod{target: pod}}
	healths := plan.Healths([]targetgroup.GroupStatus{
		{Wanted: true, Health: map[targetgroup.Target]targetgroup.Health{target: targetgroup.Unused}},
		{Health: map[targetgroup.Target]targetgroup.Health{netip.AddrPortFrom(target.Addr(), 8080): targetgroup.Unhealthy}},
	})
	assert.Equal(t, "Unhealthy", GateFor(healths[pod]).Reason)
}
