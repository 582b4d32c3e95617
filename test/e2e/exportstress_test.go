//go:build e2e && stress

package e2e

import (
	"testing"
	"time"

	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// Each step is met twice: with an export that stays, and with one that is deleted while the controller is dead.
func TestStressExportSurvivesAKillAtEachStepOfASlowAWS(t *testing.T) {
	scaleOperator(t, 0)
	slow := lattice.Options{CreateTime: 2 * time.Second, DeleteTime: 2 * time.Second, DrainTime: 3 * time.Second, ListDelay: 5 * time.Second, PageSize: 7}
	for name, assume := range map[string]lattice.Assumptions{
		"as assumed": {},
		"otherwise": {
			DuplicateNameIsInvalid: true, QuotaFailsSingleTargets: true, Draining: lattice.IsRefused, UnusedDrainSlowly: true,
			UpdateReplaces: true, PortZeroIsIgnored: true, TCPIgnoresVersion: true, AnyTimeout: true,
		},
	} {
		t.Run(name, func(t *testing.T) {
			slow.Assume = assume
			testCrashes(t, slow, append(everyCrash(false), everyCrash(true)...))
		})
	}
}
