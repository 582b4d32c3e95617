package channelcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	messagingclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/messaging/v1"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func (f *fixture) channels() messagingclient.ChannelInterface {
	return f.Millrace.MessagingV1().Channels("ns")
}

func (f *fixture) createChannel(manifest string) {
	f.T.Helper()
	Create(f.T, f.channels(), Parse[messagingv1.Channel](f.T, manifest))
	f.Settle()
}

func (f *fixture) channelReady() string {
	f.T.Helper()
	return Describe(Get(f.T, f.channels(), "c").Status.Status, "Ready")
}

func (f *fixture) setDefaults(text string) {
	Create(f.T, f.Kube.CoreV1().ConfigMaps("system"), &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Name: "default-ch-webhook"}, Data: map[string]string{"default-ch-config": text},
	})
	f.Settle()
}

func TestAChannelWithoutATemplateIsBackedByAnInMemoryChannel(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel(`{metadata: {name: c, labels: {a: b}, annotations: {a: b}}, spec: {delivery: {deadLetterSink: {uri: "http://dead"}}}}`)
		channel, backing := Get(t, f.channels(), "c"), Get(t, f.imcs, "c")

		assert.Equal(t, isTrue, f.channelReady())
		assert.Equal(t, "InMemoryChannel", channel.Spec.ChannelTemplate.Kind)
		assert.Equal(t, &duckv1.Reference{APIVersion: "messaging.knative.dev/v1", Kind: "InMemoryChannel", Namespace: "ns", Name: "c"}, channel.Status.Channel)
		assert.Equal(t, backing.Status.Address, channel.Status.Address)
		assert.Equal(t, "http://dead", channel.Status.DeadLetterSinkURI)
		assert.True(t, metav1.IsControlledBy(backing, channel))
		assert.Empty(t, backing.Labels)
		assert.NotContains(t, backing.Annotations, "a")
	})
}

func TestEditsOfDeliveryScopeAndModeReachTheBackingChannel(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel(`{metadata: {name: c, annotations: {messaging.knative.dev/async-handler: "true"}}, spec: {delivery: {retry: 1, timeout: PT1S}}}`)
		Edit(t, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) {
			imc.Spec.Subscribers = []duckv1.SubscriberSpec{{UID: "s", SubscriberURI: "http://s"}}
		})
		f.Settle()
		Edit(t, f.channels(), "c", func(c *messagingv1.Channel) {
			c.Spec.Delivery = &duckv1.DeliverySpec{Retry: new(int32(2))}
			c.Annotations = map[string]string{messagingv1.ScopeAnnotation: "namespace"}
		})
		f.Settle()

		backing := Get(t, f.imcs, "c")
		assert.Equal(t, &duckv1.DeliverySpec{Retry: new(int32(2))}, backing.Spec.Delivery)
		assert.Equal(t, map[string]string{messagingv1.ScopeAnnotation: "namespace", "messaging.knative.dev/subscribable": "v1"}, backing.Annotations)
		assert.Len(t, backing.Spec.Subscribers, 1)
		assert.Contains(t, f.channelReady(), "False DispatcherDeploymentFalse", "it mirrors the backing channel")
	})
}

func TestADeletedBackingChannelComesBackWithItsSubscribers(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.createChannel(`metadata: {name: c}`)
		s := Create(t, f.Millrace.MessagingV1().Subscriptions("ns"), Parse[messagingv1.Subscription](t,
			`{metadata: {name: s}, spec: {channel: {apiVersion: messaging.knative.dev/v1, kind: Channel, name: c}, subscriber: {uri: "http://s"}}}`))
		entries := []duckv1.SubscriberSpec{{Name: "s", UID: s.UID, Generation: 1, SubscriberURI: "http://s"}}
		Edit(t, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) { imc.Spec.Subscribers = entries })
		f.Settle()

		Delete(t, f.imcs, "c")
		f.Settle()
		assert.Equal(t, entries, Get(t, f.imcs, "c").Spec.Subscribers)
	})
}

