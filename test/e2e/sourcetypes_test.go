//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	mqtt "github.com/eclipse/paho.mqtt.golang"
	amqp "github.com/rabbitmq/amqp091-go"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/test/brokers"
)

func TestEveryBrokerFeedsOneEventSource(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	rabbit, mosquitto, redisServer := brokers.RabbitMQ(t, nodeAddress), brokers.Mosquitto(t, nodeAddress), brokers.Redis(t, nodeAddress)
	kafka, producer := startKafka(t, "in")
	redisClient := redis.NewClient(&redis.Options{Addr: redisServer.Address, Password: brokers.Password})
	defer redisClient.Close()
	entry := &redis.XAddArgs{Stream: "in", Values: []string{"text", "by redisStream"}}
	require.NoError(t, redisClient.XAdd(t.Context(), entry).Err())

	b := s.bus(oneBus)
	s.account()
	s.object("EventSource", "in", `amqp: {a: {url: %q, exchangeName: in, exchangeType: fanout, routingKey: k, jsonBody: true}},
		mqtt: {m: {url: %q, topic: in, clientId: source, jsonBody: true, auth: {username: %[6]s, password: %[7]s}}},
		redis: {r: {hostAddress: %[3]q, channels: [in], password: %[7]s}}, redisStream: {s: {hostAddress: %[3]q, streams: [in], password: %[7]s}},
		kafka: {k: {url: %[4]q, topic: in, consumerGroup: {groupName: g}, jsonBody: true, %[5]s}}`,
		rabbit.URL(), mosquitto.URL(), redisServer.Address, kafka, scramLogin, userKey, passwordKey)
	s.awaitCurrent("es/in")

	connection, err := amqp.Dial(rabbit.URL())
	require.NoError(t, err)
	defer connection.Close()
	channel, err := connection.Channel()
	require.NoError(t, err)
	require.NoError(t, channel.Publish("in", "k", false, false, amqp.Publishing{Body: []byte(`"by amqp"`)}))
	require.NoError(t, redisClient.Publish(t.Context(), "in", "by redis").Err())
	require.NoError(t, redisClient.XAdd(t.Context(), entry).Err())
	require.NoError(t, producer.ProduceSync(t.Context(), &kgo.Record{Topic: "in", Value: []byte(`"by kafka"`)}).FirstErr())

	mosquitto.Stop()
	assert.Contains(t, s.awaitCondition("es/in", "Listening", "False ListenerFailing"), "mqtt/m: ")
	assert.Equal(t, "True :", s.condition("es/in", "Deployed"))
	mosquitto.Start()
	s.awaitReady("es/in")
	publisher := mqtt.NewClient(mqtt.NewClientOptions().AddBroker(mosquitto.URL()).SetUsername(brokers.Username).SetPassword(brokers.Password))
	require.True(t, publisher.Connect().WaitTimeout(patience))
	defer publisher.Disconnect(0)
	require.True(t, publisher.Publish("in", 1, false, `"by mqtt"`).WaitTimeout(patience))

	for name, sourceType := range map[string]string{"a": "amqp", "m": "mqtt", "r": "redis", "s": "redisStream", "k": "kafka"} {
		assert.Equal(t, sourceType, b.await(name, `"by `+sourceType+`"`).Type())
	}
	assert.Len(t, b.read(), 5)

	// The queue goes with its event, and the exchange then returns what it is sent.
	returned := channel.NotifyReturn(make(chan amqp.Return, 1000))
	s.kubectl("patch", "es/in", "--type=merge", "-p", `{"spec": {"amqp": null}}`)
	eventually(t, "the queue's removal", func() bool {
		return channel.Publish("in", "k", true, false, amqp.Publishing{Body: []byte("0")}) == nil && len(returned) > 0
	})
}

