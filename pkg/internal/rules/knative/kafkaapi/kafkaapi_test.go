package kafkaapi

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/yaml"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	eventingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1alpha1"
	sourcesv1beta1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1beta1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/test/certificates"
)

func parse[T any](t *testing.T, format string, args ...any) *T {
	t.Helper()
	object := new(T)
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, format, args...), object))
	return object
}

// secretOf returns the Secret "auth", with keys and values as pairs.
func secretOf(pairs ...string) Secrets {
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "auth", ResourceVersion: "7"}, Data: map[string][]byte{}}
	for i := 0; i < len(pairs); i += 2 {
		secret.Data[pairs[i]] = []byte(pairs[i+1])
	}
	return func(name string) (*corev1.Secret, error) {
		if name != "auth" {
			return nil, errors.New("no such Secret")
		}
		return secret, nil
	}
}

func describe(c routes.KafkaConnection) (text string) {
	if c.TLS != nil {
		text += fmt.Sprintf("tls ca=%t client=%t ", c.TLS.CACertSecret != nil, c.TLS.ClientCertSecret != nil)
	}
	if c.SASL != nil {
		text += c.SASL.Mechanism + " " + c.Keys["auth/"+c.SASL.UserSecret.Key] + " "
	}
	return fmt.Sprint(text, "keys=", len(c.Keys))
}

func TestBothFormatsOfASecretAreReadAndOnlyWhatIsUsedIsCopied(t *testing.T) {
	set := certificates.New(t, "127.0.0.1")
	for want, pairs := range map[string][]string{
		"keys=0":                           {"protocol", "PLAINTEXT", "password", "sesame"},
		"PLAIN ann keys=2":                 {"protocol", "SASL_PLAINTEXT\n", "user", "ann", "password", "sesame", "other", "x"},
		"tls ca=true client=true keys=3":   {"protocol", "SSL", "ca.crt", set.CA, "user.crt", set.Certificate, "user.key", set.Key},
		"tls ca=false client=false keys=0": {"protocol", "SSL", "user.skip", "true", "user.crt", "unused"},

		"tls ca=true client=false SCRAM-SHA-512 ann keys=3":  {"protocol", "SASL_SSL", "sasl.mechanism", "SCRAM-SHA-512", "ca.crt", set.CA, "user", "ann", "password", "sesame"},
		"tls ca=false client=false SCRAM-SHA-256 bob keys=2": {"tls.enabled", "true", "saslType", "SCRAM-SHA-256", "username", "bob", "password", "sesame"},

		"the key protocol of secret/auth must be":                   {"protocol", "sesame"},
		`secret/auth has no value for the key "user"`:               {"protocol", "SASL_SSL", "password", "sesame"},
		`the key "ca.crt" of secret/auth holds no PEM`:              {"ca.crt", "sesame"},
		"the client's certificate and key in secret/auth are not a": {"protocol", "SSL", "user.crt", set.Certificate},
		`the key "sasl.mechanism" of secret/auth must be PLAIN`:     {"protocol", "SASL_SSL", "sasl.mechanism", "OAUTHBEARER"},
	} {
		connection, err := secretConnection("kafka:9092", "auth", secretOf(pairs...))
		if err != nil {
			require.ErrorContains(t, err, want)
			assert.NotContains(t, err.Error(), "sesame")
		} else {
			assert.Equal(t, want, describe(connection))
		}
	}
}

const (
	brokerText = `{metadata: {namespace: shop, name: b, uid: u, annotations: {%s}}, spec: {config: {kind: ConfigMap, name: c, namespace: %q}}, status: {annotations: {%s}}}`
	configText = `{metadata: {namespace: %s, name: c, annotations: {millrace.dev/external-topics: "lent, shop.*"}}, data: {%s}}`
	usualData  = `bootstrap.servers: "PLAINTEXT://a:1, b:2", default.topic.partitions: "10", default.topic.replication.factor: "3"`
	withSecret = usualData + ", auth.secret.ref.name: auth"
	external   = ExternalTopicAnnotation + ": "
)

