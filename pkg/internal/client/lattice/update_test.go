package lattice

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestAHealthCheckChangesInPlace(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		g := w.exported(serve(web(1)))
		custom := web(1)
		custom.HealthCheck.Port, custom.HealthCheck.Path, custom.HealthCheck.StatusMatch = 9090, "/live", "200-299"
		check := w.exported(serve(custom)).HealthCheck
		assert.Equal(w, []any{int32(9090), "/live", "200-299"}, []any{check.Port, check.Path, check.Matcher})

		assert.Equal(w, g.HealthCheck, w.exported(serve(web(1))).HealthCheck, "the port is reset too")
		custom.HealthCheck = targetgroup.HealthCheck{}
		off := w.exported(serve(custom))
		assert.False(w, off.HealthCheck.Enabled)
		assert.Equal(w, g.ARN, off.ARN)
	})
}

func TestAHealthCheckThatAWSDoesNotApplyIsReported(t *testing.T) {
	t.Parallel()
	inWorld(t, standin.Assumptions{PortZeroIsIgnored: true}, func(w *world) {
		custom := web(1)
		custom.HealthCheck.Port = 9090
		w.exported(serve(custom))
		assert.Equal(w, CodeNotApplied, w.reach(Failed, serve(web(1))).Failure.Code)
	})
}

func TestARefusedWriteHoldsUpNeitherTargetsNorItsOwnCorrection(t *testing.T) {
	t.Parallel()
	inWorld(t, standin.Assumptions{}, func(w *world) {
		g := w.exported(serve(web(1)))
		bad := web(1)
		bad.HealthCheck.TimeoutSeconds = 100
		assert.Equal(w, "ValidationException", w.deploy(serve(bad)).Failure.Code)
		bad.Targets = web(2).Targets
		assert.Equal(w, Failed, w.deploy(serve(bad)).State)
		assert.Equal(w, addresses(2), w.group(g.ARN).Registered())
		assert.Len(w, w.Calls().Of(standin.UpdateTargetGroup), 1)

		bad.HealthCheck.TimeoutSeconds = 10
		assert.Equal(w, Settled, w.deploy(serve(bad)).State)
	})
}

func TestOnlyTheExportsOwnTagsAreRemovedEvenAfterARestart(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		plain := w.exported(serve(web(1)))
		w.Edit(plain.ARN, func(g *standin.Group) { g.Tags["billing"] = "theirs" })
		tagged := web(1)
		tagged.Tags = map[string]string{"team": "a", "tier": "web"}
		assert.Subset(w, w.exported(serve(tagged)).Tags, tagged.Tags)

		w.restart()
		tagged.Tags = map[string]string{"team": "b"}
		tags := w.exported(serve(tagged)).Tags
		assert.Subset(w, tags, map[string]string{"team": "b", "billing": "theirs"})
		assert.NotContains(w, tags, "tier")

		w.Edit(plain.ARN, func(g *standin.Group) { g.Tags["tier"] = "theirs now" })
		w.restart()
		plain.Tags["billing"], plain.Tags["tier"] = "theirs", "theirs now"
		assert.Equal(w, plain.Tags, w.exported(serve(web(1))).Tags)
	})
}

func TestTheMostAndLongestExtraTagsFitAndCanAllBeReplaced(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		for _, letter := range []string{"a", "b"} {
			g := web(1)
			g.Tags = map[string]string{}
			for i := range targetgroup.MaxExtraTags {
				g.Tags[fmt.Sprintf("%s%02d", strings.Repeat(letter, 126), i)] = "v"
			}
			w.restart()
			tags := w.exported(serve(g)).Tags
			assert.Len(w, tags, 49, "one is left for its retirement")
			assert.Subset(w, tags, g.Tags)
		}
	})
}

func TestAPlanOnlyReadsAndListsTheWritesThatFollow(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		old := w.exported(serve(tcp(443, 1, 2, 3), web(1, 2)))
		changed := web(2, 3)
		changed.HealthCheck.Path, changed.Tags = "/live", map[string]string{"team": "a"}
		wanted := serve(changed, tcp(8443, 1))
		w.restart()

		changes, err := w.deployer.Plan(w.Context(), shop, wanted)
		require.NoError(w, err)
		assert.Empty(w, w.Calls().Writes())
		var lines []string
		for _, c := range changes {
			lines = append(lines, fmt.Sprint(c.Shape.Port, " ", c.Action, " ", c.Targets, " ", c.WaitsFor))
		}
		assert.Equal(w, []string{
			"80 deregister [10.0.0.1:8080] ",
			"80 register [10.0.0.3:8080] ",
			"80 update health check [] ",
			"80 tag [] ",
			"8443 create [] ",
			"8443 register [10.0.0.1:8080] the group is active",
			"443 retire [] the wanted groups are filled and listed",
			"443 deregister [10.0.0.1:8080 10.0.0.2:8080 10.0.0.3:8080] the group is retired and found unused",
			"443 delete [] the group is retired and found unused",
		}, lines)
		assert.Equal(w, old.ARN, changes[8].ARN)

		w.keep(4*time.Minute, wanted)
		assert.Len(w, w.Calls().Writes(), len(changes))
		changes, err = w.deployer.Plan(w.Context(), shop, wanted)
		require.NoError(w, err)
		assert.Empty(w, changes)
	})
}