func TestResourceFileAndCalendarSources(t *testing.T) {
	t.Parallel()
	s := newSpace(t)
	b := s.bus(oneBus)
	s.object("EventSource", "in", `calendar: {tick: {interval: 1s}}, file: {made: {eventType: CREATE, watchPathConfig: {directory: /tmp, path: x.txt}}},
		resource: {maps: {namespace: %s, version: v1, resource: configmaps, eventTypes: [ADD, UPDATE, DELETE],
		filter: {labels: [{key: watched, value: "yes"}], fields: [{key: metadata.name, value: ^a}]}}}`, s.name)
	assert.Regexp(t, "resource/maps: .*list.*configmaps", s.awaitCondition("es/in", "Listening", "False ListenerFailing"))
	s.kubectl("create", "rolebinding", "view", "--clusterrole=view", "--serviceaccount="+s.name+":default")
	s.awaitCurrent("es/in")

	for _, name := range []string{"a", "b"} {
		for _, value := range []string{"old", "new"} {
			must(t, asYAML(fmt.Sprintf(`{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, labels: {watched: "yes"}}, data: {key: %s}}`, name, value)),
				"kubectl", "-n", s.name, "apply", "--server-side", "-f-")
		}
	}
	b.await("maps", `"type":"UPDATE"`)
	// What happens while no pod runs is not missed, and what came before is not repeated.
	s.kubectl("create", "quota", "no-pods", "--hard=pods=0")
	eventually(t, "the quota", func() bool { return s.field("quota/no-pods", ".status.hard.pods") != "" })
	s.kubectl("delete", "pods", "-l", "eventsource-name=in")
	s.kubectl("delete", "configmaps", "b", "a")
	s.awaitCondition("es/in", "Deployed", "False")
	s.kubectl("delete", "quota", "no-pods")
	s.awaitReady("es/in")
	assert.Contains(t, string(b.await("maps", `"type":"DELETE"`).Data()), `"key":"new"`)
	var changes []string
	for _, e := range b.read() {
		var payload struct{ Type string }
		if require.NoError(t, e.DataAs(&payload)); e.Subject() == "maps" {
			changes = append(changes, payload.Type)
		}
	}
	assert.Equal(t, []string{"ADD", "UPDATE", "DELETE"}, changes)

	require.NoError(t, os.WriteFile(fmt.Sprintf("/proc/%d/root/tmp/x.txt", s.pods("eventsource-name=in")[0].PID()), nil, 0o600))
	b.await("made", `"op":1`)
	b.await("tick", `"eventTime":"`)
}

// publicArgoFiles returns Argo's own examples, unchanged, by their names.
func publicArgoFiles(t *testing.T, pattern string) map[string]string {
	t.Helper()
	directory := os.Getenv("MILLRACE_PUBLIC_MANIFESTS")
	if directory == "" {
		t.Skip("MILLRACE_PUBLIC_MANIFESTS is not set")
	}
	paths, err := filepath.Glob(filepath.Join(directory, "argo", pattern))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	files := map[string]string{}
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		files[strings.TrimSuffix(filepath.Base(path), ".yaml")] = string(text)
	}
	return files
}

// applyText returns the name of the object that it has applied.
func (s space) applyText(manifest string) string {
	s.t.Helper()
	return must(s.t, manifest, "kubectl", "-n", s.name, "apply", "-oname", "-f-")
}

func TestPublicEventBusesAreServedOrSayWhyNot(t *testing.T) {
	t.Parallel()
	configured := map[string]string{
		"eventbus-jetstream":            "True :",
		"eventbus-jetstream-persistent": "True :",
		"eventbus-jetstream-exotic":     "False InvalidSpec: spec.jetstreamExotic.accessSecret: secret/my-secret-name is required",
		"eventbus-kafka":                "True :",
		"eventbus-nats-native":          "True Warning: spec.nats.native: is served with JetStream",
		"eventbus-nats-exotic":          "False Unsupported: spec.nats.exotic",
	}
	for name, manifest := range publicArgoFiles(t, "eventbus-*.yaml") {
		t.Run(name, func(t *testing.T) {
			require.Contains(t, configured, name)
			if !strings.Contains(manifest, "apiVersion:") { // One is an excerpt.
				manifest = "apiVersion: argoproj.io/v1alpha1\n" + manifest
			}
			s := newSpace(t)
			object := s.applyText(manifest)
			s.awaitCondition(object, "Configured", configured[name])
			if name == "eventbus-nats-native" {
				s.awaitReady(object)
			}
		})
	}
}

func TestPublicEventSourcesAreServedOrSayWhyNot(t *testing.T) {
	t.Parallel()
	const unreachable = "False ListenerFailing"
	ready := map[string]string{
		"webhook": "True", "calendar": "True", "file": "True",
		"kafka": unreachable, "mqtt": unreachable, "nats": unreachable, "redis": unreachable,
		"amqp":     "False InvalidEventSource: spec.amqp.example.auth.password: secret/my-secret is required",
		"github":   "False InvalidEventSource: spec.github.example-without-api-credentials.webhookSecret: secret/github-access is required",
		"resource": `False PodsNotReady: no pod is ready: pods "resource-eventsource-`,
		"aws-sqs":  "False Unsupported: spec.sqs", "minio": "False Unsupported: spec.minio", "slack": "False Unsupported: spec.slack",
	}
	files, s := publicArgoFiles(t, "eventsource-*.yaml"), newSpace(t)
	b := s.bus(oneBus)
	for _, manifest := range files {
		s.applyText(manifest)
	}
	for file := range files {
		name := strings.TrimPrefix(file, "eventsource-")
		require.Contains(t, ready, name)
		s.awaitCondition("es/"+name, "Ready", ready[name])
	}
	require.Equal(t, ok, postJSON(t, newClient(t), strings.Replace(s.hookURL("webhook"), "/hook", "/example", 1), `{"message": "hello"}`))
	b.await("example", `"message"`)
	b.await("example-with-interval", "eventTime")
}
