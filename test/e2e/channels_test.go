//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

func newSubscription(name, channel, subscriber string) *messagingv1.Subscription {
	return &messagingv1.Subscription{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: messagingv1.SubscriptionSpec{
		Channel:    duckv1.Reference{APIVersion: "messaging.knative.dev/v1", Kind: "InMemoryChannel", Name: channel},
		Subscriber: &duckv1.Destination{URI: subscriber},
	}}
}

// subscribeAndWatch returns the moment that the watch shows the Subscription as Ready.
func (s space) subscribeAndWatch(name, channel, subscriber string) {
	s.t.Helper()
	client := millrace.MessagingV1().Subscriptions(s.name)
	created, err := client.Create(s.t.Context(), newSubscription(name, channel, subscriber), metav1.CreateOptions{})
	require.NoError(s.t, err)
	events, err := client.Watch(s.t.Context(), metav1.ListOptions{
		FieldSelector: "metadata.name=" + name, ResourceVersion: created.ResourceVersion, TimeoutSeconds: new(int64(patience.Seconds())),
	})
	require.NoError(s.t, err)
	defer events.Stop()
	for event := range events.ResultChan() {
		if got, ok := event.Object.(*messagingv1.Subscription); ok && got.Status.Condition("Ready").IsTrue() {
			return
		}
	}
	s.t.Fatalf("%s did not become Ready", name)
}

func (s space) addressOf(channel string) string {
	return "http://" + channel + "-kn-channel." + s.name + ".svc.cluster.local"
}

func TestAnEventSentTheMomentASubscriptionIsReadyIsDelivered(t *testing.T) {
	check := func(t *testing.T, s space, name string) {
		t.Helper()
		subscriber := newSink(t, nil)
		s.subscribeAndWatch(name, name, subscriber.URL)
		require.Equal(t, accepted, send(t, s.addressOf(name), "1"))
		require.Equal(t, 1, subscriber.count("1"))
	}
	t.Run("on two replicas, without an event about it", func(t *testing.T) {
		s := newSpace(t)
		configure(t, `{"dispatcher": {"replicas": 2}}`)
		awaitDispatcher(t, 2)
		for i := range 30 {
			name := fmt.Sprint("c", i)
			_, err := millrace.MessagingV1().InMemoryChannels(s.name).Create(t.Context(),
				&messagingv1.InMemoryChannel{ObjectMeta: metav1.ObjectMeta{Name: name}}, metav1.CreateOptions{})
			require.NoError(t, err)
			check(t, s, name)
		}
		assert.Empty(t, s.kubectl("get", "events", "-oname"))
	})
	t.Run("on a dispatcher that has only just started", func(t *testing.T) {
		for range 3 {
			s := newSpace(t)
			s.scopedChannel("c")
			check(t, s, "c")
		}
	})
}

func TestTheSchemaRefusesWhatKnativesWebhookDoes(t *testing.T) {
	s := newSpace(t)
	const channel, subscriber = `channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: c}`, `subscriber: {uri: "http://s.invalid"}`
	const both, template = channel + ", " + subscriber, `channelTemplate: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel`
	manifest := func(kind, spec string) string {
		return fmt.Sprintf(`{apiVersion: messaging.knative.dev/v1, kind: %s, metadata: {name: x}, spec: {%s}}`, kind, spec)
	}
	refused := func(kind, spec, want string) {
		t.Helper()
		out, err := s.try(asYAML(manifest(kind, spec)), "apply", "-f-")
		require.Error(t, err, spec)
		assert.Contains(t, out, want)
	}
	for _, tc := range [][3]string{
		{"InMemoryChannel", `delivery: {backoffDelay: 3s}`, "must be an ISO 8601 duration"},
		{"Channel", `delivery: {backoffDelay: 3s}`, "must be an ISO 8601 duration"},
		{"Subscription", both + `, delivery: {backoffDelay: 3s}`, "must be an ISO 8601 duration"},
		{"Subscription", both + `, delivery: {timeout: PT0S}`, "must be longer than zero"},
		{"Subscription", both + `, delivery: {retry: -1}`, "spec.delivery.retry"},
		{"Subscription", both + `, delivery: {format: xml}`, "spec.delivery.format"},
		{"Subscription", both + `, delivery: {retires: 3}`, `unknown field "spec.delivery.retires"`},
		{"Subscription", channel + `, subscriber: {}`, "ref or uri is required"},
		{"Subscription", channel + `, subscriber: {uri: /path}`, "needs a scheme and a host"},
		{"Subscription", channel + `, subscriber: {ref: {kind: Service, name: s}}`, "apiVersion is required"},
		{"Subscription", channel + `, subscriber: {ref: {apiVersion: v1, kind: Service, name: s}, uri: "http://x"}`, "must be relative"},
		{"Subscription", strings.Replace(both, "name: c", "name: c, namespace: other", 1), "remove namespace"},
		{"InMemoryChannel", `subscribers: [{uid: a}]`, "subscriberUri or replyUri is required"},
		{"Channel", `subscribers: [{subscriberUri: "http://s"}]`, "must be empty"},
	} {
		refused(tc[0], tc[1], tc[2])
	}

	s.apply("%s", manifest("Subscription", both+`, reply: {}, delivery: {deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: s}, uri: "path#f"}}`))
	refused("Subscription", strings.Replace(both, "name: c", "name: other", 1), "channel cannot be changed")
	s.apply("%s", manifest("InMemoryChannel", ""))
	refused("InMemoryChannel", `subscribers: [{subscriberUri: "http://s"}]`, "create a Subscription")
	s.apply("%s", manifest("Channel", template+`, spec: {delivery: {retry: 1}}}`))
	refused("Channel", template+`, spec: {delivery: {retry: 2}}}`, "channelTemplate cannot be changed")
}

