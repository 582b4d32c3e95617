//go:build e2e

package e2e

import (
	"bytes"
	"crypto/tls"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	_ "github.com/openshift/api/config/v1/zz_generated.crd-manifests" // It brings the ClusterOperator CRD into vendor.
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

var controllers = []string{"config", "revision", "dispatcher", "channel", "subscription", "eventbus", "eventsource", "sensor", "superstream", "consumer", "export"}

func scaleOperator(t *testing.T, replicas int) {
	t.Helper()
	s := systemSpace(t)
	scale := func(replicas int) {
		s.kubectl("scale", "deployment/millrace-operator", fmt.Sprint("--replicas=", replicas))
		eventually(t, "the operator's pods", func() bool {
			return len(s.pods(operatorPods)) == replicas && len(strings.Fields(s.kubectl("get", "pods", "-oname", "-l", operatorPods))) == replicas
		})
	}
	t.Cleanup(func() {
		scale(1)
		awaitDispatcher(t, 1)
	})
	scale(replicas)
}

func TestAStandbyTakesEveryLeaseOverFromACrashedOperator(t *testing.T) {
	leader := systemSpace(t).pods(operatorPods)[0]
	scaleOperator(t, 2)
	heldByLeader := func() (count int) {
		for _, name := range controllers {
			lease, err := kube.CoordinationV1().Leases(system).Get(t.Context(), "millrace-"+name, metav1.GetOptions{})
			require.NoError(t, err)
			if strings.HasPrefix(*lease.Spec.HolderIdentity, leader.name) {
				count++
			}
		}
		return count
	}
	require.Equal(t, len(controllers), heldByLeader())

	// A stopped process gives nothing up, as a crashed one does not, and is not restarted to compete.
	require.NoError(t, syscall.Kill(leader.PID(), syscall.SIGSTOP))
	crashed := time.Now()
	eventually(t, "the standby", func() bool { return heldByLeader() == 0 })
	t.Logf("all Leases were taken over after %.1f s", time.Since(crashed).Seconds())
	require.NoError(t, syscall.Kill(leader.PID(), syscall.SIGKILL))

	s, subscriber := newSpace(t), newSink(t, nil)
	assert.Equal(t, accepted, send(t, s.channel("c", subscriber.URL), "1"))
}

func TestEventsFlowWithoutTheOperatorAndControllersRunFromOutsideTheCluster(t *testing.T) {
	s, subscriber := newSpace(t), newSink(t, nil)
	address := s.channel("before", subscriber.URL)
	scaleOperator(t, 0)
	assert.Equal(t, accepted, send(t, address, "1"))

	for _, args := range [][]string{{"channel"}, {"subscription", "--kubeconfig", os.Getenv("KUBECONFIG")}} {
		cmd := exec.CommandContext(t.Context(), millraceBinary, append([]string{"controller"}, args...)...)
		cmd.Cancel = func() error { return cmd.Process.Signal(syscall.SIGTERM) }
		var logged bytes.Buffer
		cmd.Stderr = &logged
		require.NoError(t, cmd.Start())
		t.Cleanup(func() {
			_ = cmd.Wait()
			assert.Empty(t, errorLine.FindAllString(logged.String(), -1))
			assert.True(t, cmd.ProcessState.Success())
			assert.Empty(t, systemSpace(t).field("lease/millrace-"+args[0], ".spec.holderIdentity"))
		})
	}
	assert.Equal(t, accepted, send(t, s.channel("after", subscriber.URL), "2"))
	assert.Equal(t, 1, subscriber.count("2"))
	assert.Regexp(t, `^millrace v\d+\.\d+\.\d+`, must(t, "", millraceBinary, "version"))
}

func TestManagementStates(t *testing.T) {
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, nil)
	address := s.channel("c", subscriber.URL)

	configure(t, `{"managementState": "Unmanaged"}`)
	sys.awaitCondition(config, "Available", "Unknown Unmanaged")
	s.subscribe("late", "c", `subscriber: {uri: "`+subscriber.URL+`"}`)
	assert.Equal(t, accepted, send(t, address, "1"))
	assert.Empty(t, s.field("sub/late", ".metadata.finalizers"))

	configure(t, `{"managementState": "Removed"}`)
	sys.awaitGone("deployment/imc-dispatcher", "service/imc-dispatcher")
	s.awaitGone("service/c-kn-channel")
	s.awaitCondition("sub/c-0", "Ready", "False Removed")
	sys.awaitCondition(config, "Available", "False")
	assert.Empty(t, s.field("sub/c-0", ".metadata.finalizers"))

	configure(t, `{"managementState": "Managed"}`)
	s.awaitReady("sub/c-0", "sub/late")
	require.Equal(t, accepted, send(t, address, "2"))
	assert.Equal(t, 2, subscriber.count("2"))
}

