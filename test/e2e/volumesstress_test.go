//go:build e2e && stress

package e2e

import (
	"os/exec"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

// shell may take longer than any patience.
func shell(t *testing.T, script string, args ...string) {
	t.Helper()
	out, err := exec.Command("bash", append([]string{"-eo", "pipefail", "-c", script, "-"}, args...)...).CombinedOutput() //nolint:noctx // Clean-ups use it.
	require.NoError(t, err, "%s", out)
}

func TestStressTheReleasesBusesMoveOntoVolumesThroughCrashesOfTheOperator(t *testing.T) {
	sys := systemSpace(t)
	current := sys.field("deployment/millrace-operator", ".spec.template.spec.containers[0].image")
	// The released operator logs this when it is stopped while it renews a Lease.
	expectErrors(t, `leaderelection\.go.*context canceled`)
	upgrade := func() { shell(t, `../../hack/deploy "$1"`, current) }
	t.Cleanup(upgrade)
	shell(t, `git -C ../.. archive "$1" | tar -xC "$2"; "$2/hack/deploy"`, releasedCommit, t.TempDir())

	// The third has three servers and one copy of each event.
	one, three := startTraffic(newSpace(t), oneBus), startTraffic(newSpace(t), `jetstream: {}`)
	thin := startTraffic(newSpace(t), `jetstream: {streamConfig: "replicas: 1"}`)
	three.awaitServers(3)
	thin.awaitServers(3)
	require.False(t, one.exists(firstClaim))
	upgrade()

	for _, step := range []struct{ object, path string }{
		{"pod/eventbus-default-js-0-move", ".metadata.name"},
		{"statefulset/eventbus-default-js", ".spec.volumeClaimTemplates"},
		{"pod/eventbus-default-js-0", ".spec.volumes[*].persistentVolumeClaim"},
	} {
		eventually(t, step.object, func() bool {
			return three.field(step.object, step.path) != "" || three.field("pod/eventbus-default-js-2", ".spec.volumes[*].persistentVolumeClaim") != ""
		})
		eventually(t, "the operator", func() bool { return len(sys.pods(operatorPods)) > 0 })
		require.NoError(t, syscall.Kill(sys.pods(operatorPods)[0].PID(), syscall.SIGKILL))
	}
	for b, servers := range map[*trafficOnBus]int{one: 1, three: 3, thin: 3} {
		b.awaitOnClaims(servers)
		b.deleteServers(servers)
		b.finish()
	}
}

func TestStressFiftyTriggersReadPayloadsOf25MiB(t *testing.T) { passLargePayloads(t, 50, 4) }
