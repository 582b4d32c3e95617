package brokerapi

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
)

func parse[T any](t *testing.T, text string) *T {
	t.Helper()
	object := new(T)
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), object))
	return object
}

func withKey(key, value string) *corev1.ConfigMap {
	return &corev1.ConfigMap{Data: map[string]string{key: value}}
}

func summary(b *eventingv1.Broker) string {
	return fmt.Sprintf("%s %s/%s retry=%d bus=%s", ClassOf(b), b.Spec.Config.Namespace, b.Spec.Config.Name, *b.Spec.Delivery.Retry, BusOf(b))
}

const layered = `
clusterDefault:
  {eventBus: all, apiVersion: v1, kind: ConfigMap, name: cluster, namespace: shared, delivery: {retry: 1},
   brokerClasses: {Kafka: {apiVersion: v1, kind: ConfigMap, name: kafka, namespace: shared}}}
namespaceDefaults:
  own: {brokerClass: Other, apiVersion: v1, kind: ConfigMap, name: own, delivery: {retry: 2}}
  byclass: {brokerClass: Kafka, apiVersion: v1, kind: ConfigMap, name: inline, brokerClasses: {Kafka: {delivery: {retry: 3}}}}
  scratch: {eventBus: ""}`

func TestEachDefaultComesFromTheMostSpecificEntryThatHasIt(t *testing.T) {
	defaults, err := ReadDefaults(withKey(DefaultsKey, layered))
	require.NoError(t, err)
	for manifest, want := range map[string]string{
		`{metadata: {namespace: ns}}`:      "MTChannelBasedBroker shared/cluster retry=1 bus=all",
		`{metadata: {namespace: scratch}}`: "MTChannelBasedBroker shared/cluster retry=1 bus=",
		`{metadata: {namespace: own}}`:     "Other own/own retry=2 bus=",
		`{metadata: {namespace: byclass}}`: "Kafka byclass/inline retry=3 bus=",
		`{metadata: {namespace: own, annotations: {eventing.knative.dev/broker.class: Kafka}}}`:                         "Kafka shared/kafka retry=1 bus=",
		`{metadata: {namespace: ns, annotations: {millrace.dev/event-bus: ""}}}`:                                        "MTChannelBasedBroker shared/cluster retry=1 bus=",
		`{metadata: {namespace: ns}, spec: {config: {apiVersion: v1, kind: ConfigMap, name: c}, delivery: {retry: 0}}}`: "MTChannelBasedBroker ns/c retry=0 bus=all",
		`{metadata: {namespace: own}, status: {annotations: {knative.dev/channelKind: InMemoryChannel}}}`:               "MTChannelBasedBroker shared/cluster retry=1 bus=",
	} {
		b := parse[eventingv1.Broker](t, manifest)
		filled, err := defaults.Fill(b, nil)
		require.NoError(t, err)
		assert.Equal(t, want, summary(filled), manifest)
		assert.Equal(t, parse[eventingv1.Broker](t, manifest), b, "the argument stays as it was")

		again, err := defaults.Fill(filled, nil)
		require.NoError(t, err)
		assert.Equal(t, filled, again, manifest)
	}

	filled, err := defaults.Fill(&eventingv1.Broker{}, map[string]string{names.BusAnnotation: "mine"})
	require.NoError(t, err)
	assert.Equal(t, "mine", BusOf(filled))
}

func TestABrokerThatAnotherControllerServedIsNotGivenOurClass(t *testing.T) {
	_, err := Defaults{}.Fill(parse[eventingv1.Broker](t, `status: {address: {url: "http://theirs"}}`), nil)
	assert.ErrorContains(t, err, "another controller has served this Broker")
}

func TestFaultyDefaultsAreRefusedWithTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		`clusterDefault: {brokerClas: x}`:                                          `unknown field "brokerClas"`,
		`namespaceDefaults: {a: {name: x, apiVersion: v1}}`:                        "namespaceDefaults.a.kind: is required",
		`clusterDefault: {brokerClasses: {Kafka: {delivery: {backoffDelay: 3s}}}}`: "clusterDefault.brokerClasses.Kafka.delivery: backoffDelay",
	} {
		_, err := ReadDefaults(withKey(DefaultsKey, text))
		require.ErrorContains(t, err, want)
	}
	_, err := ReadDefaults(withKey("other", ""))
	assert.ErrorContains(t, err, "the key default-br-config is missing")
}

func TestAConfigInAnotherNamespaceCanBeForbiddenButForTheDefaultOne(t *testing.T) {
	defaults, err := ReadDefaults(withKey(DefaultsKey, `namespaceDefaults: {strict: {disallowDifferentNamespaceConfig: true}}`))
	require.NoError(t, err)
	refuses := func(namespace, config string) bool {
		return defaults.CheckConfigNamespace(parse[eventingv1.Broker](t, `{metadata: {namespace: `+namespace+`}, spec: {config: {`+config+`}}}`)) != nil
	}
	assert.True(t, refuses("strict", "namespace: other, name: c"))
	assert.False(t, refuses("strict", "name: c"))
	assert.False(t, refuses("strict", "namespace: knative-eventing, name: config-br-default-channel"))
	assert.False(t, refuses("loose", "namespace: other, name: c"))
}

func TestOnlyAPlainInMemoryTemplateIsServedFromMemoryUnasked(t *testing.T) {
	const inMemory = "apiVersion: messaging.knative.dev/v1, kind: InMemoryChannel"
	b, err := Defaults{}.Fill(parse[eventingv1.Broker](t, `spec: {config: {apiVersion: v1, kind: ConfigMap, name: c}}`), nil)
	require.NoError(t, err)
	require.NoError(t, CheckConfig(b, withKey(templateKey, "{"+inMemory+"}")))
	require.NoError(t, CheckConfig(b, withKey(formerTemplateKey, "{"+inMemory+"}")))
	for want, configMap := range map[string]*corev1.ConfigMap{
		"does not exist":          nil,
		"has no channel template": withKey(templateKey, "hunter2: ["),
		"asks for a KafkaChannel": withKey(templateKey, "{apiVersion: messaging.knative.dev/v1beta1, kind: KafkaChannel, spec: {numPartitions: 3}}"),
		"asks for a durable":      withKey(templateKey, "{"+inMemory+", metadata: {annotations: {millrace.dev/event-bus: x}}}"),
	} {
		err := CheckConfig(b, configMap)
		require.ErrorContains(t, err, want)
		assert.NotContains(t, err.Error(), "hunter2")
	}

	b.Status.Annotations = map[string]string{"knative.dev/channelAPIVersion": "messaging.knative.dev/v1", "knative.dev/channelKind": "InMemoryChannel"}
	require.NoError(t, CheckFormerChannel(b, func(string) bool { return false }))
	require.ErrorContains(t, CheckFormerChannel(b, func(string) bool { return true }), "may store events")

	b.Annotations[names.BusAnnotation] = ""
	assert.NoError(t, errors.Join(CheckConfig(b, nil), CheckFormerChannel(b, func(string) bool { return true })))
}

func describe(findings *check.Findings) string {
	return strings.Join(check.Texts(append(append(findings.Invalid, findings.Unsupported...), findings.Warnings...)), "\n")
}