func TestABackingChannelThatIsNotOursIsReportedAndLeftAlone(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.create(`metadata: {name: c}`)
		before := Get(t, f.imcs, "c")
		f.createChannel(`{metadata: {name: c}, spec: {delivery: {retry: 1}}}`)

		assert.Contains(t, f.channelReady(), "False ChannelFailure: InMemoryChannel ns/c exists and belongs to someone else")
		assert.Nil(t, Get(t, f.channels(), "c").Status.Address)
		assert.Equal(t, before, Get(t, f.imcs, "c"))
	})
}

func TestTheNamespacesDefaultTemplateWinsAndMayBeAnotherKind(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.setDefaults("\ufeffclusterDefault: {apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel}\r\n" +
			"namespaceDefaults:\r\n  ns: {apiVersion: example.com/v1, kind: Topic, spec: {partitions: 3}}\r\n")
		f.createChannel(`{metadata: {name: c}, spec: {delivery: {retry: 1}}}`)

		topics := f.Foreign("topics", "ns")
		assert.Equal(t, map[string]any{"partitions": int64(3), "delivery": map[string]any{"retry": int64(1)}}, Get(t, topics, "c").Object["spec"])
		assert.Contains(t, f.channelReady(), "Unknown BackingChannelUnknown")

		EditStatus(t, topics, "c", func(topic *unstructured.Unstructured) {
			topic.Object["status"] = *Parse[map[string]any](t, `{address: {url: "http://topic"}, conditions: [{type: Ready, status: "True"}]}`)
		})
		f.Settle()
		assert.Equal(t, isTrue, f.channelReady())
		assert.Equal(t, "http://topic", Get(t, f.channels(), "c").Status.Address.URL)

		Delete(t, f.Kube.CoreV1().ConfigMaps("system"), "default-ch-webhook")
		f.Settle()
		Edit(t, f.channels(), "c", func(c *messagingv1.Channel) { c.Spec.ChannelTemplate = nil })
		f.Settle()
		assert.Equal(t, "Topic", Get(t, f.channels(), "c").Spec.ChannelTemplate.Kind, "a replaced manifest keeps its backing channel")
	})
}

func TestAMisspeltDefaultTemplateIsReportedAndNotGuessedAt(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.setDefaults("clusterDefualt: {apiVersion: example.com/v1, kind: Topic}")
		f.createChannel(`metadata: {name: c}`)
		assert.Regexp(t, `False ChannelFailure: .*default-ch-webhook.*unknown field "clusterDefualt"`, f.channelReady())
		assert.False(t, Exists(t, f.imcs, "c"))
	})
}

func TestAChannelThatMustNotBeServedCreatesNothing(t *testing.T) {
	for want, spec := range map[string]string{
		"lacks the label messaging.knative.dev/subscribable": `channelTemplate: {apiVersion: example.com/v1, kind: Widget}`,
		"no CRD defines the kind RoleBinding":                `channelTemplate: {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding}`,
		"a Channel cannot back a Channel":                    `channelTemplate: {apiVersion: messaging.knative.dev/v1, kind: Channel}`,
		"is not served as example.com/v9":                    `channelTemplate: {apiVersion: example.com/v9, kind: Topic}`,
		`spec.delivery.backoffDelay is "3s"`:                 `delivery: {backoffDelay: 3s}`,
		"must be the Channel's own":                          `delivery: {deadLetterSink: {ref: {apiVersion: v1, kind: Service, name: s, namespace: other}}}`,
		"spec.subscribers must be empty":                     `subscribers: [{subscriberUri: "http://s"}]`,
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.Requests()
			f.createChannel(`{metadata: {name: c}, spec: {` + spec + `}}`)
			for _, write := range f.Writes() {
				require.Contains(t, write, " channels")
			}
			assert.Contains(t, f.channelReady(), want)
		})
	}
}
