package lattice

import (
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestACreatePassesThroughPendingWithoutARefusedCall(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		assert.Empty(w, w.Calls(), "construction makes no call")
		assert.Equal(w, []State{Pending, Settled}, states(w.keep(time.Minute, serve(web(1, 2)))))
		assert.Empty(w, w.Calls().Where(func(c standin.Call) bool { return c.Status >= 400 }))

		g, found := w.Lookup(standin.Import{Namespace: "team", Name: "shop", Cluster: "east", VPC: standin.VPC})
		require.True(w, found)
		assert.Equal(w, addresses(1, 2), g.Registered())
		assert.Regexp(w, `^k8s-team-shop-[a-z]{10}$`, g.Name)
		assert.Equal(w, map[string]string{
			"application-networking.k8s.aws/SourceTypeKey":    "ServiceExport",
			"application-networking.k8s.aws/ServiceName":      "shop",
			"application-networking.k8s.aws/ServiceNamespace": "team",
			"application-networking.k8s.aws/ClusterName":      "east",
			"application-networking.k8s.aws/ProtocolVersion":  "HTTP1",
			"application-networking.k8s.aws/ManagedBy":        standin.Account + "/east/" + standin.VPC,
		}, g.Tags)
	})
}

func TestThreePortsKeepTheirGroupsThroughSweepsAndRestarts(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		grpc := targetgroup.Group{
			Shape:   targetgroup.Shape{Port: 9000, Protocol: "HTTP", ProtocolVersion: "GRPC", AddressType: "IPV6"},
			Targets: []targetgroup.Target{netip.MustParseAddrPort("[fd00::1]:9000")},
		}
		wanted := serve(web(1), grpc, tcp(443, 1))
		w.exported(wanted)
		before := w.Groups()
		require.Len(w, before, 3)
		assert.Contains(w, before[2].Tags, tagVersion, "present and empty for TCP")
		assert.Empty(w, before[2].Tags[tagVersion])

		for range 3 {
			w.restart()
			assert.Equal(w, []State{Settled}, states(w.keep(7*time.Minute, wanted)))
			owned, _, err := w.deployer.Owned(w.Context())
			require.NoError(w, err)
			assert.Equal(w, []Export{shop}, owned)
		}
		assert.Equal(w, before, w.Groups())
		assert.Empty(w, w.Calls().Writes())
	})
}

func TestAGroupOfAWSsControllerIsAdoptedWhateverItsName(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.Configure(func(o *standin.Options) { o.PageSize, o.EmptyFirstPage = 1, true })
		w.planted("route", map[string]string{tagSource: "HTTPRoute"})
		g := w.planted("anything", nil)
		assert.Equal(w, g.ARN, w.reach(Settled, serve(web(2, 3))).Groups[0].ARN)
		assert.Equal(w, addresses(2, 3), w.group(g.ARN).Registered())
		assert.Empty(w, w.Calls().Of(standin.CreateTargetGroup))
	})
}

func TestOfDuplicatesTheOneInUseStays(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.planted("first", nil)
		used := w.planted("second", nil)
		w.planted("third", nil)
		w.attach(used)
		w.keep(4*time.Minute, serve(web(1)))
		require.Len(w, w.Groups(), 1)
		assert.Equal(w, used.ARN, w.Groups()[0].ARN)
	})
}

func TestAnotherOwnersGroupsAreNeverChanged(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		foreign := w.planted("k8s-team-shop-aaaaaaaaaa", map[string]string{tagManagedBy: "someone/else"})
		w.planted("other-cluster", map[string]string{tagManagedBy: "someone/else", tagCluster: "west"})
		w.planted("route", map[string]string{tagSource: "HTTPRoute"})
		w.Add(standin.Group{Name: "untagged"})
		theirs := w.Groups()

		owned, _, err := w.deployer.Owned(w.Context())
		require.NoError(w, err)
		assert.Empty(w, owned)
		assert.Equal(w, []string{foreign.ARN}, w.reach(Settled, serve(web(2))).Foreign)
		w.reach(Settled, remove)
		assert.Equal(w, theirs, w.Groups())
	})
}

func TestANameThatAnotherOwnerHasIsReportedUntilItIsFree(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		squatter := w.planted(w.deployer.inventory.owner.groupName(shop, web().Shape), map[string]string{tagManagedBy: "someone/else"})
		failure := w.reach(Failed, serve(web(1))).Failure
		assert.Equal(w, CodeNotOwned, failure.Code)
		assert.Contains(w, failure.Message, squatter.ARN)
		assert.Empty(w, w.Calls().Writes())

		w.Remove(squatter.ARN)
		w.reach(Settled, serve(web(1)))
	})
}

func TestAGroupThatFailedIsReportedAndDeletedBeforeAnotherTry(t *testing.T) {
	underBothGuesses(t, func(w *world) {
		w.FailCreates(2)
		w.SetHooks(standin.Hooks{After: func(standin.Call) bool { return !assert.LessOrEqual(w, len(w.Groups()), 1) }})
		assert.Equal(w, "CREATE_FAILED", w.reach(Failed, serve(web(1))).Failure.Code)
		assert.Equal(w, []State{Failed}, states(w.keep(50*time.Second, serve(web(1)))))
		assert.Empty(w, w.Groups())

		w.reach(Settled, serve(web(1)))
		assert.Len(w, w.Calls().Of(standin.CreateTargetGroup), 3)
	})
}

func TestAnyLegalExportNameGivesALegalAndDistinctGroupName(t *testing.T) {
	t.Parallel()
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]Export{}
	label := func(alphabet string, longest int) string {
		var name strings.Builder
		for range random.IntN(longest - 1) {
			name.WriteByte(alphabet[random.IntN(len(alphabet))])
		}
		return "a" + name.String() + "0"
	}
	for range 2000 {
		export := Export{Namespace: label("ab--", 63), Name: label("a-.", 253)}
		name := owner{}.groupName(export, web().Shape)
		require.Regexp(t, `^k8s(-[a-z0-9]+)+$`, name)
		require.LessOrEqual(t, len(name), 128)
		if other, taken := seen[name]; taken {
			require.Equal(t, other, export)
		}
		seen[name] = export
	}

	inWorld(t, standin.Assumptions{}, func(w *world) {
		w.deployer.Deploy(w.Context(), Export{Namespace: "a--b", Name: "v1.shop--" + strings.Repeat("x", 200)}, serve(web()))
		assert.Len(w, w.Groups(), 1)
	})
}