func TestFindingsNameTheirField(t *testing.T) {
	for manifest, want := range map[string]string{
		`metadata: {annotations: {eventing.knative.dev/broker.class: Other}}`:    "broker.class: not supported",
		`metadata: {annotations: {eventing.knative.dev/scope: world}}`:           "set it to cluster or namespace",
		`metadata: {annotations: {millrace.dev/max-age: 1h}}`:                    "has no effect without millrace.dev/event-bus",
		`metadata: {annotations: {messaging.knative.dev/async-handler: "true"}}`: "has no effect on a Broker",
		`spec: {config: {apiVersion: v1, kind: Secret, name: s}}`:                "spec.config: must name a ConfigMap",
		`spec: {delivery: {timeout: 3s}}`:                                        "spec.delivery.timeout: ",
	} {
		assert.Contains(t, describe(CheckBroker(parse[eventingv1.Broker](t, manifest))), want)
	}
	const to = `subscriber: {uri: "http://a"}`
	assert.Empty(t, describe(CheckTrigger(parse[eventingv1.Trigger](t, `spec: {broker: b, `+to+`}`))))
	for manifest, want := range map[string]string{
		`spec: {` + to + `}`: "spec.broker: is required",
		`spec: {broker: b}`:  "spec.subscriber: is required",
		`spec: {brokerRef: {kind: Broker, name: b}, ` + to + `}`:                                   "spec.brokerRef: not supported",
		`spec: {broker: b, filters: [{}, {all: [{exact: {type: ""}}]}], ` + to + `}`:               "spec.filters[1].all[0].exact.type",
		`spec: {broker: b, delivery: {deadLetterSink: {uri: "ftp://a"}}, ` + to + `}`:              "spec.delivery.deadLetterSink: ",
		`{metadata: {annotations: {knative.dev/dependency: "{}"}}, spec: {broker: b, ` + to + `}}`: "annotation knative.dev/dependency",
	} {
		assert.Contains(t, describe(CheckTrigger(parse[eventingv1.Trigger](t, manifest))), want)
	}
}

func resolved(t *testing.T, spec string) Resolved {
	t.Helper()
	trigger := parse[eventingv1.Trigger](t, `{metadata: {namespace: ns}, spec: {broker: b, `+spec+`}}`)
	anywhere := func(duckv1.Reference, bool) (duckv1.Address, error) { return duckv1.Address{URL: "http://any"}, nil }
	return ResolveTrigger(anywhere, trigger, CheckFilter(trigger), nil)
}

func TestATriggerToItsOwnBrokerIsRefusedInEverySpelling(t *testing.T) {
	for subscriber, loops := range map[string]bool{
		`ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: b}`:                   true,
		`uri: "http://b-kn-broker.ns.svc.cluster.local"`:                                      true,
		`uri: "http://broker-ingress.knative-eventing.svc/ns/b"`:                              true,
		`ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: b, namespace: other}`: false,
		`uri: "http://b-kn-broker.other"`:                                                     false,
		`uri: "http://broker-ingress.knative-eventing.svc/ns/c"`:                              false,
	} {
		assert.Equal(t, loops, resolved(t, "subscriber: {"+subscriber+"}").Route.Entry == nil, subscriber)
	}
}

func TestAnInvalidFilterReachesTheRouteAsASmallOneThatMatchesNothing(t *testing.T) {
	r := resolved(t, `subscriber: {uri: "http://a"}, filters: [{cesql: "`+strings.Repeat("x", 1<<20)+`"}]`)
	require.Error(t, r.FilterErr)
	assert.Nil(t, r.Route.Entry)
	assert.Less(t, len(r.Route.Filter.Filters[0].Raw), 100)
	filter, err := eventfilter.Compile(r.Route.Filter.Attributes, r.Route.Filter.Filters)
	require.Error(t, err)
	assert.False(t, filter.Matches(eventfilter.List{{Name: "type", Value: "a"}}))
}

func TestASugarSelectorIsOffWhenEmptyAndSelectsAllWithBraces(t *testing.T) {
	sugar, err := ReadSugar(&corev1.ConfigMap{Data: map[string]string{"namespace-selector": "", "trigger-selector": "{}"}})
	require.NoError(t, err)
	assert.Nil(t, sugar.Namespaces)
	assert.True(t, sugar.Triggers.Matches(labels.Set{}))
	_, err = ReadSugar(withKey("trigger-selector", "matchLabel: {a: b}"))
	assert.ErrorContains(t, err, "the key trigger-selector must be a label selector")
}
