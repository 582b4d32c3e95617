//go:build e2e

package e2e

import (
	"crypto/tls"
	"encoding/base64"
	"fmt"
	"net"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/cert"
)

const settings = "config-imc-event-dispatcher"

func rollout(t *testing.T, command string, args ...string) string {
	t.Helper()
	return must(t, "", millraceBinary, append([]string{"rollout", command, "dispatcher"}, args...)...)
}

func restoreSettingsAfter(t *testing.T) {
	t.Helper()
	t.Cleanup(func() {
		// The note makes it a change, which releases any pin.
		systemSpace(t).kubectl("patch", "configmap", settings, "--type=json", "-p", `[{"op": "replace", "path": "/data", "value":
			{"MaxIdleConnections": "1000", "MaxIdleConnectionsPerHost": "100", "_restored": "`+time.Now().String()+`"}}]`)
		rollout(t, "status")
	})
}

func setSetting(t *testing.T, key, value string) {
	t.Helper()
	_, err := kube.CoreV1().ConfigMaps(system).Patch(t.Context(), settings, types.MergePatchType,
		fmt.Appendf(nil, `{"data": {%q: %q}}`, key, value), metav1.PatchOptions{})
	require.NoError(t, err)
}

func latestRevision(t *testing.T) int {
	t.Helper()
	number, err := strconv.Atoi(systemSpace(t).field(config, ".status.latestAvailableRevision"))
	require.NoError(t, err)
	return number
}

func (s space) runningRevision() string {
	return s.field("deployment/imc-dispatcher", `.spec.template.metadata.labels.millrace\.dev/revision`)
}

func TestAGoodEditABadEditAndAnUndoEachLoseAndRefuseNothing(t *testing.T) {
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, unhurried)
	configure(t, `{"dispatcher": {"replicas": 2}}`)
	restoreSettingsAfter(t)
	awaitDispatcher(t, 2)
	address, first := s.channel("c", subscriber.URL), latestRevision(t)
	sendLarge := func() string {
		return post(newClient(t), newEvent(t.Context(), address, "large", strings.NewReader(strings.Repeat("x", 100<<10))))
	}

	traffic := startLoad(t, address)
	setSetting(t, "MaxEventSize", "64Ki")
	assert.Contains(t, rollout(t, "status"), fmt.Sprintf("revision %d is current", first+1))
	awaitDispatcher(t, 2)
	assert.Empty(t, traffic.finish(t, subscriber), "a good edit")
	assert.Contains(t, sendLarge(), "413")
	assert.Contains(t, rollout(t, "diff"), "MaxEventSize: added\n    +64Ki")

	traffic = startLoad(t, address)
	setSetting(t, "MaxIdleConnections", "many")
	out, err := try("", millraceBinary, "rollout", "status", "dispatcher")
	require.Error(t, err)
	assert.Contains(t, out, fmt.Sprintf("revision %d failed, and revision %d keeps serving", first+2, first+1))
	assert.Contains(t, sys.awaitCondition(config, "Degraded", "True"), fmt.Sprintf(`revision %d: configmap/%s: key MaxIdleConnections is "many"`, first+2, settings))
	assert.Contains(t, sys.condition(config, "Available"), "True")
	assert.Empty(t, traffic.finish(t, subscriber), "a bad edit")

	traffic = startLoad(t, address)
	version := sys.field("configmap/"+settings, ".metadata.resourceVersion")
	rollout(t, "undo", "--to-revision", strconv.Itoa(first))
	awaitDispatcher(t, 2)
	assert.Empty(t, traffic.finish(t, subscriber), "an undo")
	assert.Equal(t, accepted, sendLarge())
	assert.Equal(t, version, sys.field("configmap/"+settings, ".metadata.resourceVersion"))
	sys.awaitCondition(config, "DispatcherRevisionPinned", "True")
	sys.awaitCondition(config, "Degraded", "False")
	assert.Regexp(t, fmt.Sprintf(`%d +Current,Pinned .*\n%d +Superseded .*\n%d +Failed`, first, first+1, first+2), rollout(t, "history"))

	setSetting(t, "MaxIdleConnections", "10")
	assert.Contains(t, rollout(t, "status"), fmt.Sprintf("revision %d is current", first+3))
	sys.awaitCondition(config, "DispatcherRevisionPinned", "False")
}

func TestARevisionWhosePodsCannotStartGivesWayAtTheDeadline(t *testing.T) {
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, nil)
	configure(t, `{"dispatcher": {"progressDeadlineSeconds": 5}}`)
	restoreSettingsAfter(t)
	good, traffic := latestRevision(t), startLoad(t, s.channel("c", subscriber.URL))

	sys.kubectl("cordon", "node")
	t.Cleanup(func() { sys.kubectl("uncordon", "node") })
	setSetting(t, "MaxIdleConnections", "11")
	assert.Regexp(t, fmt.Sprintf("revision %d: its pods were not ready within 5s: pod .*unschedulable", good+1),
		sys.awaitCondition(config, "DispatcherDegraded", "True RevisionFailed"))
	sys.awaitCondition(config, "DispatcherProgressing", fmt.Sprintf("False AsExpected: revision %d is current", good))

	sys.kubectl("uncordon", "node")
	configure(t, `{"dispatcher": {"progressDeadlineSeconds": 120}}`)
	rollout(t, "undo", "--to-revision", strconv.Itoa(good+1))
	assert.Contains(t, rollout(t, "status"), fmt.Sprintf("revision %d is current", good+1))
	assert.Empty(t, traffic.finish(t, subscriber))
}

