//go:build e2e && stress

package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networking "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// TestBenchExports prints the calls that the stand-in receives from the deployed operator. hack/bench runs it.
func TestBenchExports(t *testing.T) {
	printOperatorMemory(t, "Unconfigured")
	s, c := newSpace(t), newCloud(t, lattice.Options{CreateTime: time.Second, DrainTime: time.Hour})
	// The operator is allowed more than the stand-in will take, so it has to find the rate.
	setLattice(t, `{"requestsPerSecond": 50}`)
	fmt.Println("\n| Case | Reads | Writes | Throttled | By operation |\n|---|---|---|---|---|")
	group := c.exportShop(s, 3)
	c.attach(s, group)
	c.settleOn(t, 3599)
	c.assertAtRest(t)

	s.kubectl("delete", "pod", s.pods(shopPods)[0].name)
	c.awaitTargets(s, group, shopPods, podPort, 3)
	assert.LessOrEqual(t, len(c.tally(t, "One replaced pod")), 2)

	s.kubectl("label", shopExport, "service/shop", "touched=yes")
	assert.Empty(t, c.tally(t, "Nothing changed but the labels of the export and its Service"))

	benchDriftCheck(t, c)
	benchThrottledExports(t, c, s, group)
}

// tally waits for the calls to end, prints them and starts a new count.
func (c cloud) tally(t *testing.T, title string) lattice.Log {
	eventually(t, "five seconds without a call", func() bool {
		before := len(c.Calls())
		time.Sleep(5 * time.Second)
		return len(c.Calls()) == before
	})
	calls := c.Calls()
	c.ResetCalls()
	printCalls(title, calls)
	return calls
}

func printCalls(title string, calls lattice.Log) {
	taken := calls.Where(func(call lattice.Call) bool { return call.Status != http.StatusTooManyRequests })
	var counts []string
	for operation, count := range taken.Counts() {
		counts = append(counts, fmt.Sprint(operation, " ", count))
	}
	slices.Sort(counts)
	writes := len(taken.Writes())
	fmt.Printf("| %s | %d | %d | %d | %s |\n", title, len(taken)-writes, writes, len(calls)-len(taken), strings.Join(counts, ", "))
}

func printOperatorMemory(t *testing.T, when string) {
	usage := systemSpace(t).pods(operatorPods)[0].usage(t)
	fmt.Printf("%s, the operator has an RSS of %.0f MiB, of which %.0f are anonymous.\n", when, usage.RSSMiB, usage.AnonymousMiB)
}

func benchDriftCheck(t *testing.T, c cloud) {
	setLattice(t, `{"driftCheckSeconds": 8}`)
	eventually(t, "the group to be read under the new settings", func() bool { return len(c.Calls().Of(lattice.ListTargets)) > 0 })
	settled := len(c.Calls())
	var began []int
	eventually(t, "three drift checks", func() bool {
		began = nil
		for i, call := range c.Calls() {
			if i >= settled && call.Operation == lattice.GetTargetGroup {
				began = append(began, i)
			}
		}
		return len(began) >= 3
	})
	printCalls("Nothing changed, from one drift check to the next", c.Calls()[began[1]:began[2]])
	assert.Empty(t, c.Calls().Writes())

	c.settleOn(t, 3600)
}

func benchThrottledExports(t *testing.T, c cloud, shop space, shopGroup lattice.Group) {
	const exports, rate = 200, 15
	bulk := newSpace(t)
	bulk.shop(2)
	bulk.kubectl("rollout", "status", "deployment/shop")
	var manifests []string
	for i := range exports {
		manifests = append(manifests, exportOf("shop", fmt.Sprint("e", i)))
	}
	leaving := shop.pods(shopPods)[0].name
	c.Configure(func(o *lattice.Options) { o.Rate, o.Burst = rate, rate })
	start := time.Now()
	must(t, asYAML(strings.Join(manifests, "\n---\n")), "kubectl", "-n", bulk.name, "create", "-f-")

	require.NoError(t, kube.CoreV1().Pods(shop.name).Delete(t.Context(), leaving, metav1.DeleteOptions{}))
	deleted := len(c.Calls())
	eventually(t, "the groups", func() bool { return len(c.Groups()) > exports })
	eventually(t, "every export to be Ready", func() bool {
		time.Sleep(time.Second)
		list, err := millrace.NetworkingV1alpha1().ServiceExports(bulk.name).List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		return !slices.ContainsFunc(list.Items, func(e networking.ServiceExport) bool {
			return e.Status.Condition("Ready").Status != metav1.ConditionTrue
		})
	})
	took := time.Since(start)
	c.awaitTargets(shop, shopGroup, shopPods, podPort, 3)
	calls := c.tally(t, fmt.Sprintf("%d new exports and a replaced pod, throttled to %d calls/s", exports, rate))
	assert.Len(t, c.Groups(), exports+1)
	for _, group := range c.Groups()[1:] {
		assert.Len(t, group.Registered(), 2, group.Name)
	}

	deregistered := slices.IndexFunc(calls, func(call lattice.Call) bool {
		return call.Operation == lattice.DeregisterTargets && call.Status == http.StatusOK
	})
	require.GreaterOrEqual(t, deregistered, 0)
	before, after := max(0, deregistered-deleted), len(calls)-deregistered-1
	fmt.Printf("\nAll %d were Ready in %.0f s, with %d groups.\n", exports, took.Seconds(), len(c.Groups())-1)
	printOperatorMemory(t, "With them")
	fmt.Printf("Calls between the pod's deletion and its deregistration: %d. Calls that came after it: %d.\n", before, after)
	assert.Less(t, before, after/4, "a terminating endpoint goes ahead of bulk work")
}
