//go:build e2e && stress

package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// releasedCommit is the last release. It must be in the clone's history.
const releasedCommit = "d99e4d6f"

// backlogManifests takes the target's URL and the rate limit of the trigger "paced". That is what gives a trigger with
// the release's defaults a backlog.
const backlogManifests = `
---
{apiVersion: argoproj.io/v1alpha1, kind: EventSource, metadata: {name: in}, spec: {webhook: {
	order: {port: "12000", endpoint: /order, method: POST},
	placed: {port: "12000", endpoint: /placed, method: POST}, paid: {port: "12000", endpoint: /paid, method: POST}}}}
---
{apiVersion: argoproj.io/v1alpha1, kind: Sensor, metadata: {name: act}, spec: {
	dependencies: [{name: order, eventSourceName: in, eventName: order},
		{name: placed, eventSourceName: in, eventName: placed}, {name: paid, eventSourceName: in, eventName: paid}],
	triggers: [
		{atLeastOnce: true, retryStrategy: {steps: 1000}, template: {name: strict, conditions: order,
			http: {url: "%[1]s/strict", payload: [{src: {dependencyName: order, dataKey: body.n}, dest: body.n}]}}},
		{%[2]s template: {name: paced, conditions: order,
			http: {url: "%[1]s/paced", payload: [{src: {dependencyName: order, dataKey: body.n}, dest: body.n}]}}},
		{template: {name: join, conditions: "placed && paid",
			http: {url: "%[1]s/join", payload: [{src: {dependencyName: placed, dataKey: body.n}, dest: body.n}]}}}]}}
---
{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: c, annotations: {millrace.dev/event-bus: default}}}
---
{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: channel},
	spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: c}, subscriber: {uri: "%[1]s/channel"}}}
---
{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: source, annotations: {millrace.dev/partition-key: body.key}},
	spec: {channel: {apiVersion: argoproj.io/v1alpha1, kind: EventSource, name: in}, subscriber: {uri: "%[1]s/source"}}}
`

func buildRelease(t *testing.T) string {
	dir := t.TempDir()
	// Building may take longer than any patience.
	build := exec.CommandContext(t.Context(), "bash", "-eo", "pipefail", "-c",
		`git -C ../.. archive "$1" | tar -xC "$2"; cd "$2"; nice go build -o millrace ./cmd/millrace`, "-", releasedCommit, dir)
	out, err := build.CombinedOutput()
	require.NoError(t, err, "%s", out)
	return filepath.Join(dir, "millrace")
}

// localRun is a running "millrace local".
type localRun struct{ tailing }

func startLocal(t *testing.T, program, dataDir, manifests string) localRun {
	output, err := os.Create(filepath.Join(t.TempDir(), "output"))
	require.NoError(t, err)
	defer output.Close()
	cmd := exec.CommandContext(t.Context(), program, "local", "-f-", "--port=0", "--data-dir", dataDir)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = strings.NewReader(strings.ReplaceAll(manifests, "\t", " ")), output, output
	require.NoError(t, cmd.Start())
	run := localRun{tailing{t, cmd, output.Name()}}
	t.Cleanup(func() {
		if _ = cmd.Wait(); t.Failed() {
			t.Logf("%s:\n%s", program, run.output())
		}
	})
	run.await("Ready in", 1)
	return run
}

// post sends to the printed address that ends with path.
func (r localRun) post(client *http.Client, path, n string) {
	url := regexp.MustCompile(`http://127\.0\.0\.1:\d+` + path + `\b`).FindString(r.output())
	header := []string{"Ce-Specversion", "1.0", "Ce-Id", n, "Ce-Source", "/e2e", "Ce-Type", "test", "Ce-Partitionkey", "k"}
	body := fmt.Sprintf(`{"n": %q, "key": "k"}`, n)
	if strings.HasPrefix(path, "/default/") {
		body = `{"body": ` + body + `}`
	}
	require.Contains(r.t, []string{ok, accepted}, postJSON(r.t, client, url, body, header...))
}

func TestStressDataOfTheReleaseOpensWhole(t *testing.T) {
	released := buildRelease(t)
	for name, signal := range map[string]syscall.Signal{"stopped": syscall.SIGTERM, "killed": syscall.SIGKILL} {
		t.Run(name, func(t *testing.T) { testReleasedData(t, released, signal) })
	}
}

func testReleasedData(t *testing.T, released string, signal syscall.Signal) {
	const finished, stored = 5, 500
	var isDown atomic.Bool
	var mu sync.Mutex
	taken := map[string][]string{}
	target := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var payload struct{ Body struct{ N string } }
		body, _ := io.ReadAll(r.Body)
		if json.Unmarshal(body, &payload) != nil || isDown.Load() && r.URL.Path != "/paced" {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		taken[r.URL.Path] = append(taken[r.URL.Path], payload.Body.N)
	}))
	t.Cleanup(target.Close)
	// await returns what a path has taken, once that includes all that is wanted. After a kill it leaves out repeats.
	await := func(path string, want []string) (got []string) {
		eventually(t, fmt.Sprint(len(want), " events at ", path), func() bool {
			mu.Lock()
			defer mu.Unlock()
			seen := map[string]bool{}
			got = nil
			for _, n := range taken[path] {
				if !seen[n] || signal != syscall.SIGKILL {
					got = append(got, n)
				}
				seen[n] = true
			}
			return len(seen) >= len(want)
		})
		return got
	}

	dataDir, client := t.TempDir(), newClient(t)
	var orders []string
	order := func(run localRun, count int) {
		for range count {
			orders = append(orders, fmt.Sprint(len(orders)))
			run.post(client, "/order", orders[len(orders)-1])
			run.post(client, "/default/c", orders[len(orders)-1])
		}
	}
	run := startLocal(t, released, dataDir, fmt.Sprintf(backlogManifests, target.URL, "rateLimit: {unit: Minute, requestsPerUnit: 600},"))
	order(run, finished)
	run.post(client, "/placed", "placed")
	ofSource := slices.Concat(orders, []string{"placed"})
	for path, want := range map[string][]string{"/strict": orders, "/paced": orders, "/channel": orders, "/source": ofSource} {
		await(path, want)
	}
	isDown.Store(true)
	order(run, stored)
	require.NoError(t, run.cmd.Process.Signal(signal))
	_ = run.cmd.Wait()
	mu.Lock()
	paced := len(taken["/paced"])
	mu.Unlock()
	require.Less(t, paced, stored, "the default trigger should have a backlog")

	isDown.Store(false)
	run = startLocal(t, millraceBinary, dataDir, fmt.Sprintf(backlogManifests, target.URL, ""))
	run.post(client, "/paid", "paid")
	ofSource = slices.Concat(ofSource, orders[finished:], []string{"paid"})
	assert.Equal(t, []string{"placed"}, await("/join", []string{"placed"}))
	assert.Equal(t, orders, await("/strict", orders))
	assert.Equal(t, orders, await("/channel", orders))
	assert.Equal(t, ofSource, await("/source", ofSource))
	// A kill of the release loses this trigger's firings that are under way.
	if signal != syscall.SIGKILL {
		assert.ElementsMatch(t, orders, await("/paced", orders))
	}
	for _, object := range []string{"sensor/act", "es/in", "sub/channel", "sub/source"} {
		assert.Contains(t, must(t, "", millraceBinary, "events", object, "--data-dir", dataDir, "--state=failed"), "has no failed events")
	}
}