func TestABurstOfEditsEndsOnTheLastWithNoMoreThanTheLimitKept(t *testing.T) {
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, nil)
	configure(t, `{"dispatcher": {"replicas": 2}}`)
	restoreSettingsAfter(t)
	awaitDispatcher(t, 2)
	before, traffic := latestRevision(t), startLoad(t, s.channel("c", subscriber.URL))
	for i := 1; i <= 50; i++ {
		setSetting(t, "MaxIdleConnections", strconv.Itoa(2000+i))
	}
	awaitDispatcher(t, 2)
	assert.Empty(t, traffic.finish(t, subscriber))

	assert.Equal(t, "2050", sys.field("configmap/"+settings+"-"+sys.runningRevision(), ".data.MaxIdleConnections"))
	eventually(t, "five markers and five copies", func() bool {
		names := sys.kubectl("get", "configmaps", "-oname")
		return strings.Count(names, "/revision-status-") == 5 && strings.Count(names, "/"+settings+"-") == 5
	})
	t.Logf("50 edits made %d revisions", latestRevision(t)-before)
}

func TestTheCounterOutlivesTheMillraceObjectAndTheNewestMarker(t *testing.T) {
	sys, before := systemSpace(t), latestRevision(t)
	scaleOperator(t, 0)
	sys.kubectl("delete", config)
	sys.kubectl("scale", "deployment/millrace-operator", "--replicas=1")
	awaitDispatcher(t, 1)
	assert.Equal(t, before, latestRevision(t))

	sys.kubectl("delete", "configmap", fmt.Sprint("revision-status-", before))
	eventually(t, "the next revision", func() bool { return sys.runningRevision() == strconv.Itoa(before+1) })
}

func newTLSSink(t *testing.T) (s *sink, certificate []byte) {
	t.Helper()
	certificate, key, err := cert.GenerateSelfSignedCertKey("sink", []net.IP{net.ParseIP(nodeAddress)}, nil)
	require.NoError(t, err)
	pair, err := tls.X509KeyPair(certificate, key)
	require.NoError(t, err)
	s = unstartedSink(t, nil)
	s.TLS = &tls.Config{Certificates: []tls.Certificate{pair}}
	s.StartTLS()
	return s, certificate
}

func TestTrustBundlesReachTheDispatchersAndASecretStaysWhereItIs(t *testing.T) {
	const canary = "canary-that-must-not-be-seen"
	s, sys := newSpace(t), systemSpace(t)
	public, publicCA := newTLSSink(t)
	private, privateCA := newTLSSink(t)
	s.channel("public", public.URL)
	s.channel("private", private.URL)
	for name, subscriber := range map[string]*sink{"scoped-public": public, "scoped-private": private} {
		s.scopedChannel(name)
		s.subscribeAndWatch(name, name, subscriber.URL)
	}
	s.subscribe("own", "own", fmt.Sprintf(`subscriber: {uri: %q, CACerts: %q}`, private.URL, privateCA))
	s.channel("own")
	s.awaitReady("sub/own")
	assert.Equal(t, accepted, send(t, s.addressOf("own"), "1"))
	assert.Contains(t, send(t, s.addressOf("public"), "1"), "500")

	sys.applyForTest(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: public-ca}, data: {ca.crt: %q}}
---
{apiVersion: v1, kind: Secret, metadata: {name: private-ca, annotations: {a: %s}}, stringData: {ca.crt: %q, a.key: %[2]s}}`, publicCA, canary, privateCA))
	configure(t, `{"operatorLogLevel": "TraceAll", "logLevel": "TraceAll"}`)
	eventually(t, "the log level", func() bool {
		return strings.Contains(sys.kubectl("logs", "-l", operatorPods, "--tail=200"), "Response Body")
	})
	configure(t, `{"dispatcher": {"trustBundles": [{"name": "public-ca"}, {"name": "private-ca", "kind": "Secret"}]}}`)
	awaitDispatcher(t, 1)
	sys.kubectl("patch", "secret/private-ca", "-p", `{"stringData": {"a.key": "`+canary+`-2"}}`)
	awaitDispatcher(t, 1)
	eventually(t, "the namespace dispatcher", func() bool {
		return s.field("pods", `.items[*].metadata.labels.millrace\.dev/revision`) == sys.runningRevision()
	})

	for channel, want := range map[string]string{"public": "202", "private": "202", "scoped-public": "202", "scoped-private": "500"} {
		assert.Contains(t, send(t, s.addressOf(channel), "2"), want, channel)
	}
	assert.Empty(t, s.kubectl("get", "secrets", "-oname"))

	diff := rollout(t, "diff")
	assert.Contains(t, diff, "a.key: changed (value not shown)")
	shown := diff + sys.kubectl("logs", "-l", operatorPods, "--tail=-1") + sys.kubectl("logs", "-l", dispatcherPods, "--tail=-1") +
		sys.kubectl("get", "events,configmaps,millraces,deployments", "-ojson") + sys.field("secret/private-ca-"+sys.runningRevision(), ".metadata")
	// Protobuf bodies are logged as a hex dump, sixteen bytes to the line.
	for _, form := range []string{canary[:8], canary[8:16], base64.StdEncoding.EncodeToString([]byte(canary))[:24]} {
		assert.False(t, strings.Contains(shown, form), "%q is visible", form) //nolint:testifylint // NotContains would print megabytes.
	}
}
