package lattice

import (
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestAChangeCostsOnlyItsOwnWrites(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.attach(w.exported(serve(web(1, 2))))
		assert.Equal(w, Settled, w.deploy(serve(web(2, 1))).State)
		assert.Empty(w, w.Calls(), "nothing changed")

		w.deploy(serve(web(1, 2, 3)))
		require.Len(w, w.Calls(), 1)
		assert.Equal(w, addresses(3), w.Calls()[0].Targets)

		w.ResetCalls()
		assert.Equal(w, []State{Settled}, states(w.keep(3*time.Minute, serve(web(2, 3, 4)))))
		assert.Equal(w, []standin.Operation{standin.DeregisterTargets, standin.RegisterTargets}, operations(w.Calls()))
	})
}

func TestTheDriftCheckOnlyReadsUnlessSomethingWasChangedOutside(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		wanted := serve(web(1, 2))
		g := w.exported(wanted)
		w.keep(4*time.Minute, wanted)
		assert.Empty(w, w.Calls())
		w.keep(2*time.Minute, wanted)
		assert.Equal(w, map[standin.Operation]int{
			standin.ListTargetGroups: 1, standin.GetTargetGroup: 1, standin.ListTargets: 1, standin.ListTagsForResource: 1,
		}, w.Calls().Counts())

		w.Edit(g.ARN, func(g *standin.Group) {
			g.Targets[0].ID, g.HealthCheck.Path, g.Tags[tagVersion] = "10.9.9.9", "/other", "GRPC"
		})
		w.keep(6*time.Minute, wanted)
		repaired := w.group(g.ARN)
		assert.Equal(w, g.Registered(), repaired.Registered())
		assert.Equal(w, g.HealthCheck, repaired.HealthCheck)
		assert.Equal(w, g.Tags, repaired.Tags)
	})
}

func TestTheDriftCheckCanBeTurnedOff(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.settings.Drift = -1
		w.restart()
		w.exported(serve(web(1)))
		time.Sleep(time.Hour)
		assert.Zero(w, w.deploy(serve(web(1))).After)
		assert.Empty(w, w.Calls())
	})
}

func TestAGroupThatVanishedIsMadeAgain(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.Remove(w.exported(serve(web(1))).ARN)
		assert.Equal(w, addresses(1, 2), w.exported(serve(web(1, 2))).Registered())
	})
}

func TestPreservingWithoutPortsRegistersNothingAndKeepsTheGroups(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		g := w.exported(serve(web(1, 2)))
		w.restart()
		w.reach(Settled, targetgroup.Wanted{Mode: targetgroup.Preserve, Keep: []netip.Addr{pod(2).Addr(), pod(3).Addr()}})
		assert.Equal(w, addresses(2), w.group(g.ARN).Registered())

		w.keep(20*time.Minute, targetgroup.Wanted{Mode: targetgroup.Preserve})
		assert.Empty(w, w.group(g.ARN).Registered())
		assert.Equal(w, []standin.Operation{standin.DeregisterTargets, standin.DeregisterTargets}, operations(w.Calls().Writes()))
	})
}

func TestADrainingTargetThatIsWantedAgainEndsUpRegistered(t *testing.T) {
	t.Parallel()
	for _, guess := range []standin.Reregistration{standin.Revives, standin.IsRefused, standin.IsIgnored} {
		inWorld(t, standin.Assumptions{Draining: guess}, func(w *world) {
			g := w.exported(serve(web(1, 2)))
			w.attach(g)
			w.deploy(serve(web(2)))
			w.reach(Settled, serve(web(1, 2)))
			assert.Equal(w, addresses(1, 2), w.group(g.ARN).Registered())
			assert.Less(w, len(w.Calls()), 16)
		})
	}
}

func TestRefusedTargetsAreReportedAndHoldUpNoOthers(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		g := w.exported(serve(web()))
		var bad []string
		for _, n := range pods(1, 120) {
			bad = append(bad, pod(n).Addr().String())
		}
		end := w.Inject(standin.Fault{Operation: standin.RegisterTargets, Unsuccessful: bad})
		failure := w.reach(Failed, serve(web(pods(1, 250)...))).Failure
		assert.Contains(w, failure.Message, "first 10.0.0.1:8080")
		assert.ElementsMatch(w, addresses(pods(121, 250)...), w.group(g.ARN).Registered())

		w.ResetCalls()
		assert.Equal(w, failure, w.deploy(serve(web(append(pods(1, 249), 251)...))).Failure)
		assert.Len(w, w.Calls(), 2, "a replaced pod")

		end()
		w.reach(Settled, serve(web(pods(1, 250)...)))
	})
}

func TestTargetsPastTheQuotaAreReported(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.Configure(func(o *standin.Options) { o.MaxTargets = 2 })
		w.exported(serve(web(1, 2)))
		assert.Equal(w, []State{Failed}, states(w.keep(3*time.Minute, serve(web(1, 2, 3)))))
		assert.LessOrEqual(w, len(w.Calls()), 3, "one try a minute")
	})
}

func TestGatedTargetsArePolledOnlyWhileTheyWait(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		g := w.exported(serve(web(1)))
		gated := web(1, 2)
		gated.Gated = []targetgroup.Target{pod(2)}
		health := func() map[targetgroup.Target]targetgroup.Health {
			results := w.keep(11*time.Second, serve(gated))
			return results[len(results)-1].Groups[0].Health
		}
		assert.Equal(w, map[targetgroup.Target]targetgroup.Health{pod(2): targetgroup.Unused}, health())
		w.attach(g)
		w.SetHealth(g.ARN, "10.0.0.2", standin.Unhealthy)
		assert.Equal(w, map[targetgroup.Target]targetgroup.Health{pod(2): targetgroup.Unhealthy}, health())
		w.SetHealth(g.ARN, "10.0.0.2", standin.Healthy)
		assert.Equal(w, map[targetgroup.Target]targetgroup.Health{pod(2): targetgroup.Healthy}, health())
		assert.LessOrEqual(w, len(w.Calls().Of(standin.ListTargets)), 4)

		w.ResetCalls()
		w.keep(time.Minute, serve(web(1, 2)))
		assert.Empty(w, w.Calls())
	})
}

func TestAGatedTargetIsAlsoJudgedInAReplacedGroupThatHasTheTraffic(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		old := w.exported(serve(web(1)))
		w.attach(old)
		successor := tcp(443, 1, 2)
		successor.Gated = []targetgroup.Target{pod(2)}
		w.keep(time.Minute, serve(successor))
		w.SetHealth(old.ARN, "10.0.0.2", standin.Unhealthy)
		results := w.keep(11*time.Second, serve(successor))
		assert.Equal(w, map[targetgroup.Target]targetgroup.Health{pod(2): targetgroup.Unhealthy}, results[len(results)-1].Groups[1].Health)
	})
}
