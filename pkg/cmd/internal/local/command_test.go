package local

import (
	"fmt"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

const durable = "name: c, annotations: {millrace.dev/event-bus: default}"

func TestServicesLeadToLocalAddresses(t *testing.T) {
	shop, got := newSubscriber(t, accept)
	r := start(t, webhook("hook", "12000", "")+channel("name: a")+channel("name: b")+
		sensor("s", "hook", `{template: {name: t, http: {url: "http://shop.default.svc.cluster.local:8080/trigger"}}}`)+
		subscription("a-to-b", "a", "subscriber: {uri: http://b-kn-channel.default.svc.cluster.local}")+
		subscription("by-ref", "b", `subscriber: {ref: {apiVersion: v1, kind: Service, name: shop}, uri: "/ref?x=1"}`)+
		subscription("by-name", "b", "subscriber: {uri: http://shop/name}"),
		"--service", "shop="+shop+"/base", "--service", "typo=print")

	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/a", "1"))
	require.Equal(t, http.StatusOK, r.post("eventsource/hook", "{}"))
	r.await(got, `/base/ref\?x=1 \{"n": "1"\}`)
	r.await(got, `/base/name \{"n": "1"\}`)
	r.await(got, `/base/trigger `)
	assert.Regexp(t, `--service typo +has no effect`, r.messages.String())
}

func TestATriggerReachesAnotherSourceThroughItsService(t *testing.T) {
	r := start(t, webhook("first", "12000", "")+
		argo("EventSource", "second", `service: {ports: [{port: 80, targetPort: 12000}]}, webhook: {in: {port: "12000", endpoint: /in, method: POST}}`)+
		sensor("forward", "first", `{template: {name: t, http: {url: "http://second-eventsource-svc/in", payload: [{src: {dependencyName: d, dataKey: body.n}, dest: passed}]}}}`)+
		sensor("show", "second", `{template: {name: t, log: {}}}`))
	require.Equal(t, http.StatusOK, r.post("eventsource/first", `{"n": "on"}`))
	r.await(&r.events, `sensor/show .*passed`)
}

func TestSecretsComeFromTheFilesAndAreNotShown(t *testing.T) {
	const secret = "---\n{apiVersion: v1, kind: Secret, metadata: {name: tokens}, data: {coded: Y29kZWQtdmFsdWU=, plain: b2xk}, stringData: {plain: plain-value}}\n"
	r := start(t, secret+webhook("coded", "12000", "authSecret: {name: tokens, key: coded}")+
		webhook("plain", "12000", "authSecret: {name: tokens, key: plain}")+webhook("lacking", "12000", "authSecret: {name: tokens, key: other}"))

	assert.Equal(t, http.StatusOK, r.post("eventsource/coded", "{}", "Authorization", "Bearer coded-value"))
	assert.Equal(t, http.StatusOK, r.post("eventsource/plain", "{}", "Authorization", "Bearer plain-value"))
	assert.Equal(t, http.StatusUnauthorized, r.post("eventsource/plain", "{}", "Authorization", "Bearer old"))
	require.NoError(t, r.stop())
	assert.Regexp(t, `eventsource/lacking .*key "other" of secret/tokens is not in the files`, r.messages.String())
	assert.NotContains(t, r.messages.String()+r.events.String(), "-value")
}

func TestWhatNeedsAClusterIsNamedAndNoneIsContacted(t *testing.T) {
	server, got := newSubscriber(t, accept)
	kubeconfig := filepath.Join(t.TempDir(), "config")
	require.NoError(t, os.WriteFile(kubeconfig, fmt.Appendf(nil, `{apiVersion: v1, kind: Config, current-context: c,
  clusters: [{name: c, cluster: {server: %q}}], contexts: [{name: c, context: {cluster: c}}]}`, server), 0o600))
	t.Setenv("KUBECONFIG", kubeconfig)

	const create = `k8s: {operation: create, source: {resource: {apiVersion: v1, kind: ConfigMap, metadata: {name: made}}}}`
	r := start(t, argo("EventBus", "default", `kafka: {url: "`+strings.TrimPrefix(server, "http://")+`"}`)+
		argo("EventSource", "mixed", `calendar: {in: {interval: 1s, persistence: {configMap: {name: last, createIfNotExist: true}}}},
  resource: {pods: {version: v1, resource: pods, eventTypes: [ADD]}}`)+
		sensor("s", "mixed", `{template: {name: make, `+create+`}}, {template: {name: show, log: {}}}`)+
		argo("EventSource", "repo", `github: {push: {repositories: [{owner: o, names: [r]}], events: [push], active: true, githubBaseURL: "`+server+`",
  apiToken: {name: absent, key: token}, webhook: {endpoint: /push, port: "12000", url: "https://hooks.example"}}}`))

	r.await(&r.events, `sensor/s  trigger=show`)
	require.NoError(t, r.stop())
	for _, line := range []string{
		"resource pods needs a cluster", "persistence of calendar in needs a cluster", "trigger make: k8s needs a cluster", "no hook is registered with GitHub",
		"stands in for this external bus",
	} {
		assert.Contains(t, r.messages.String(), line)
	}
	assert.Empty(t, got.String())
}

func TestARefusedObjectIsNamedAndTheRestRuns(t *testing.T) {
	r := start(t, channel("name: c")+webhook("typo", "12000", "authSecrt: {name: a, key: b}")+
		subscription("late", "c", "subscriber: {uri: http://shop}, delivery: {timeout: 3s}")+
		subscription("misspelt", "c", "subscriber: {uri: http://shop}, delivry: {retry: 3}")+
		subscription("orphan", "gone", "subscriber: {uri: http://shop}")+
		subscription("sound", "c", "subscriber: {uri: http://shop}"), "--service", "shop=print")
	for _, line := range []string{
		`eventsource/typo +<stdin>:4: .*spec.webhook.in.authSecrt.*unknown field`, `subscription/late .*spec.delivery.timeout`,
		`subscription/misspelt .*spec.delivry`, `subscription/orphan .*inmemorychannel/gone is not in the files`,
	} {
		assert.Regexp(t, `(?s:Left out:.*)`+line, r.messages.String())
	}
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "1"))
	assert.Equal(t, 1, strings.Count(r.events.String(), "id=1"))
}

