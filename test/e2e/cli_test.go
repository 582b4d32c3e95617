//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// cli runs a command as a user, or with "" as the administrator, and returns its output and exit code.
func (s space) cli(user, stdin string, args ...string) (string, int) {
	s.t.Helper()
	out, err := try(stdin, millraceBinary, append(args, "-n", s.name, "--as="+user)...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return out, exit.ExitCode()
	}
	require.NoError(s.t, err)
	return out, 0
}

func (s space) mustCLI(user, stdin string, args ...string) string {
	s.t.Helper()
	out, code := s.cli(user, stdin, args...)
	require.Zero(s.t, code, out)
	return out
}

// tailing is a running command, such as "millrace tail".
type tailing struct {
	t    *testing.T
	cmd  *exec.Cmd
	file string
}

func (s space) tail(user string, args ...string) tailing {
	s.t.Helper()
	output, err := os.Create(filepath.Join(s.t.TempDir(), "output"))
	require.NoError(s.t, err)
	defer output.Close()
	cmd := exec.CommandContext(s.t.Context(), millraceBinary, append([]string{"tail", "-n", s.name, "--as=" + user}, args...)...)
	cmd.Stdout, cmd.Stderr = output, output
	require.NoError(s.t, cmd.Start())
	running := tailing{s.t, cmd, output.Name()}
	s.t.Cleanup(func() {
		_ = cmd.Wait()
		s.t.Logf("tail %v:\n%s", args, running.output())
	})
	return running
}

func (r tailing) output() string {
	text, _ := os.ReadFile(r.file)
	return string(text)
}

func (r tailing) await(text string, times int) {
	r.t.Helper()
	eventually(r.t, "the output to have "+text, func() bool { return strings.Count(r.output(), text) >= times })
}

func TestAUserOfOneNamespaceSeesTheFlowSendsAndTails(t *testing.T) {
	t.Parallel()
	const attached = "tailing "
	s, subscriber := newSpace(t), newSink(t, unhurried)
	user := "editor-of-" + s.name
	s.kubectl("create", "rolebinding", "editor", "--clusterrole=edit", "--user="+user)
	s.object("EventBus", "default", oneBus)
	s.object("EventSource", "hook", "replicas: 2, "+hookSpec)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: stored, annotations: {%s: default}}}`, busAnnotation)
	s.subscribe("stored-0", "stored", fmt.Sprintf(`subscriber: {uri: %q}`, subscriber.URL))
	s.channel("shared", subscriber.URL)
	s.awaitReady("sub/stored-0", "ch/stored")
	s.hookURL("hook")

	// A channel of the cluster dispatcher takes an administrator, or for sending a binding.
	for _, command := range []string{"tail", "send"} {
		out, code := s.cli(user, "", command, "channel/shared")
		assert.Equal(t, 1, code)
		assert.Contains(t, out, "needs an administrator")
	}
	shared := s.tail("", "imc/shared", "--count=2")
	shared.await(attached, 1)
	s.mustCLI("", "", "send", "imc", "shared", "--id=by-admin")
	systemSpace(t).applyForTest(fmt.Sprintf(`{apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: %s},
		roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: millrace-send}, subjects: [{kind: User, name: %[1]s}]}`, user))
	eventually(t, "the binding to hold", func() bool {
		_, code := s.cli(user, "", "send", "channel/shared", "--id=by-binding")
		return code == 0
	})
	require.NoError(t, shared.cmd.Wait())
	assert.Regexp(t, `(?s)id=by-admin.*id=by-binding`, shared.output())
	assert.Equal(t, 1, subscriber.count("by-binding"))
	out, _ := s.cli(user, "", "send", "channel/shared", "-a", "bad-name=1")
	assert.Regexp(t, `answered 400 .*"bad-name" may hold only`, out)

	viewer := "viewer-of-" + s.name
	s.kubectl("create", "rolebinding", "viewer", "--clusterrole=view", "--user="+viewer)
	eventually(t, "a viewer to get as far as the port-forward", func() bool {
		out, code := s.cli(viewer, "", "tail", "es/hook", "--timeout=10s")
		return code == 1 && strings.Contains(out, "pods/portforward") && strings.Contains(out, "as the role edit allows")
	})

	// A durable channel needs only the role edit, and its tail outlasts the dispatcher.
	stored := s.tail(user, "channel/stored", "-ojson")
	stored.await(attached, 1)
	s.mustCLI(user, `{"order": 1}`, "send", "channel/stored", "-f-", "--id=first", "-a", "partitionkey=ada")
	stored.await(`"data":{"order":1}`, 1)
	eventually(t, "the delivery", func() bool { return subscriber.count("first") > 0 })
	require.NoError(t, syscall.Kill(s.pods(dispatcherPods)[0].PID(), syscall.SIGKILL))

	// Every replica of a source is tailed, and no tap is on a pod's own address.
	hook := s.tail(user, "eventsource/hook")
	hook.await(attached, 2)
	eventually(t, "both replicas", func() bool { return len(s.pods("eventsource-name=hook")) == 2 })
	for _, replica := range s.pods("eventsource-name=hook") {
		require.Equal(t, ok, postJSON(t, newClient(t), "http://"+replica.address+":12000/hook", fmt.Sprintf(`{"via": %q}`, replica.name)))
		hook.await(`"via":"`+replica.name, 1)
		_, err := new(net.Dialer).DialContext(t.Context(), "tcp", replica.address+":7778")
		require.ErrorIs(t, err, syscall.ECONNREFUSED)
	}

	stored.await(attached, 2)
	eventually(t, "the dispatcher to take events again", func() bool {
		_, code := s.cli(user, "", "send", "channel/stored", "--id=second")
		return code == 0
	})
	stored.await(`"id":"second"`, 1)
	require.NoError(t, stored.cmd.Process.Signal(os.Interrupt))
	require.NoError(t, stored.cmd.Wait())
	eventually(t, "the pod to let go of the tail", func() bool {
		return strings.Contains(s.kubectl("logs", "-l", dispatcherPods, "--tail=-1"), "A tail has ended")
	})

	s.checkStatus(user)
	s.checkPlugin(user)
}