func TestEventsFlowThroughAServiceOnAnotherPortAReplyAndAChannelWithADottedName(t *testing.T) {
	s, last := newSpace(t), newSink(t, nil)
	first := newSink(t, func(w http.ResponseWriter, r *http.Request) {
		for name, value := range map[string]string{"Specversion": "1.0", "Id": "re-" + r.Header.Get("Ce-Id"), "Source": "/first", "Type": "reply"} {
			w.Header().Set("Ce-"+name, value)
		}
	})
	target, err := url.Parse(first.URL)
	require.NoError(t, err)
	s.apply(`{apiVersion: v1, kind: Service, metadata: {name: first}, spec: {ports: [{port: 8080}]}}
---
{apiVersion: discovery.k8s.io/v1, kind: EndpointSlice, metadata: {name: first, labels: {kubernetes.io/service-name: first}},
 addressType: IPv4, ports: [{name: "", port: %s}], endpoints: [{addresses: [%s]}]}`, target.Port(), nodeAddress)

	s.channel("1.replies", last.URL)
	address := s.channel("c")
	s.subscribe("s", "c", `subscriber: {ref: {apiVersion: v1, kind: Service, name: first}}, delivery: {retry: 10, backoffDelay: PT0.1S},
		reply: {ref: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel, name: 1.replies}}`)
	s.awaitReady("sub/s")
	require.Equal(t, accepted, send(t, address, "1"))
	assert.Equal(t, 1, last.count("re-1"))
}

func TestAnotherProjectsChannelKindIsFoundThroughItsLabelledRole(t *testing.T) {
	s, subscriber := newSpace(t), newSink(t, nil)
	s.applyForTest(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition,
		metadata: {name: topics.example.com, labels: {messaging.knative.dev/subscribable: "true"}},
		spec: {group: example.com, scope: Namespaced, names: {kind: Topic, plural: topics}, versions: [{name: v1, served: true, storage: true,
			subresources: {status: {}}, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]}}`)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Channel, metadata: {name: front},
		spec: {channelTemplate: {apiVersion: example.com/v1, kind: Topic, spec: {partitions: 3}}}}`)
	s.awaitCondition("channel/front", "Ready", "False ChannelFailure: the operator may not list and watch topics.example.com")

	s.applyForTest(`{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: topics, labels: {duck.knative.dev/channelable: "true"}},
		rules: [{apiGroups: [example.com], resources: [topics], verbs: [get, list, watch, create, patch]}]}`)
	s.apply(`{apiVersion: messaging.knative.dev/v1, kind: Subscription, metadata: {name: out},
		spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: front}, subscriber: {uri: "http://out.invalid"}}}`)
	eventually(t, "the entry", func() bool {
		return s.field("topic/front", ".spec.subscribers[*].subscriberUri") == "http://out.invalid"
	})
	assert.Equal(t, "3", s.field("topic/front", ".spec.partitions"))

	// The test plays the kind's own controller.
	s.kubectl("patch", "topic/front", "--subresource=status", "--type=merge", "-p", fmt.Sprintf(`{"status": {"address": {"url": %q},
		"conditions": [{"type": "Ready", "status": "True"}], "subscribers": [{"uid": %q, "observedGeneration": 1, "ready": "True"}]}}`,
		subscriber.URL, s.field("sub/out", ".metadata.uid")))
	s.awaitReady("channel/front", "sub/out")

	address := s.channel("c")
	s.subscribe("in", "c", `subscriber: {ref: {apiVersion: example.com/v1, kind: Topic, name: front}}`)
	s.awaitReady("sub/in")
	require.Equal(t, accepted, send(t, address, "1"))
	assert.Equal(t, 1, subscriber.count("1"))

	s.kubectl("delete", "sub/out")
	assert.Empty(t, s.field("topic/front", ".spec.subscribers"))
}

