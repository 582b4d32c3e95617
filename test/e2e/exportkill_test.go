//go:build e2e

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networking "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

const creating, replacing, deleting = "create", "replace", "delete"

// crash is a step at which the controller is killed: a call has arrived, and has or has not taken effect.
// Each crash has an export of its own.
type crash struct {
	during    string
	operation lattice.Operation
	after     bool
	// abandoned deletes the export before the controller is back.
	abandoned bool
}

func (c crash) export() string {
	return strings.ToLower(fmt.Sprint(c.during, map[bool]string{false: "-before-", true: "-after-"}[c.after], c.operation,
		map[bool]string{false: "-kept", true: "-left"}[c.abandoned]))
}

// everyCrash lists both sides of each write.
func everyCrash(abandoned bool) (crashes []crash) {
	for during, operations := range map[string][]lattice.Operation{
		creating:  {lattice.CreateTargetGroup, lattice.RegisterTargets},
		replacing: {lattice.CreateTargetGroup, lattice.RegisterTargets, lattice.TagResource, lattice.DeregisterTargets, lattice.DeleteTargetGroup},
		deleting:  {lattice.DeregisterTargets, lattice.DeleteTargetGroup},
	} {
		for _, operation := range operations {
			crashes = append(crashes, crash{during, operation, false, abandoned}, crash{during, operation, true, abandoned})
		}
	}
	return crashes
}

func TestExportSurvivesAKillAfterEachWrite(t *testing.T) {
	scaleOperator(t, 0)
	crashes := slices.DeleteFunc(everyCrash(false), func(c crash) bool { return !c.after })
	// Here the group is made, unknown to its maker and not listed yet, when the export is deleted.
	crashes = append(crashes, crash{creating, lattice.CreateTargetGroup, true, true})
	testCrashes(t, lattice.Options{ListDelay: 3 * time.Second}, crashes)
}

func testCrashes(t *testing.T, options lattice.Options, crashes []crash) {
	s, c := newSpace(t), newCloud(t, options)
	setLattice(t, `{"requestsPerSecond": 200}`)
	v := newVictim(s, c)
	s.shop(2)
	s.kubectl("rollout", "status", "deployment/shop")

	var exports, policies, deleted []string
	for _, one := range crashes {
		exports = append(exports, exportOf("shop", one.export()))
		switch one.during {
		case replacing:
			policies = append(policies, policyFor(one.export(), "protocolVersion: HTTP2"))
		case deleting:
			deleted = append(deleted, "serviceexport/"+one.export())
		}
	}
	// wanted has the shape of each export's one group. The others must be gone, with their groups.
	wanted := map[string]string{}
	for _, one := range crashes {
		wanted[one.export()] = "80 HTTP HTTP1"
	}
	for _, stage := range []struct {
		during string
		begin  func()
		// shape is what becomes of the stage's exports.
		shape string
	}{
		{creating, func() { s.apply("%s", strings.Join(exports, "\n---\n")) }, "80 HTTP HTTP1"},
		{replacing, func() { s.apply("%s", strings.Join(policies, "\n---\n")) }, "80 HTTP HTTP2"},
		{deleting, func() { s.kubectl(append([]string{"delete", "--wait=false"}, deleted...)...) }, ""},
	} {
		due, start := slices.DeleteFunc(slices.Clone(crashes), func(one crash) bool { return one.during != stage.during }), time.Now()
		for _, one := range due {
			if wanted[one.export()] = stage.shape; one.abandoned || stage.shape == "" {
				delete(wanted, one.export())
			}
		}
		kills := v.crashAt(due, stage.begin)
		c.awaitExactly(s, wanted)
		t.Logf("%s: %d steps, %d kills, %.0f s", stage.during, len(due), kills, time.Since(start).Seconds())
	}

	// A duplicate counts even if it was cleaned up later.
	for _, one := range crashes {
		made := map[string]bool{}
		for _, call := range c.Calls().Of(lattice.CreateTargetGroup) {
			if call.Status == http.StatusCreated && strings.Contains(call.Name, one.export()) {
				made[call.Group] = true
			}
		}
		assert.LessOrEqual(t, len(made), map[string]int{creating: 1, replacing: 2, deleting: 1}[one.during], one.export())
	}
}