func TestTheServicesOfASensorThatIsLeftOutAreNotListed(t *testing.T) {
	r := launch(t, sensor("s", "hook", `{template: {name: t, http: {url: "http://shop", basicAuth: {username: {name: a, key: b}, password: {name: a, key: c}}}}}`))
	require.ErrorContains(t, r.stop(), "nothing to run")
	assert.Contains(t, r.messages.String(), "secret/a is not in the files")
	assert.NotContains(t, r.messages.String(), "service/shop")
}

func TestBadInputEndsTheRunWithItsCause(t *testing.T) {
	for cause, args := range map[string][]string{
		"name the manifests":     {},
		"no such file":           {"-f", "absent.yaml"},
		"nothing to run":         {"-f", examples + "superstream.yaml"},
		"NAME[.NAMESPACE]":       {"-f", examples, "--service", "shop"},
		"--port must be":         {"-f", examples, "--port", "70000"},
		"--namespace is":         {"-f", examples, "-n", "../up"},
		"--data-dir " + examples: {"-f", examples, "--data-dir", examples + "channel.yaml"},
	} {
		assert.ErrorContains(t, launch(t, "", args...).stop(), cause)
	}
}

func listen(t *testing.T) (listener net.Listener, port string) {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	require.NoError(t, err)
	t.Cleanup(func() { _ = listener.Close() })
	_, port, _ = net.SplitHostPort(listener.Addr().String())
	return listener, port
}

func TestASourceWhosePortIsTakenOrSharedGetsAnother(t *testing.T) {
	_, taken := listen(t)
	free, shared := listen(t)
	require.NoError(t, free.Close())
	// Without a channel, that port is not opened.
	r := start(t, webhook("a", shared, "")+webhook("b", shared, "")+webhook("c", taken, ""), "--port", taken)

	assert.Equal(t, "http://127.0.0.1:"+shared+"/in", r.address("eventsource/a"))
	assert.Regexp(t, `eventsource/b .*\(in place of port `+shared, r.messages.String())
	assert.Regexp(t, `eventsource/c .*\(in place of port `+taken, r.messages.String())
	for _, name := range []string{"a", "b", "c"} {
		assert.Equal(t, http.StatusOK, r.post("eventsource/"+name, "{}"))
	}
	assert.ErrorContains(t, launch(t, channel("name: c"), "--port", taken).stop(), "--port: ")
}