func TestAComponentStaysOffWhenDisabledOrOnSomeoneElsesCRD(t *testing.T) {
	const crd, active = "crd/subscriptions.messaging.knative.dev", "ChannelsComponentActive"
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, nil)
	address := s.channel("c", subscriber.URL)
	awaitOff := func(reason string) {
		sys.awaitCondition(config, active, "False "+reason)
		eventually(t, "the controllers to stop", func() bool {
			return sys.condition(config, "ChannelControllerDegraded")+sys.condition(config, "DispatcherAvailable")+
				sys.field("lease/millrace-channel", ".spec.holderIdentity") == ""
		})
		assert.Equal(t, accepted, send(t, address, "1"))
	}

	configure(t, `{"components": {"channels": "Disabled"}}`)
	awaitOff("Disabled")

	t.Cleanup(func() { sys.kubectl("label", "--overwrite", crd, "app.kubernetes.io/managed-by=millrace") })
	sys.kubectl("label", crd, "app.kubernetes.io/managed-by-")
	sys.kubectl("patch", crd, "--type=json", "-p",
		`[{"op": "remove", "path": "/spec/versions/0/schema/openAPIV3Schema/properties/status/properties/physicalSubscription"}]`)
	version := sys.field(crd, ".metadata.generation")
	sys.kubectl("patch", config, "--type=merge", "-p", `{"spec": {"components": {"channels": "Auto"}}}`)
	awaitOff("ForeignCRD")

	sys.kubectl("patch", config, "--type=merge", "-p", `{"spec": {"components": {"channels": "Enabled"}}}`)
	assert.Equal(t, accepted, send(t, s.channel("d", subscriber.URL), "2"))
	assertAtRest(t) // The CRD prunes a status field, which must not cause a write loop.
	assert.Equal(t, version, sys.field(crd, ".metadata.generation"))
}

var requestCount = regexp.MustCompile(`(?m)^apiserver_request_total\{.*resource="(\w+)".*subresource="(\w*)",verb="(\w+)".*\} (\S+)$`)

// apiRequests counts by "VERB resource/subresource" what the API server has been asked about the kinds that the operator touches.
func apiRequests(t *testing.T) map[string]int {
	t.Helper()
	ours := strings.Fields("millraces inmemorychannels channels subscriptions eventbus eventsources sensors superstreams superstreamconsumers serviceexports targetgrouppolicies statefulsets deployments configmaps secrets rolebindings poddisruptionbudgets customresourcedefinitions")
	text, err := kube.CoreV1().RESTClient().Get().AbsPath("/metrics").DoRaw(t.Context())
	require.NoError(t, err)
	counts := map[string]int{}
	for _, match := range requestCount.FindAllStringSubmatch(string(text), -1) {
		resource, verb := match[1], match[3]
		// The API server reads its own Service.
		if verb != "WATCH" && (slices.Contains(ours, resource) || (resource == "services" || resource == "events") && verb != "GET" && verb != "LIST" ||
			resource == "pods" && match[2] == "" && verb != "GET" && verb != "LIST") {
			count, _ := strconv.ParseFloat(match[4], 64)
			counts[verb+" "+resource+"/"+match[2]] += int(count)
		}
	}
	require.NotEmpty(t, counts)
	return counts
}

// assertAtRest waits for a quiet spell, since earlier tests' namespaces may still be going.
func assertAtRest(t *testing.T) {
	t.Helper()
	eventually(t, "five seconds without a request", func() bool {
		before := apiRequests(t)
		time.Sleep(5 * time.Second)
		return maps.Equal(before, apiRequests(t))
	})
}

