//go:build e2e

// Package e2e tests the deployed operator on the local cluster, from the node's network. Run it with "make e2e".
package e2e

import (
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/test/internal/procfs"
)

const (
	system         = "millrace-system"
	dispatcherPods = "messaging.knative.dev/role=dispatcher"
	operatorPods   = "app.kubernetes.io/name=millrace-operator"
	millraceBinary = "../../_output/bin/millrace"
	// nodeAddress is where pods reach the tests' servers, and where the cluster's DNS listens.
	nodeAddress = "10.244.0.1"
	// patience bounds a wait for something that must happen.
	patience = 2 * time.Minute
)

var (
	kube     kubernetes.Interface
	millrace versioned.Interface
)

func TestMain(m *testing.M) {
	config, err := clientcmd.BuildConfigFromFlags("", os.Getenv("KUBECONFIG"))
	// These tests break things, so they refuse any other cluster.
	if err != nil || config.Host != "https://"+nodeAddress+":6443" {
		log.Fatal("KUBECONFIG does not name the local cluster; run these tests with: make e2e")
	}
	config.QPS = -1
	kube, millrace = kubernetes.NewForConfigOrDie(config), versioned.NewForConfigOrDie(config)

	finish := operatorLog.follow()
	code := m.Run()
	if err := finish(); err != nil {
		fmt.Println("--- FAIL: the operator's log:", err)
		code = 1
	}
	os.Exit(code)
}

// try runs a program to its end. It is not tied to the test's context, so that clean-ups can use it.
func try(stdin, program string, args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stdin = strings.NewReader(stdin)
	out, err := cmd.CombinedOutput()
	return strings.TrimSpace(string(out)), err
}

func must(t *testing.T, stdin, program string, args ...string) string {
	t.Helper()
	out, err := try(stdin, program, args...)
	require.NoError(t, err, "%s %s\n%s", program, strings.Join(args, " "), out)
	return out
}

func eventually(t *testing.T, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(100 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}

// space is a namespace to work in.
type space struct {
	t    *testing.T
	name string
}

func systemSpace(t *testing.T) space { return space{t, system} }

// newSpace creates a namespace that admits only restricted pods, for the length of a test.
func newSpace(t *testing.T) space {
	t.Helper()
	s := space{t, must(t, `{"apiVersion": "v1", "kind": "Namespace", "metadata": {"generateName": "e2e-",
		"labels": {"pod-security.kubernetes.io/enforce": "restricted"}}}`, "kubectl", "create", "-f-", "-ojsonpath={.metadata.name}")}
	t.Cleanup(func() {
		if t.Failed() {
			state, _ := s.try("", "get", "inmemorychannels,channels,subscriptions,eventbus,eventsources,sensors,superstreams,superstreamconsumers,pods,events", "-owide")
			pods, _ := s.try("", "logs", "-l", "owner-name", "--prefix", "--tail=20")
			dispatcher, _ := s.try("", "logs", "deployment/imc-dispatcher", "--prefix", "--tail=20")
			logs, _ := systemSpace(t).try("", "logs", "-l", operatorPods, "--tail=30")
			t.Logf("%s\n%s\n%s\n%s", state, pods, dispatcher, logs)
		}
		s.kubectl("delete", "namespace", s.name, "--wait=false", "--ignore-not-found")
	})
	return s
}

func (s space) try(stdin string, args ...string) (string, error) {
	return try(stdin, "kubectl", append([]string{"-n", s.name}, args...)...)
}

func (s space) kubectl(args ...string) string {
	s.t.Helper()
	return must(s.t, "", "kubectl", append([]string{"-n", s.name}, args...)...)
}

// asYAML keeps kubectl from taking flow style for JSON.
func asYAML(manifest string) string { return "---\n" + strings.ReplaceAll(manifest, "\t", " ") }

func (s space) apply(format string, args ...any) {
	s.t.Helper()
	must(s.t, asYAML(fmt.Sprintf(format, args...)), "kubectl", "-n", s.name, "apply", "-f-")
}

// applyForTest is for objects that do not go with the test's namespace.
func (s space) applyForTest(manifest string) {
	s.t.Helper()
	manifest = asYAML(manifest)
	s.t.Cleanup(func() { must(s.t, manifest, "kubectl", "-n", s.name, "delete", "--ignore-not-found", "-f-") })
	must(s.t, manifest, "kubectl", "-n", s.name, "apply", "-f-")
}

func (s space) field(object, path string) string {
	out, _ := s.try("", "get", object, "--ignore-not-found", "-ojsonpath={"+path+"}")
	return out
}

func (s space) exists(object string) bool { return s.field(object, ".metadata.name") != "" }

// condition returns "Status Reason: message".
func (s space) condition(object, conditionType string) string {
	return s.field(object, `range .status.conditions[?(@.type=="`+conditionType+`")]}{.status} {.reason}: {.message}{end`)
}

func (s space) awaitCondition(object, conditionType, prefix string) string {
	s.t.Helper()
	var last string
	defer func() {
		if !strings.HasPrefix(last, prefix) {
			s.t.Logf("%s of %s is %q", conditionType, object, last)
		}
	}()
	eventually(s.t, prefix, func() bool {
		last = s.condition(object, conditionType)
		return strings.HasPrefix(last, prefix)
	})
	return last
}

func (s space) awaitReady(objects ...string) {
	s.t.Helper()
	for _, object := range objects {
		s.awaitCondition(object, "Ready", "True")
	}
}

func (s space) awaitGone(objects ...string) {
	s.t.Helper()
	for _, object := range objects {
		eventually(s.t, object+" to go", func() bool { return !s.exists(object) })
	}
}

func (s space) address(channel string) string { return s.field(channel, ".status.address.url") }

// channel creates an InMemoryChannel with a Subscription, named <channel>-<index>, to each URL. It returns the address once all are Ready.
func (s space) channel(name string, subscribers ...string) string {
	s.t.Helper()
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: %s}}`, name)
	for i, url := range subscribers {
		s.subscribe(fmt.Sprint(name, "-", i), name, fmt.Sprintf(`subscriber: {uri: %q}`, url))
		s.awaitReady(fmt.Sprint("sub/", name, "-", i))
	}
	s.awaitReady("imc/" + name)
	return s.address("imc/" + name)
}

func (s space) scopedChannel(name string) {
	s.t.Helper()
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: %s, annotations: {eventing.knative.dev/scope: namespace}}}`, name)
}