func TestNamespacesAreKeptApart(t *testing.T) {
	other := strings.Replace(subscription("s", "c", "subscriber: {uri: http://shop}"), "name: s", "name: s, namespace: other", 1)
	r := start(t, channel(durable)+channel(durable+", namespace: other")+subscription("s", "c", "subscriber: {uri: http://shop}")+other, "--service", "shop=print")
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "here"))
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c.other", "there"))
	r.await(&r.events, `service/shop .* id=here`)
	r.await(&r.events, `service/shop.other .* id=there`)
	require.NoError(t, r.stop())
	assert.Equal(t, 2, strings.Count(r.events.String(), "\n"))
}

func TestAStopFinishesWhatWasAcceptedAndLeavesNothing(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	stopping := make(chan struct{})
	shop, got := newSubscriber(t, func(*http.Request) int {
		<-stopping
		return http.StatusOK
	})
	r := start(t, channel(durable)+subscription("s", "c", "subscriber: {uri: "+shop+"}")+webhook("hook", "12000", "")+
		sensor("s", "hook", `{atLeastOnce: true, template: {name: t, http: {url: "`+shop+`"}}}`))
	for i := range 3 {
		assert.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", strconv.Itoa(i)))
		assert.Equal(t, http.StatusOK, r.post("eventsource/hook", "{}"))
	}
	r.cancel()
	time.AfterFunc(200*time.Millisecond, func() { close(stopping) })
	require.NoError(t, r.stop())

	assert.Equal(t, 6, strings.Count(got.String(), "\n"))
	left, err := os.ReadDir(temporary)
	require.NoError(t, err)
	assert.Empty(t, left)
	for _, object := range []string{"inmemorychannel/c", "eventsource/hook"} {
		address, err := url.Parse(r.address(object))
		require.NoError(t, err)
		again, err := new(net.ListenConfig).Listen(t.Context(), "tcp", address.Host)
		require.NoError(t, err, "the port of %s is still open", object)
		require.NoError(t, again.Close())
	}
}

func TestASecondInterruptStopsAtOnceAndLeavesNothing(t *testing.T) {
	temporary := t.TempDir()
	t.Setenv("TMPDIR", temporary)
	release := make(chan struct{})
	defer close(release)
	hung, _ := newSubscriber(t, func(*http.Request) int {
		<-release
		return http.StatusOK
	})
	r := start(t, channel(durable)+subscription("s", "c", "subscriber: {uri: "+hung+"}"))
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "1"))
	self, err := os.FindProcess(os.Getpid())
	require.NoError(t, err)

	require.NoError(t, self.Signal(os.Interrupt))
	r.await(&r.messages, "Ctrl-C again")
	require.NoError(t, self.Signal(os.Interrupt))
	require.ErrorContains(t, r.stop(), "before all events were finished")
	left, err := os.ReadDir(temporary)
	require.NoError(t, err)
	assert.Empty(t, left)
}

func TestADataDirectoryKeepsWhatWasNotDelivered(t *testing.T) {
	var isDown atomic.Bool
	shop, got := newSubscriber(t, func(*http.Request) int {
		if isDown.Load() {
			return http.StatusServiceUnavailable
		}
		return http.StatusOK
	})
	manifests := channel(durable) + subscription("s", "c", "subscriber: {uri: "+shop+"}, delivery: {retry: 100, backoffDelay: PT1S}")
	kept := filepath.Join(t.TempDir(), "new")

	r := start(t, manifests, "--data-dir", kept)
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "delivered"))
	r.await(got, "delivered")
	isDown.Store(true)
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "kept"))
	require.ErrorContains(t, launch(t, manifests, "--data-dir", kept).stop(), "another millrace local uses it")
	require.NoError(t, r.stop())
	assert.Contains(t, r.messages.String(), "the next run with this --data-dir delivers")

	isDown.Store(false)
	r = start(t, manifests, "--data-dir", kept)
	r.await(got, "kept")
	require.NoError(t, r.stop())
	assert.Equal(t, 1, strings.Count(got.String(), "delivered"))
}

