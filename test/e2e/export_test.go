//go:build e2e

package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	networking "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

// misdirect is somebody else's edit of a group.
func misdirect(g *lattice.Group) { g.Targets = []lattice.Target{{ID: "10.244.200.1", Port: 1}} }

func TestExportSettingsTakeEffectWithoutARestart(t *testing.T) {
	s, sys := newSpace(t), systemSpace(t)
	operator := sys.pods(operatorPods)[0].PID()
	s.shop(1)
	s.apply("%s", exportOf("shop", "shop"))
	assert.Contains(t, s.awaitCondition(shopExport, "Ready", "False"), "spec.lattice")
	sys.awaitCondition(config, "Available", "True")
	sys.awaitCondition(config, "Degraded", "False")

	c := newCloud(t, lattice.Options{})
	ready := s.awaitCondition(shopExport, "Ready", "True Exported")
	group := c.imported(s, "shop")
	assert.Contains(t, ready, group.ARN)
	c.awaitTargets(s, group, shopPods, podPort, 1)

	// With new keys and a short drift check, what others did is put right, and only where it is ours.
	leftBy := func(owner string) string {
		tags := c.imported(s, "shop").Tags
		tags[lattice.TagPrefix+"ServiceName"], tags[lattice.TagPrefix+"ManagedBy"] = "long-gone", owner
		return c.Add(lattice.Group{Tags: tags}).ID
	}
	foreign, orphan := leftBy("somebody/else/"+lattice.VPC), leftBy(lattice.Account+"/"+clusterName+"/"+lattice.VPC)
	setLattice(t, `{"driftCheckSeconds": 5}`)
	sys.apply("%s", latticeSecret("ROTATED"))
	eventually(t, "the group's targets to be read with the new key", func() bool {
		return slices.ContainsFunc(c.Calls().Of(lattice.ListTargets), func(call lattice.Call) bool { return call.AccessKey == "ROTATED" && call.Group == group.ID })
	})
	c.Edit(group.ID, misdirect)
	c.awaitTargets(s, group, shopPods, podPort, 1)
	eventually(t, "the orphan to be swept", func() bool { _, exists := c.Group(orphan); return !exists })
	assert.Empty(t, c.Calls().Writes().Where(func(call lattice.Call) bool { return call.Group == foreign }))
	assert.Len(t, c.groups(s, "shop"), 1)
	assert.Equal(t, operator, sys.pods(operatorPods)[0].PID())
}

func TestExportFollowsPodsAtTwoCallsForOneReplacedAndNoneAtRest(t *testing.T) {
	s, c := newSpace(t), newCloud(t, lattice.Options{CreateTime: time.Second, DrainTime: time.Hour})
	group := c.exportShop(s, 2)
	c.attach(s, group)
	s.shop(3)
	c.awaitTargets(s, group, shopPods, podPort, 3)
	assert.Empty(t, s.kubectl("get", "events", "-oname", "--field-selector=type=Warning,involvedObject.kind=ServiceExport"))

	c.settleOn(t, 3599)
	startExportStandby(t) // Its first call would be counted too.
	s.kubectl("delete", "pod", s.pods(shopPods)[0].name)
	c.awaitTargets(s, group, shopPods, podPort, 3)
	c.assertAtRest(t)
	assert.Equal(t, map[lattice.Operation]int{lattice.DeregisterTargets: 1, lattice.RegisterTargets: 1}, c.Calls().Counts())
	for _, call := range c.Calls() {
		assert.Len(t, call.Targets, 1, call.Operation)
	}
}

// startExportStandby returns once a second process is asking for the controller's Lease.
func startExportStandby(t *testing.T) {
	output, err := os.Create(filepath.Join(t.TempDir(), "standby.log"))
	require.NoError(t, err)
	defer output.Close()
	standby := exportController(t.Context(), output)
	require.NoError(t, standby.Start())
	t.Cleanup(func() { assert.ErrorContains(t, standby.Wait(), "signal: killed") })
	eventually(t, "the standby to ask for the Lease", func() bool {
		log, err := os.ReadFile(output.Name())
		return err == nil && bytes.Contains(log, []byte("millrace-export"))
	})
}