func TestABrokersTopicIsKnativesAndIsItsOwnOnlyUnderTheDefaultName(t *testing.T) {
	for name, c := range map[string]struct{ annotations, namespace, status, data, want string }{
		"by default":             {"", "shop", "", usualData, "knative-broker-shop-b owned=true partitions=10 in shop"},
		"as recorded":            {"", "shop", "default.topic: templated", usualData, "templated owned=false partitions=10 in shop"},
		"retained":               {"millrace.dev/deletion-policy: Retain", "shop", "", usualData, "knative-broker-shop-b owned=false partitions=10 in shop"},
		"external":               {external + "knative-broker-shop-b", "shop", "", "bootstrap.servers: a:1", "knative-broker-shop-b owned=false partitions=0 in shop"},
		"with Knative's Secret":  {"", "knative-eventing", "", withSecret, "knative-broker-shop-b owned=true partitions=10 in knative-eventing"},
		"lent":                   {external + "shop.orders", "knative-eventing", "", withSecret, "shop.orders owned=false partitions=0 in knative-eventing"},
		"served by Knative":      {external + "old", "knative-eventing", "default.topic: old", withSecret, "old owned=false partitions=0 in knative-eventing"},
		"not lent":               {external + "knative-broker-bank-b", "knative-eventing", "", withSecret, "does not lend its Secret for the external topic"},
		"a neighbour's servers":  {"", "bank", "", usualData, "knative-broker-shop-b owned=true partitions=10 in shop"},
		"a neighbour's Secret":   {"", "bank", "", withSecret, "configmap bank/c: it names a Secret, which is never copied"},
		"without a count":        {"", "shop", "", "bootstrap.servers: a:1", `data.default.topic.partitions: is ""; it must be a number`},
		"without a port":         {external + "t", "shop", "", "bootstrap.servers: a", `data.bootstrap.servers: has "a"`},
		"with an unusable topic": {external + "a/b", "shop", "", usualData, `external.topic: is "a/b"`},
	} {
		broker := parse[eventingv1.Broker](t, brokerText, c.annotations, c.namespace, c.status)
		route, err := BrokerRoute(broker, parse[corev1.ConfigMap](t, configText, c.namespace, c.data), secretOf("protocol", "SSL"))
		if err != nil {
			require.ErrorContains(t, err, c.want, name)
			continue
		}
		assert.Equal(t, c.want, fmt.Sprintf("%s owned=%t partitions=%d in %s", route.Topic.Name, route.Topic.Owned, route.Topic.Partitions, DispatcherOf(broker)), name)
		assert.Contains(t, []string{"a:1", "a:1,b:2"}, route.Connection.Servers, name)
	}
	assert.Equal(t, []types.NamespacedName{{Namespace: "a", Name: "b-c"}, {Namespace: "a-b", Name: "c"}}, Namesakes("knative-broker-a-b-c"))
	assert.Empty(t, Namesakes("a-b"))
}

func TestAnEditThatLeavesOutClassAndConfigMovesNoBroker(t *testing.T) {
	broker := parse[eventingv1.Broker](t, `{metadata: {namespace: shop}, status: {annotations: {%s: Kafka, %s: shop/own}}}`, classAnnotation, ConfigRecord)
	assert.True(t, IsBroker(broker))
	assert.Equal(t, "shop/own", ConfigOf(broker).String())
	assert.Equal(t, "shop", DispatcherOf(broker))
}

func TestNoBrokerGetsTheTopicWithAnothersFailedEvents(t *testing.T) {
	assert.ErrorContains(t, CheckBroker(parse[eventingv1.Broker](t, `metadata: {namespace: a, name: b-c.millrace-aside}`)).Err(), "metadata.name: ends in")
}