func TestAFailedDeliveryIsShown(t *testing.T) {
	shop, _ := newSubscriber(t, func(*http.Request) int { return http.StatusBadRequest })
	r := start(t, channel("name: c")+subscription("s", "c", "subscriber: {uri: "+shop+"}"))
	assert.NotEqual(t, http.StatusAccepted, r.send("inmemorychannel/c", "1"))
	r.await(&r.messages, `subscription/s  Delivery failed: .*400`)
}

func TestASendersTextStaysOnItsLine(t *testing.T) {
	r := start(t, channel("name: c")+subscription("s", "c", "subscriber: {uri: http://shop}"), "--service", "shop=print")
	require.Equal(t, http.StatusAccepted, r.post("inmemorychannel/c", "one\ntwo\x1b[2J", "Content-Type", "text/plain",
		"Ce-Specversion", "1.0", "Ce-Id", "a b", "Ce-Source", "/test", "Ce-Type", "note"))
	assert.Regexp(t, `^\S+ service/shop  type=note source=/test id="a b" "one\\ntwo\\x1b\[2J"\n$`, r.events.String())
}

func TestAStrayFileInADirectoryIsANote(t *testing.T) {
	dir := t.TempDir()
	write := func(name, text string) {
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	write("channel.yaml", channel("name: c"))
	write("values\u202e.yaml", "replicas: 3")
	r := start(t, "", "-f", dir)
	require.NoError(t, r.stop())
	assert.Regexp(t, `(?s:Notes:.*)values\\u202e.yaml:1 +is no manifest`, r.messages.String())

	write("broken\x1b.yaml", "spec: {}")
	assert.EqualError(t, launch(t, "", "-f", dir).stop(), dir+`/broken\x1b.yaml:1: kind: is required`)
}

func TestBrokenSettingsAreLeftOutOnce(t *testing.T) {
	r := start(t, channel("name: c")+
		"---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: config-imc-event-dispatcher, namespace: millrace-system}, data: {MaxEventSize: large}}\n")
	assert.Equal(t, 1, strings.Count(r.messages.String(), "key MaxEventSize"))
}

func TestAnEntryWithOnlyAReplyAddressIsListedWithIt(t *testing.T) {
	r := start(t, "{apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, metadata: {name: c}, spec: {subscribers: [{replyUri: 'http://shop'}]}}",
		"--service", "shop=print")
	assert.Regexp(t, `inmemorychannel/c +-> service/shop\n`, r.messages.String())
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "1"))
	r.await(&r.events, `service/shop .* id=1 `)
}

func TestLongDataIsCutAndTheRestCounted(t *testing.T) {
	r := start(t, channel("name: c")+subscription("s", "c", "subscriber: {uri: http://shop}"), "--service", "shop=print")
	shown := strings.Repeat("a", 64<<10)
	require.Equal(t, http.StatusAccepted, r.post("inmemorychannel/c", shown+"bcd", "Content-Type", "text/plain",
		"Ce-Specversion", "1.0", "Ce-Id", "1", "Ce-Source", "/test", "Ce-Type", "note"))
	assert.True(t, strings.HasSuffix(r.events.String(), ` "`+shown+"\" and 3 bytes more\n"))
}

func TestAPartitionedSubscriptionGetsEveryEvent(t *testing.T) {
	shop, got := newSubscriber(t, func(*http.Request) int { return http.StatusOK })
	divided := strings.Replace(subscription("s", "c", "subscriber: {uri: "+shop+"}"), "name: s", `name: s, annotations: {millrace.dev/partitions: "3"}`, 1)
	r := start(t, channel(durable)+divided)
	for _, id := range []string{"first", "second", "third"} {
		require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", id))
		r.await(got, id)
	}
}