func (s space) subscribe(name, channel, spec string) {
	s.t.Helper()
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: %s},
		spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: %s}, %s}}`, name, channel, spec)
}

type pod struct {
	procfs.Process

	name, address string
}

// pods returns the running ones that are not being deleted.
func (s space) pods(selector string) []pod {
	s.t.Helper()
	list, err := kube.CoreV1().Pods(s.name).List(context.Background(), metav1.ListOptions{LabelSelector: selector})
	require.NoError(s.t, err)
	var pods []pod
	for _, p := range list.Items {
		if p.DeletionTimestamp == nil && len(p.Status.ContainerStatuses) > 0 && p.Status.ContainerStatuses[0].Ready {
			if process, err := procfs.Find(p.Status.ContainerStatuses[0].ContainerID); err == nil {
				pods = append(pods, pod{process, p.Name, p.Status.PodIP})
			}
		}
	}
	return pods
}

func (p pod) usage(t *testing.T) procfs.Usage {
	t.Helper()
	usage, err := procfs.UsageOf(p.Process)
	require.NoError(t, err)
	return usage
}

const config = "millrace/cluster"

// configure merges into the Millrace object's spec for the length of a test.
func configure(t *testing.T, spec string) {
	t.Helper()
	restoreConfigAfter(t)
	systemSpace(t).kubectl("patch", config, "--type=merge", "-p", `{"spec":`+spec+`}`)
}

func restoreConfigAfter(t *testing.T) {
	t.Helper()
	t.Cleanup(func() {
		systemSpace(t).kubectl("patch", config, "--type=json", "-p", `[{"op": "replace", "path": "/spec", "value": {"managementState": "Managed"}}]`)
		awaitDispatcher(t, 1)
	})
}

// awaitDispatcher waits for the operator to be at rest, with a number of dispatcher pods and no others.
func awaitDispatcher(t *testing.T, replicas int) {
	t.Helper()
	s := systemSpace(t)
	eventually(t, "the operator to settle", func() bool {
		_, err := try("", millraceBinary, "rollout", "status", "dispatcher", "--timeout=10s")
		return err == nil && s.field(config, ".metadata.generation") == s.field(config, ".status.observedGeneration") &&
			len(s.pods(dispatcherPods)) == replicas && len(strings.Fields(s.kubectl("get", "pods", "-oname", "-l", dispatcherPods))) == replicas &&
			strings.HasPrefix(s.condition(config, "Available"), "True") && strings.HasPrefix(s.condition(config, "Progressing"), "False")
	})
}
