package lattice

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

var (
	shop       = Export{Namespace: "team", Name: "shop"}
	shopImport = standin.Import{Namespace: "team", Name: "shop"}

	// otherGuesses reverses every assumption about AWS.
	otherGuesses = standin.Assumptions{
		DuplicateNameIsInvalid: true, QuotaFailsSingleTargets: true, Draining: standin.IsIgnored, UnusedDrainSlowly: true,
		UpdateReplaces: true, PortZeroIsIgnored: true, TCPIgnoresVersion: true, AnyTimeout: true,
	}
)

// world is a Deployer with its default pace and an account, on the clock of a synctest bubble.
type world struct {
	*testing.T
	*standin.Server
	settings Settings
	deployer *Deployer
}

func inWorld(t *testing.T, assume standin.Assumptions, test func(*world)) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{T: t, Server: standin.New(t, standin.Options{
			CreateTime: 3 * time.Second, DeleteTime: 3 * time.Second, DrainTime: time.Minute, ListDelay: 8 * time.Second, Assume: assume,
		})}
		w.settings = settingsFor(w.Server)
		w.restart()
		test(w)
	})
}

// underBothGuesses runs a test with the stand-in's assumptions and with their opposites.
func underBothGuesses(t *testing.T, test func(*world)) {
	t.Parallel()
	t.Run("likely guesses", func(t *testing.T) { inWorld(t, standin.Assumptions{}, test) })
	t.Run("other guesses", func(t *testing.T) { inWorld(t, otherGuesses, test) })
}

func settingsFor(cloud *standin.Server) Settings {
	return Settings{
		Region: standin.Region, VPCID: standin.VPC, AccountID: standin.Account, ClusterName: "east", Endpoint: standin.Endpoint,
		Keys: Keys{AccessKeyID: standin.AccessKey, SecretAccessKey: standin.SecretKey}, HTTPClient: cloud.Client(),
	}
}

func (w *world) restart() {
	var err error
	w.deployer, err = New(w.settings)
	require.NoError(w, err)
}

func (w *world) deploy(wanted targetgroup.Wanted) Result {
	return w.deployer.Deploy(w.Context(), shop, wanted)
}

// reach calls Deploy when it asks to be called, until it reports a state.
func (w *world) reach(state State, wanted targetgroup.Wanted) Result {
	w.Helper()
	for end := time.Now().Add(4 * time.Minute); ; {
		result := w.deploy(wanted)
		if result.State == state {
			return result
		}
		require.Positive(w, result.After)
		time.Sleep(result.After)
		require.True(w, time.Now().Before(end), "not %s before the drift check: %+v, %v", state, result, result.Failure)
	}
}

// keep calls Deploy when it asks to be called, for a while, and returns the results.
func (w *world) keep(period time.Duration, wanted targetgroup.Wanted) (results []Result) {
	for end := time.Now().Add(period); time.Now().Before(end); {
		result := w.deploy(wanted)
		results = append(results, result)
		if result.After == 0 {
			result.After = period
		}
		time.Sleep(min(result.After, time.Until(end)))
	}
	return results
}

// exported brings about wanted, lets listings catch up, and returns the first group.
func (w *world) exported(wanted targetgroup.Wanted) standin.Group {
	w.Helper()
	arn := w.reach(Settled, wanted).Groups[0].ARN
	w.keep(15*time.Second, wanted)
	w.ResetCalls()
	return w.group(arn)
}

func (w *world) group(arn string) standin.Group {
	w.Helper()
	g, found := w.Group(arn)
	require.True(w, found, "%s is gone", arn)
	return g
}

func (w *world) attach(g standin.Group) string {
	service, err := w.Attach(g.ARN, "storefront")
	require.NoError(w, err)
	return service
}

// planted adds a group as AWS's controller makes them, with some tags replaced.
func (w *world) planted(name string, replaced map[string]string) standin.Group {
	tags := w.deployer.inventory.owner.tags(shop, web())
	for key, value := range replaced {
		tags[key] = value
	}
	g := w.Add(standin.Group{Name: name, Tags: tags, Targets: []standin.Target{{ID: "10.0.0.1", Port: 8080}}})
	time.Sleep(10 * time.Second)
	return g
}

func pod(n int) targetgroup.Target {
	return netip.AddrPortFrom(netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}), 8080)
}

func pods(from, to int) (numbers []int) {
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func addresses(numbers ...int) (texts []string) {
	for _, n := range numbers {
		texts = append(texts, pod(n).String())
	}
	return texts
}

func web(numbers ...int) targetgroup.Group {
	g := targetgroup.Group{
		Shape: targetgroup.Shape{Port: 80, Protocol: "HTTP", ProtocolVersion: "HTTP1", AddressType: "IPV4"},
		HealthCheck: targetgroup.HealthCheck{
			Enabled: true, Protocol: "HTTP", ProtocolVersion: "HTTP1", Path: "/", StatusMatch: "200",
			IntervalSeconds: 30, TimeoutSeconds: 5, HealthyThresholdCount: 5, UnhealthyThresholdCount: 2,
		},
	}
	for _, n := range numbers {
		g.Targets = append(g.Targets, pod(n))
	}
	return g
}

func tcp(port int32, numbers ...int) targetgroup.Group {
	return targetgroup.Group{Shape: targetgroup.Shape{Port: port, Protocol: "TCP", AddressType: "IPV4"}, Targets: web(numbers...).Targets}
}

func serve(groups ...targetgroup.Group) targetgroup.Wanted { return targetgroup.Wanted{Groups: groups} }

var remove = targetgroup.Wanted{Mode: targetgroup.Remove}

func operations(calls standin.Log) (names []standin.Operation) {
	for _, call := range calls {
		names = append(names, call.Operation)
	}
	return names
}

func states(results []Result) (distinct []State) {
	for _, r := range results {
		if len(distinct) == 0 || distinct[len(distinct)-1] != r.State {
			distinct = append(distinct, r.State)
		}
	}
	return distinct
}