func (s space) checkStatus(user string) {
	t := s.t
	eventually(t, "all to be ready", func() bool {
		_, code := s.cli(user, "", "status")
		return code == 0
	})
	assert.Regexp(t, `channel/stored +Ready +durable, on eventbus/default\n└─ subscription/stored-0 +Ready +backlog \d`, s.mustCLI(user, "", "status", "ch/stored"))
	assert.Contains(t, s.mustCLI(user, "", "graph"), `["eventsource/hook<br/>webhook/hook`)
	assert.Contains(t, s.mustCLI(user, "", "rollout", "history", "es", "hook", "-oyaml"), "state: Current")
	out, code := s.cli(user, "", "status", "-A")
	assert.Equal(t, 2, code)
	assert.Contains(t, out, "you may not list subscriptions.messaging.knative.dev")

	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: lost, annotations: {%s: absent}}}`, busAnnotation)
	s.subscribe("lost-0", "lost", `subscriber: {ref: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: stored}}`)
	s.awaitCondition("sub/lost-0", "Ready", "False EventBusNotFound")
	s.awaitCondition("imc/lost", "Ready", "False EventBusNotFound")
	var report struct {
		Problems []struct {
			Subject struct{ Kind, Name string }
			Affects []struct{ Name string }
		}
	}
	eventually(t, "one root cause", func() bool {
		out, code = s.cli(user, "", "status", "-ojson")
		require.NoError(t, json.Unmarshal([]byte(out), &report), out)
		return len(report.Problems) == 1
	})
	assert.Equal(t, 1, code)
	assert.Equal(t, "[{{eventbus absent} [{lost} {lost-0}]}]", fmt.Sprint(report.Problems))
	out, _ = s.cli(user, "", "status")
	t.Log("\n" + out)
}

func (s space) checkPlugin(user string) {
	t, directory := s.t, s.t.TempDir()
	binary, err := filepath.Abs(millraceBinary)
	require.NoError(t, err)
	for _, name := range []string{"kubectl-millrace", "kubectl_complete-millrace"} {
		require.NoError(t, os.Symlink(binary, filepath.Join(directory, name)))
	}
	kubectl := func(args ...string) string {
		return must(t, "", "env", append([]string{"PATH=" + directory + ":" + os.Getenv("PATH"), "kubectl"}, args...)...)
	}
	assert.Contains(t, kubectl("millrace", "tail", "--help"), "kubectl millrace tail TYPE/NAME")
	assert.Contains(t, kubectl("__complete", "millrace", "tail", "--as", user, "-n", s.name, "es/h"), "es/hook\n")
}