func TestATriggerKeepsItsRecordedGroupAndWaitsUnderAnUnknownOrder(t *testing.T) {
	reader := func(order, status string) routes.KafkaReader {
		trigger := parse[eventingv1.Trigger](t, `{metadata: {namespace: shop, name: t, annotations: {%s: %q}}, status: {annotations: {%s}}}`, OrderAnnotation, order, status)
		return TriggerReader(trigger, routes.Subscription{Entry: &duckv1.SubscriberSpec{}})
	}
	assert.Equal(t, "knative-trigger-shop-t", reader("", "").Group)
	assert.Equal(t, "its-uid", reader("", "group.id: its-uid").Group)
	assert.False(t, reader("", "").Ordered)
	assert.True(t, reader("Ordered", "").Ordered)
	assert.NotNil(t, reader("unordered", "").Entry)
	assert.Nil(t, reader("sorted", "").Entry)
}

func TestASourceHasKnativesDefaultsAndOwnsOnlyAGeneratedGroup(t *testing.T) {
	route := func(labels, spec string) (routes.Kafka, error) {
		source := parse[sourcesv1beta1.KafkaSource](t, `{metadata: {uid: u, labels: {%s}}, spec: {bootstrapServers: [a:1], sink: {uri: "http://sink"}, %s}}`, labels, spec)
		return SourceRoute(source, duckv1.Address{URL: "http://sink"}, duckv1.Address{}, secretOf("u", "ann", "p", "sesame"))
	}
	const login = `user: {secretKeyRef: {name: auth, key: u}}, password: {secretKeyRef: {name: auth, key: p}}`
	plain, err := route("", `topics: ["b, a", a]`)
	require.NoError(t, err)
	plain.Readers[0].Entry = nil
	assert.Equal(t, routes.KafkaReader{
		Subscription: routes.Subscription{ID: "u", Ordered: true}, Topics: []string{"a", "b"}, Owned: true,
		Group: "knative-kafka-source-u", Aside: "knative-kafka-source-u.millrace-aside",
	}, plain.Readers[0])

	full, err := route("", `topics: [a], consumerGroup: my group, consumers: 0, initialOffset: earliest, ordering: unordered, net: {sasl: {enable: true, `+login+`}}`)
	require.NoError(t, err)
	r := full.Readers[0]
	assert.Equal(t, []bool{false, true, true, false}, []bool{r.Owned, r.Paused, r.Earliest, r.Ordered})
	assert.Regexp(t, `^my-group-[0-9a-f]{16}\.millrace-aside$`, r.Aside)
	assert.Equal(t, "PLAIN ann keys=2", describe(full.Connection))

	for spec, want := range map[string]string{
		`topics: []`:                               "spec.topics: is required",
		`topics: [a, ""]`:                          "spec.topics[1]: ",
		`topics: [a], consumers: -1`:               "spec.consumers: is -1",
		`topics: [a], ordering: any`:               "spec.ordering: ",
		`topics: [a], delivery: {retry: -1}`:       "spec.delivery.retry",
		`topics: [a], net: {sasl: {enable: true}}`: "spec.net.sasl.user.secretKeyRef: is required",

		`topics: [a], net: {tls: {enable: true, caCert: {secretKeyRef: {name: other, key: ca}}}}`: "spec.net: no such Secret",
	} {
		_, err := route("", spec)
		require.ErrorContains(t, err, want)
	}
	_, err = route(KeyTypeLabel+": long", "topics: [a]")
	require.ErrorContains(t, err, "must be one of string, int, float, byte-array")
}

func TestWhatHasNoEffectIsNamed(t *testing.T) {
	trigger := parse[eventingv1.Trigger](t, `metadata: {annotations: {autoscaling.eventing.knative.dev/max-scale: "3", millrace.dev/partitions: "2"}}`)
	assert.Len(t, CheckTrigger(trigger).Warnings, 2)
	assert.Equal(t, "data.default.topic.partition: is not known, and has no effect",
		CheckConfig(parse[corev1.ConfigMap](t, `data: {bootstrap.servers: "a:1", default.topic.partition: "3"}`)).Warning())
}