func TestASettledOperatorMakesNoRequest(t *testing.T) {
	s := newSpace(t)
	s.channel("c", newSink(t, nil).URL)
	s.subscribe("broken", "c", `subscriber: {ref: {apiVersion: v1, kind: Service, name: missing}}`)
	s.awaitCondition("sub/broken", "Ready", "False SubscriberResolveFailed")
	assertAtRest(t)
	assert.Contains(t, systemSpace(t).condition(config, "Degraded"), "False")
}

func TestAClusterOperatorAppearsOnceItsAPIDoes(t *testing.T) {
	sys := systemSpace(t)
	crd, err := os.ReadFile("../../vendor/github.com/openshift/api/config/v1/zz_generated.crd-manifests/0000_00_cluster-version-operator_01_clusteroperators.crd.yaml")
	require.NoError(t, err)
	expectErrors(t, `clusteroperators|ClusterOperator`) // The clean-up takes that API from under library-go's controller.
	sys.applyForTest(string(crd))
	sys.awaitCondition("clusteroperator/millrace", "Available", "True")
	sys.awaitCondition("clusteroperator/millrace", "Degraded", "False")
	assert.Equal(t, sys.field(config, ".status.version"), sys.field("clusteroperator/millrace", ".status.versions[0].version"))

	configure(t, `{"managementState": "Unmanaged"}`)
	sys.awaitCondition("clusteroperator/millrace", "Available", "Unknown Unmanaged")
}

func TestHealthIsOpenAndMetricsNeedPermission(t *testing.T) {
	s := newSpace(t)
	s.channel("c")
	s.kubectl("create", "serviceaccount", "scraper")
	s.applyForTest(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: scraper}, rules: [{nonResourceURLs: [/metrics], verbs: [get]}]}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRoleBinding, metadata: {name: scraper},
 roleRef: {apiGroup: rbac.authorization.k8s.io, kind: ClusterRole, name: scraper}, subjects: [{kind: ServiceAccount, name: scraper, namespace: ` + s.name + `}]}`)

	client := &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}}}
	get := func(path, token string) (int, string) {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+systemSpace(t).pods(operatorPods)[0].address+":8443"+path, nil)
		require.NoError(t, err)
		request.Header.Set("Authorization", "Bearer "+token)
		response, err := client.Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		assert.Greater(t, time.Until(response.TLS.PeerCertificates[0].NotAfter), 24*time.Hour)
		body, _ := io.ReadAll(response.Body)
		return response.StatusCode, string(body)
	}
	status, _ := get("/healthz", "")
	assert.Equal(t, 200, status)
	status, _ = get("/metrics", "")
	assert.Equal(t, 403, status)
	_, metrics := get("/metrics", s.kubectl("create", "token", "scraper"))
	assert.Contains(t, metrics, `millrace_sync_duration_seconds_count{controller="channel"}`)
	assert.Contains(t, metrics, `leader_election_master_status{name="millrace-channel"} 1`)
}

func TestRolesAreAggregatedAndTheOperatorHoldsNoMoreThanItNeeds(t *testing.T) {
	s := newSpace(t)
	for _, role := range []string{"view", "edit", "admin"} {
		s.kubectl("create", "rolebinding", role, "--clusterrole="+role, "--user="+role)
	}
	const operator = "system:serviceaccount:" + system + ":millrace-operator"
	for request, want := range map[string]string{
		"view list subscriptions":                           "yes",
		"view create subscriptions":                         "no",
		"edit create inmemorychannels":                      "yes",
		"edit update inmemorychannels --subresource=status": "no",
		"admin delete channels":                             "yes",
		"admin patch millraces -A":                          "no",
		"edit create eventsources":                          "yes",
		"edit patch eventbus --subresource=status":          "no",
		operator + " create pods --subresource=exec":        "no",
		operator + " delete persistentvolumes -A":           "no",
		operator + " create eventsources":                   "no",
		operator + " delete crd -A":                         "no",
		operator + " create clusterrolebindings -A":         "no",
	} {
		out, _ := s.try("", append([]string{"auth", "can-i", "--as"}, strings.Fields(request)...)...)
		assert.Equal(t, want, out[strings.LastIndex(out, "\n")+1:], request)
	}
}