func TestANamespaceDispatcherWorksUnderItsOwnRBACAndGoesWithItsChannelsOrItsNamespace(t *testing.T) {
	s, sys, subscriber := newSpace(t), systemSpace(t), newSink(t, nil)
	parts, binding := []string{"serviceaccount", "rolebinding", "service", "deployment"}, "rolebinding/imc-dispatcher-"+s.name
	s.scopedChannel("c")
	s.subscribeAndWatch("s", "c", subscriber.URL)
	require.Equal(t, accepted, send(t, s.addressOf("c"), "1"))
	assert.Equal(t, 1, subscriber.count("1"))
	assert.Equal(t, "404 Not Found", send(t, "http://imc-dispatcher."+system+".svc.cluster.local/"+s.name+"/c", "2"))
	assert.NotContains(t, s.kubectl("get", "deployment/imc-dispatcher", "-ojson"), "runAsUser")
	for _, denied := range [][]string{{"get", "secrets", "-n", system}, {"list", "inmemorychannels", "-A"}, {"get", "secrets"}} {
		out, _ := s.try("", append([]string{"auth", "can-i", "--as=system:serviceaccount:" + s.name + ":imc-dispatcher"}, denied...)...)
		assert.Equal(t, "no", out, denied)
	}
	eventually(t, "the events", func() bool { return strings.Contains(s.kubectl("get", "events"), "DispatcherDeploymentCreated") })

	s.kubectl("scale", "deployment/imc-dispatcher", "--replicas=0")
	sys.kubectl("delete", binding)
	eventually(t, "the repairs", func() bool {
		return s.field("deployment/imc-dispatcher", ".spec.replicas") == "1" && sys.exists(binding)
	})

	s.kubectl("annotate", "imc/c", "eventing.knative.dev/scope-")
	for _, part := range parts {
		s.awaitGone(part + "/imc-dispatcher")
	}
	sys.awaitGone(binding)
	s.awaitReady("imc/c", "sub/s")
	assert.Equal(t, accepted, send(t, s.addressOf("c"), "3"))

	s.scopedChannel("d")
	s.awaitReady("imc/d")
	s.kubectl("delete", "namespace", s.name)
	sys.awaitGone(binding)
}

func TestAfter100ConcurrentCreatesAndDeletesTheListEqualsTheLiveSubscriptions(t *testing.T) {
	s, subscriber := newSpace(t), newSink(t, nil)
	address, client := s.channel("c"), millrace.MessagingV1().Subscriptions(s.name)
	var clients sync.WaitGroup
	for i := range 100 {
		clients.Go(func() {
			created, err := client.Create(t.Context(), newSubscription(fmt.Sprint("s", i), "c", subscriber.URL), metav1.CreateOptions{})
			if assert.NoError(t, err) && i%2 == 0 {
				assert.NoError(t, client.Delete(t.Context(), created.Name, metav1.DeleteOptions{}))
			}
		})
	}
	clients.Wait()
	eventually(t, "50 Ready Subscriptions", func() bool {
		return s.field("sub", `.items[*].status.conditions[?(@.type=="Ready")].status`) == strings.TrimSpace(strings.Repeat("True ", 50)) &&
			len(strings.Fields(s.field("sub", ".items[*].metadata.uid"))) == 50 && len(strings.Fields(s.field("imc/c", ".status.subscribers[*].uid"))) == 50
	})
	assert.ElementsMatch(t, strings.Fields(s.field("sub", ".items[*].metadata.uid")), strings.Fields(s.field("imc/c", ".spec.subscribers[*].uid")))
	require.Equal(t, accepted, send(t, address, "1"))
	assert.Equal(t, 50, subscriber.count("1"))
}
