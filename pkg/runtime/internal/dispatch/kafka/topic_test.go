package kafka

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	corev1 "k8s.io/api/core/v1"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
	"github.com/millrace-dev/millrace/test/certificates"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestABrokerCreatesItsTopicAndWritesBinaryRecordsWhereJavaWould(t *testing.T) {
	t.Parallel()
	topic := kafkatest.MissingTopic(t)
	route := brokerOn(topic, nil)
	route.Topic.Partitions, route.Topic.Configs = 10, map[string]string{"retention.ms": "3600000"}
	p := startPod(t).serve(route)
	assert.Len(t, topic.Describe().Partitions, 10)
	assert.Equal(t, "3600000", topic.Setting("retention.ms"))

	p.send("1", "partitionkey", "foobar")
	records := topic.Records()
	require.Len(t, records, 1)
	// Kafka's own tests give murmur2("foobar") as -790332482.
	assert.EqualValues(t, -790332482&0x7fffffff%10, records[0].Partition)
	assert.Equal(t, "foobar", string(records[0].Key))
	assert.Equal(t, "data of 1", string(records[0].Value))
	assert.Subset(t, records[0].Headers, append(recordOf(0, "1").Headers, kgo.RecordHeader{Key: "content-type", Value: []byte("text/plain")}))
}

func TestAStructuredSinkWaitsForItsTopicAndRefusesWhatThatCannotTake(t *testing.T) {
	t.Parallel()
	topic := kafkatest.MissingTopic(t)
	route := brokerOn(topic, nil)
	route.Kind, route.Topic = routes.KafkaSinkKind, &routes.KafkaTopic{Name: topic.Name, Structured: true}
	p := startPod(t, route)
	p.awaitFault("object", "does not exist; create it")
	require.ErrorIs(t, p.Publish(t.Context(), "object", []event.Event{eventOf(t, "early")}, nil), errNoTopic)

	topic.Create(1, nil)
	p.serve(route).send("1")
	large := eventOf(t, "large")
	large.Data = make([]byte, 2<<20)
	require.ErrorIs(t, p.Publish(t.Context(), "object", []event.Event{large}, nil), wire.ErrTooLarge)
	records := topic.Records()
	require.Len(t, records, 1)
	var document struct{ ID, Type string }
	require.NoError(t, json.Unmarshal(records[0].Value, &document))
	assert.Equal(t, "1 order", document.ID+" "+document.Type)
	assert.Equal(t, []kgo.RecordHeader{{Key: "content-type", Value: []byte("application/cloudevents+json")}}, records[0].Headers)
}

func TestOnlyAnOwnTopicThatTheLatestRoutesDiscardIsDeleted(t *testing.T) {
	t.Parallel()
	topic := kafkatest.NewTopic(t, 1)
	isRemoved := func(r podstatus.Kafka) bool { return r.Removed }
	discarded := func(isOwned bool) routes.Kafka {
		route := brokerOn(topic, nil)
		route.Discarded, route.Topic.Owned = true, isOwned
		return route
	}
	unlisted := startPod(t).serve(brokerOn(topic, nil))
	unlisted.Apply("", nil)
	unlisted.Close()
	startPod(t, discarded(false)).await("object", isRemoved)

	p := startPod(t)
	p.isStale.Store(true)
	p.Apply("", []routes.Kafka{discarded(true)})
	require.Eventually(t, func() bool { return p.confirmations.Load() >= 3 }, patience, tick)
	require.NoError(t, topic.Describe().Err)

	p.isStale.Store(false)
	p.await("object", isRemoved)
	require.EventuallyWithT(t, func(c *assert.CollectT) { assert.ErrorIs(c, topic.Describe().Err, kerr.UnknownTopicOrPartition) }, patience, tick)
}

func TestTLSAndSASLAreUsedAndAWrongPasswordIsReportedWithoutIt(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, "127.0.0.1")
	cluster, err := kfake.NewCluster(kfake.NumBrokers(1), kfake.TLS(set.Config(t)), kfake.EnableSASL(), kfake.Superuser("SCRAM-SHA-512", "ann", "sesame"))
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	key := func(name string) *corev1.SecretKeySelector {
		return &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: "auth"}, Key: name}
	}
	to := newSubscriber(t, nil)
	routeWith := func(password string) routes.Kafka {
		route := brokerOn(&kafkatest.Topic{URL: cluster.ListenAddrs()[0], Name: "secured"}, to)
		route.Connection.TLS = &eventsv1alpha1.TLS{CACertSecret: key("ca"), ClientCertSecret: key("crt"), ClientKeySecret: key("key")}
		route.Connection.SASL = &eventsv1alpha1.SASL{Mechanism: "SCRAM-SHA-512", UserSecret: key("user"), PasswordSecret: key("password")}
		route.Connection.Keys = map[string]string{"auth/ca": set.CA, "auth/crt": set.Certificate, "auth/key": set.Key, "auth/user": "ann", "auth/password": password}
		return route
	}
	p := startPod(t, routeWith("guessed"))
	assert.NotContains(t, fmt.Sprint(p.await("object", func(r podstatus.Kafka) bool { return r.Fault != "" })), "guessed")

	p.serve(routeWith("sesame")).send("1")
	assert.Equal(t, []string{"1"}, to.await(t, 1))
}

func TestAnOutageOfKafkaIsReportedAndOutlasted(t *testing.T) {
	t.Parallel()
	topic, to := kafkatest.NewTopic(t, 1), newSubscriber(t, nil)
	proxy, route := topic.Proxy(), brokerOn(topic, to)
	route.Connection.Servers = proxy.URL
	p := startPod(t).serve(route)
	proxy.Cut(true)
	p.awaitFault("object", "cannot reach")
	p.await("reader", func(r podstatus.Kafka) bool { return r.Fault != "" })
	require.Error(t, p.Publish(t.Context(), "object", []event.Event{eventOf(t, "refused")}, nil))
	topic.Produce(recordOf(0, "meanwhile"))

	proxy.Cut(false)
	p.serve(route).send("after")
	assert.ElementsMatch(t, []string{"meanwhile", "after"}, to.await(t, 2))
}