// These count no calls, so they share a stand-in and run at once.
func TestExports(t *testing.T) {
	c := newCloud(t, lattice.Options{CreateTime: time.Second, InitialTime: time.Hour, PageSize: 5})
	for name, test := range map[string]func(*testing.T, cloud){
		"a policy replaces the group, and the old one follows the pods while in use": testPolicyReplacesGroup,
		"a gated pod is ready once its target is healthy":                            testReadinessGate,
		"plan says what would change and changes nothing":                            testExportPlan,
		"the public manifests are served":                                            testPublicExports,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, c)
		})
	}
}

func testPolicyReplacesGroup(t *testing.T, c cloud) {
	s := newSpace(t)
	first := c.exportShop(s, 1)
	s.apply("%s", policyFor("shop", `healthCheck: {path: /up}`))
	s.awaitCondition("tgp/shop", "Accepted", "True Accepted")
	eventually(t, "the health check", func() bool { return c.imported(s, "shop").HealthCheck.Path == "/up" })
	assert.Equal(t, first.ID, c.imported(s, "shop").ID, "a health check changes in place")

	s.apply("%s", policyFor("shop", `protocolVersion: HTTP2`))
	eventually(t, "the unused group to be replaced", func() bool { _, exists := c.Group(first.ID); return !exists })
	second := c.imported(s, "shop")
	assert.Equal(t, "80 HTTP HTTP2", shapeOf(second))

	c.attach(s, second)
	s.apply("%s", policyFor("shop", `protocol: HTTPS`))
	eventually(t, "the used group to be retired", func() bool {
		return c.groups(s, "shop")[0].Tags[lattice.TagPrefix+"SourceTypeKey"] == "ServiceExportRetired"
	})
	third := c.imported(s, "shop")
	assert.Equal(t, "80 HTTPS HTTP1", shapeOf(third))
	assert.Len(t, third.Registered(), 1, "the successor is filled first")
	s.shop(2)
	c.awaitTargets(s, second, shopPods, podPort, 2)
	c.awaitTargets(s, third, shopPods, podPort, 2)

	service := c.attach(s, third)
	s.kubectl("delete", shopExport, "--wait=false")
	assert.Contains(t, s.awaitCondition(shopExport, "Ready", "False InUse"), service)
}

func testReadinessGate(t *testing.T, c cloud) {
	s := newSpace(t)
	group := c.exportShop(s, 0)
	start := func(name, pod, container string) string {
		s.apply(`{apiVersion: v1, kind: Pod, metadata: {name: %s, labels: {app: shop}}, spec: %s}`, name, idlePod(pod, container))
		return "pod/" + name
	}
	const gate = `readinessGates: [{conditionType: ` + networking.ReadinessGate + `}]`
	unready := start("unready", "", `readinessProbe: {tcpSocket: {port: `+podPort+`}}`)
	eventually(t, "an address", func() bool { return s.field(unready, ".status.podIP") != "" })

	early := start("early", gate, "")
	s.awaitCondition(early, networking.ReadinessGate, "True Unused")
	s.awaitReady(early)

	c.attach(s, group)
	late := start("late", gate, "")
	s.awaitCondition(late, networking.ReadinessGate, "False Initial")
	assert.Regexp(t, "^False", s.condition(late, "Ready"))
	c.SetHealth(group.ID, s.field(late, ".status.podIP"), lattice.Healthy)
	s.awaitCondition(late, networking.ReadinessGate, "True Healthy")
	s.awaitReady(late)
	c.awaitTargets(s, group, shopPods, podPort, 2) // The pod that fails its probe is none.
}

func testExportPlan(t *testing.T, c cloud) {
	s := newSpace(t)
	group := c.exportShop(s, 1)
	target := c.imported(s, "shop").Registered()[0]
	plan := func() string {
		return must(t, "", "env", append(lattice.Isolation(), millraceBinary, "export", "plan", "shop", "-n", s.name)...)
	}
	settled := plan()
	assert.Contains(t, settled, target)
	assert.NotContains(t, settled, "register")

	// The operator learns of this only at its drift check.
	c.Edit(group.ID, misdirect)
	writes := func() lattice.Log {
		return c.Calls().Writes().Where(func(call lattice.Call) bool { return call.Group == group.ID })
	}
	before, drifted := writes(), plan()
	require.NotEmpty(t, before)
	assert.Regexp(t, `\bregister .*\n.*\n *targets: `+target, drifted)
	assert.Regexp(t, `deregister .*\n.*\n *targets: 10\.244\.200\.1:1`, drifted)
	assert.Equal(t, before, writes())
	assert.NotContains(t, drifted, lattice.SecretKey)
}