// awaitExactly waits until the namespace has these exports, all Ready, and AWS a full group for each and no other.
func (c cloud) awaitExactly(s space, shapes map[string]string) {
	s.t.Helper()
	var wanted, got []string
	for name, shape := range shapes {
		wanted = append(wanted, name+" Ready=True", name+" "+shape+" ServiceExport 2")
	}
	slices.Sort(wanted)
	defer func() { assert.Equal(s.t, wanted, got) }()
	eventually(s.t, "the exports to settle", func() bool {
		exports, err := millrace.NetworkingV1alpha1().ServiceExports(s.name).List(s.t.Context(), metav1.ListOptions{})
		require.NoError(s.t, err)
		got = nil
		for _, export := range exports.Items {
			got = append(got, export.Name+" Ready="+string(export.Status.Condition("Ready").Status))
		}
		for _, g := range c.Groups() {
			name := g.Tags[lattice.TagPrefix+"ServiceName"]
			// The sweep would hide a finalizer that came off too soon.
			require.True(s.t, slices.ContainsFunc(exports.Items, func(e networking.ServiceExport) bool { return e.Name == name }),
				"%s has outlived its export", g.Name)
			got = append(got, fmt.Sprint(name, " ", shapeOf(g), " ", g.Tags[lattice.TagPrefix+"SourceTypeKey"], " ", len(g.Registered())))
		}
		slices.Sort(got)
		return slices.Equal(wanted, got)
	})
}

func exportController(ctx context.Context, output io.Writer) *exec.Cmd {
	process := exec.CommandContext(ctx, millraceBinary, "controller", "export")
	process.Env, process.Stderr = append(os.Environ(), lattice.Isolation()...), output
	return process
}

// victim is "millrace controller export", which the stand-in's hooks kill.
type victim struct {
	s space

	mu      sync.Mutex
	process *exec.Cmd
	output  bytes.Buffer
	// due are the crashes to come, and past those since the process was last started.
	due, past []crash
}

func newVictim(s space, c cloud) *victim {
	v := &victim{s: s}
	c.SetHooks(lattice.Hooks{
		Before: func(call lattice.Call) bool { return v.strike(call, false) },
		After:  func(call lattice.Call) bool { return call.Status < 300 && v.strike(call, true) },
	})
	s.t.Cleanup(func() {
		v.mu.Lock()
		defer v.mu.Unlock()
		v.kill()
		v.freeLease()
		if s.t.Failed() {
			s.t.Logf("not reached: %v\n%s", v.due, v.output.Bytes()[max(0, v.output.Len()-4000):])
		}
	})
	v.start()
	return v
}

func (v *victim) start() {
	v.freeLease()
	v.process = exportController(context.Background(), &v.output)
	require.NoError(v.s.t, v.process.Start())
}

// freeLease spares the next process the wait for a dead one's Lease.
func (v *victim) freeLease() {
	err := kube.CoordinationV1().Leases(system).Delete(context.Background(), "millrace-export", metav1.DeleteOptions{})
	require.True(v.s.t, err == nil || apierrors.IsNotFound(err), err)
}

func (v *victim) kill() {
	if v.process != nil {
		_ = v.process.Process.Kill() // Wait tells whether it worked.
		assert.ErrorContains(v.s.t, v.process.Wait(), "signal: killed", "it must not end by itself")
		v.process = nil
	}
}

// strike also counts a call that was under way when another's crash killed the process: it died at both steps.
func (v *victim) strike(call lattice.Call, after bool) (struck bool) {
	v.mu.Lock()
	defer v.mu.Unlock()
	i := slices.IndexFunc(v.due, func(c crash) bool {
		return c.operation == call.Operation && c.after == after && strings.Contains(call.Name, c.export())
	})
	if i < 0 {
		return false
	}
	v.kill()
	v.past, v.due = append(v.past, v.due[i]), slices.Delete(v.due, i, i+1)
	return true
}

// crashAt starts the controller again after each kill, until every crash has happened.
func (v *victim) crashAt(crashes []crash, begin func()) (kills int) {
	v.mu.Lock()
	v.due = slices.Clone(crashes)
	v.mu.Unlock()
	begin()
	for left := len(crashes); left > 0; kills++ {
		eventually(v.s.t, "the next kill", func() bool {
			v.mu.Lock()
			defer v.mu.Unlock()
			if v.process != nil {
				return false
			}
			for _, past := range v.past {
				if past.abandoned {
					v.s.kubectl("delete", "serviceexport", past.export(), "--wait=false", "--ignore-not-found")
				}
			}
			v.past, left = nil, len(v.due)
			v.start()
			return true
		})
	}
	return kills
}
