package exportspec

import (
	"fmt"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
)

func TestTheWorstTargetDecidesAGate(t *testing.T) {
	const unread = ""
	for _, test := range []struct {
		healths []lattice.Health
		gate    string
	}{
		{[]lattice.Health{lattice.Healthy}, "True Healthy"},
		{[]lattice.Health{lattice.Healthy, lattice.Unavailable}, "True HealthCheckUnavailable"},
		{[]lattice.Health{lattice.Unused}, "True Unused"},
		{[]lattice.Health{lattice.Unused, lattice.Initial}, "False Initial"},
		{[]lattice.Health{unread, lattice.Unhealthy}, "False Unhealthy"},
		{[]lattice.Health{lattice.TargetDraining}, "False TargetNotFound"},
		{[]lattice.Health{lattice.Healthy, unread}, " "},
		{nil, " "},
	} {
		gate := GateFor(test.healths)
		assert.Equal(t, test.gate, fmt.Sprintf("%s %s", gate.Status, gate.Reason), test.healths)
	}
}

func TestAReplacedGroupThatHasTheTrafficCountsForAGate(t *testing.T) {
	pod, target := Pod{UID: "p"}, netip.MustParseAddrPort("10.0.0.1:8443")
	plan := Plan{Wanted: lattice.Wanted{Groups: []lattice.Group{{Gated: []lattice.Target{target}}}}, gates: map[lattice.Target]Pod{target: pod}}
	healths := plan.Healths([]lattice.GroupStatus{
		{Wanted: true, Health: map[lattice.Target]lattice.Health{target: lattice.Unused}},
		{Health: map[lattice.Target]lattice.Health{netip.AddrPortFrom(target.Addr(), 8080): lattice.Unhealthy}},
	})
	assert.Equal(t, "Unhealthy", GateFor(healths[pod]).Reason)
}
