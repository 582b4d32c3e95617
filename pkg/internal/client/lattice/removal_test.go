package lattice

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestAReplacedGroupFollowsTheEndpointsUntilItIsReleased(t *testing.T) {
	for name, port := range map[string]int32{"same port": 80, "another port": 443} {
		t.Run(name, func(t *testing.T) {
			underBothGuesses(t, func(w *world) {
				old := w.exported(serve(web(1)))
				service := w.attach(old)
				w.SetHooks(standin.Hooks{After: func(standin.Call) bool {
					_, found := w.Lookup(shopImport)
					return !assert.True(w, found, "an import always finds a group")
				}})
				successor := w.exported(serve(tcp(port, 1)))
				for range 10 {
					found, _ := w.Lookup(shopImport)
					assert.Equal(w, successor.ARN, found.ARN)
				}

				w.keep(3*time.Minute, serve(tcp(port)))
				w.restart()
				status := w.reach(Settled, serve(tcp(port, 2, 3))).Groups[1]
				assert.Equal(w, targetgroup.GroupStatus{Shape: web().Shape, ARN: old.ARN, Status: "ACTIVE", Retired: true, Services: []string{service}}, status)
				assert.Equal(w, addresses(2, 3), w.group(old.ARN).Registered())

				w.Detach(old.ARN)
				w.keep(3*time.Minute, serve(tcp(port, 2, 3)))
				assert.Len(w, w.Groups(), 1)
			})
		})
	}
}

func TestAGroupImportedJustBeforeItsRetirementKeepsItsTargets(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		old := w.exported(serve(web(1)))
		w.SetHooks(standin.Hooks{Before: func(c standin.Call) bool {
			if c.Operation == standin.TagResource {
				w.attach(old)
			}
			return false
		}})
		w.keep(3*time.Minute, serve(tcp(80, 1)))
		assert.Equal(w, sourceRetired, w.group(old.ARN).Tags[tagSource])
		assert.Empty(w, w.Calls().Of(standin.DeregisterTargets))
	})
}

func TestAGroupStaysImportableWhileItsSuccessorCannotBeMade(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		old := w.exported(serve(web(1)))
		w.Configure(func(o *standin.Options) { o.MaxGroups = 1 })
		results := w.keep(3*time.Minute, serve(tcp(80, 2)))
		assert.Equal(w, "ServiceQuotaExceededException", results[0].Failure.Code)
		found, _ := w.Lookup(shopImport)
		assert.Equal(w, old.ARN, found.ARN)
		assert.Equal(w, addresses(2), found.Registered())
	})
}

func TestARetiredGroupThatIsWantedAgainGetsItsTagBack(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		old := w.exported(serve(web(1)))
		w.attach(old)
		w.exported(serve(tcp(80, 1)))
		w.keep(3*time.Minute, serve(web(1)))
		require.Len(w, w.Groups(), 1)
		assert.Equal(w, old.Tags, w.group(old.ARN).Tags)
	})
}

func TestDeletionFindsEveryGroupByItsTagsAlone(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.exported(serve(web(1), tcp(443, 1)))
		w.planted("retired-long-ago", map[string]string{tagSource: sourceRetired})
		w.restart()
		assert.Zero(w, w.reach(Settled, remove).After)
		assert.Empty(w, w.Groups())
		assert.Empty(w, w.Calls().Where(func(c standin.Call) bool { return c.Status == 409 }))
		assert.Empty(w, w.deployer.trackers)
	})
}

func TestDeletionWaitsForAGroupThatIsNotListedYet(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.deploy(serve(web(1)))
		require.Len(w, w.Groups(), 1)
		w.restart()
		w.reach(Settled, remove)
		assert.Empty(w, w.Groups())
	})
}

func TestDeletingAnImportedExportNamesTheServicesAndEndsOnceTheyLetGo(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		g := w.exported(serve(web(1)))
		service := w.attach(g)
		results := w.keep(10*time.Minute, remove)
		assert.Equal(w, []State{InUse}, states(results))
		assert.Equal(w, []string{service}, results[0].Groups[0].Services)
		assert.Empty(w, w.Calls().Of(standin.DeleteTargetGroup))

		w.Detach(g.ARN)
		w.reach(Settled, remove)
		assert.Empty(w, w.Groups())
	})
}

func TestADeletionThatFailedIsReportedAndTriedAgain(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.exported(serve(web()))
		w.FailDeletes(1)
		assert.Equal(w, "DELETE_FAILED", w.reach(Failed, remove).Failure.Code)
		w.reach(Settled, remove)
		assert.Empty(w, w.Groups())
	})
}

func TestUnreadableTagsAreSkippedUnlessTheGroupIsNamedLikeTheExports(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		hidden := w.planted("k8s-team-shop-aaaaaaaaaa", nil)
		w.planted("orphan", map[string]string{tagName: "gone"})
		end := w.Inject(standin.Fault{Operation: standin.ListTagsForResource, Status: 403, Match: func(c standin.Call) bool { return c.Group == hidden.ID }})

		owned, after, err := w.deployer.Owned(w.Context())
		require.NoError(w, err)
		assert.Equal(w, []Export{{Namespace: "team", Name: "gone"}}, owned)
		assert.GreaterOrEqual(w, after, 5*time.Minute)

		assert.Equal(w, []State{Failed}, states(w.keep(2*time.Minute, remove)))
		assert.Empty(w, w.Calls().Writes())
		end()
		w.reach(Settled, remove)
		assert.Len(w, w.Groups(), 1)
	})
}

func TestAGroupThatWasHandedToAnotherOwnerIsNeitherEmptiedNorDeleted(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		g := w.exported(serve(web(1)))
		w.Edit(g.ARN, func(g *standin.Group) { g.Tags[tagManagedBy] = "another" })
		w.reach(Settled, remove)
		assert.Empty(w, w.Calls().Writes())
	})
}

func TestAConflictEndsWhenTheRivalIsRetagged(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		foreign := w.planted("rival", map[string]string{tagManagedBy: "another"})
		require.Equal(w, []string{foreign.ARN}, w.reach(Settled, serve(web(1))).Foreign)
		w.Edit(foreign.ARN, func(g *standin.Group) { g.Tags[tagCluster] = "west" })
		results := w.keep(7*time.Minute, serve(web(1)))
		assert.Empty(w, results[len(results)-1].Foreign)
	})
}

func TestAForeignGroupWhoseTagsKeepFailingBlocksNothing(t *testing.T) {
	for _, status := range []int{400, 500} {
		inWorld(t, standin.Assumptions{}, func(w *world) {
			broken := w.planted("foreign", map[string]string{tagName: "other"})
			w.Inject(standin.Fault{Operation: standin.ListTagsForResource, Status: status, Match: func(c standin.Call) bool { return c.Group == broken.ID }})
			w.reach(Settled, serve(web(1)))
			w.reach(Settled, remove)
			assert.Len(w, w.Groups(), 1)
		})
	}
}