func TestASinkCreatesItsTopicOnlyWithBothCountsAndNeverOwnsIt(t *testing.T) {
	sink := func(spec string) *eventingv1alpha1.KafkaSink {
		return parse[eventingv1alpha1.KafkaSink](t, `spec: {topic: t, bootstrapServers: [a:1], %s}`, spec)
	}
	route, err := SinkRoute(sink("numPartitions: 2, replicationFactor: 1, contentMode: structured"), nil)
	require.NoError(t, err)
	assert.Equal(t, routes.KafkaTopic{Name: "t", Partitions: 2, Replicas: 1, Structured: true}, *route.Topic)
	assert.Contains(t, CheckSink(sink("numPartitions: 2")).Warning(), "spec.numPartitions: has no effect")
	require.ErrorContains(t, CheckSink(sink("auth: {secret: {ref: {}}}")).Err(), "spec.auth.secret.ref.name: is required")
}

// Objects come and go, reads fail and routes get lost. A pod carries out whatever is discarded.
func TestThePlanDiscardsOnlyWhatIsGoneAndThenForgetsIt(t *testing.T) {
	discards := 0
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		var document []routes.Kafka
		exists, report := map[string]bool{}, podstatus.Routes{Kafka: map[string]podstatus.Kafka{}}
		ids := []string{"own", "own-1", "own-2", "external", "external-1"}
		for step := range 40 {
			if id := ids[random.IntN(len(ids))]; step < 35 {
				exists[id] = !exists[id]
			} else {
				clear(exists)
			}
			if random.IntN(10) == 0 {
				document = nil
			}
			in := Inputs{
				Past: document, Reports: []podstatus.Routes{report}, IsInUse: func(routes.Kafka) bool { return false },
				TriggerID: func(_, name string) string { return map[bool]string{true: name}[exists[name]] },
			}
			in.Objects = randomObjects(random, ids, exists)
			document, report = Plan(in), podstatus.Routes{Kafka: map[string]podstatus.Kafka{}}
			for _, route := range document {
				require.Equal(t, !exists[route.ID], route.Discarded, "seed %d, step %d: %s", seed, step, route.ID)
				report.Kafka[route.ID] = podstatus.Kafka{Removed: route.Discarded}
				for _, reader := range route.Readers {
					require.Equal(t, !exists[reader.ID], reader.Discarded, "seed %d, step %d: %s", seed, step, reader.ID)
					report.Kafka[reader.ID] = podstatus.Kafka{Removed: reader.Discarded}
					discards += map[bool]int{true: 1}[reader.Discarded]
				}
			}
		}
		require.Empty(t, document, "seed %d", seed)
	}
	assert.Positive(t, discards)
}

// randomObjects returns the Brokers that exist. A route or a Trigger is sometimes missing, as when it is not valid.
func randomObjects(random *rand.Rand, ids []string, exists map[string]bool) (objects []Object) {
	for _, id := range []string{"own", "external"} {
		object := Object{ID: id}
		if random.IntN(4) > 0 {
			object.Route = &routes.Kafka{Key: routes.Key{Kind: routes.BrokerKind}, ID: id, Topic: &routes.KafkaTopic{Name: id, Owned: id == "own"}}
			for _, trigger := range ids {
				if strings.HasPrefix(trigger, id+"-") && exists[trigger] && random.IntN(4) > 0 {
					object.Triggers = append(object.Triggers, routes.KafkaReader{Subscription: routes.Subscription{ID: trigger, Name: trigger}, Owned: true})
				}
			}
		}
		if exists[id] {
			objects = append(objects, object)
		}
	}
	return objects
}
