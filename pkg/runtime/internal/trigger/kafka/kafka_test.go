package kafka

import (
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys/keystest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	"github.com/millrace-dev/millrace/test/certificates"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

type spec = eventsv1alpha1.KafkaTrigger

func attempt(s spec) *trigger.Attempt {
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{Kafka: &s})
}

func specOf(topic *kafkatest.Topic) spec {
	return spec{URL: topic.URL, Topic: topic.Name, Payload: []eventsv1alpha1.Parameter{{}}}
}

// serve is for the tests that need kfake's options or controls.
func serve(t *testing.T, options ...kfake.Opt) (*kfake.Cluster, spec) {
	cluster, err := kfake.NewCluster(append([]kfake.Opt{kfake.NumBrokers(1), kfake.SeedTopics(7, "orders")}, options...)...)
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	return cluster, spec{URL: cluster.ListenAddrs()[0], Topic: "orders", Payload: []eventsv1alpha1.Parameter{{}}}
}

func TestARecordHasItsKeyHeadersAndCompression(t *testing.T) {
	t.Parallel()
	topic := kafkatest.NewTopic(t, 7)
	s := specOf(topic)
	s.PartitioningKey, s.Compress = new("a"), true
	s.Headers, s.SecureHeaders = map[string]string{"team": "blue"}, messagetest.SecureHeaders("key", "secret")
	try := attempt(s)
	try.Payload = make([]byte, 1000)
	require.NoError(t, messagetest.New[*action](t, New).Run(t.Context(), try))

	records := topic.Records()
	require.Len(t, records, 1)
	assert.Equal(t, try.Payload, records[0].Value)
	assert.Equal(t, "a", string(records[0].Key))
	assert.Equal(t, []kgo.RecordHeader{{Key: "team", Value: []byte("blue")}, {Key: "key", Value: []byte("secret")}}, records[0].Headers)
	assert.EqualValues(t, kgo.CodecSnappy, records[0].Attrs.CompressionType())
	assert.EqualValues(t, (1<<32-0xe40c292c)%7, records[0].Partition, "FNV-1a of the key, as a signed number made positive")
}

func TestTheBrokerIsAlwaysAskedToConfirm(t *testing.T) {
	t.Parallel()
	cluster, s := serve(t)
	a, asked := messagetest.New[*action](t, New), make(chan int16, 10)
	cluster.ControlKey(kmsg.Produce.Int16(), func(request kmsg.Request) (kmsg.Response, error, bool) {
		asked <- request.(*kmsg.ProduceRequest).Acks
		return nil, nil, false //nolint:nilnil // The form is that of kfake.
	})
	for acks, want := range map[int32]int16{-1: -1, 0: -1, 1: 1} {
		s.RequiredAcks = acks
		require.NoError(t, a.Run(t.Context(), attempt(s)))
		assert.Equal(t, want, <-asked)
	}
}

func TestARecordThatTimedOutIsWaitedOutAndStoredOnce(t *testing.T) {
	t.Parallel()
	topic := kafkatest.NewTopic(t, 1)
	a, s, proxy := messagetest.New[*action](t, New), specOf(topic), topic.Proxy()
	s.URL = proxy.URL
	require.NoError(t, a.Run(t.Context(), attempt(s)))

	proxy.Apply(kafkatest.LoseAnswer, kmsg.Produce)
	a.timeout = time.Second
	second := attempt(s)
	second.Key = "second"
	err := a.Run(t.Context(), second)
	require.EqualError(t, err, "produce to Kafka: no answer in time")
	assert.False(t, trigger.IsRejected(err))
	proxy.Cut(false)
	a.timeout = time.Minute
	require.NoError(t, a.Run(t.Context(), second))
	assert.Len(t, topic.Records(), 2)
}

func TestOnlyARecordOverTheTopicsLimitIsRejected(t *testing.T) {
	t.Parallel()
	topic := kafkatest.MissingTopic(t)
	topic.Create(1, map[string]string{"max.message.bytes": "2000000"})
	a, large := messagetest.New[*action](t, New), attempt(specOf(topic))
	large.Payload = make([]byte, 1_900_000)
	require.NoError(t, a.Run(t.Context(), large))

	large.Payload = make([]byte, 2_100_000)
	err := a.Run(t.Context(), large)
	require.ErrorContains(t, err, "max.message.bytes")
	assert.True(t, trigger.IsRejected(err))

	large.Template.Kafka.Compress = true
	require.NoError(t, a.Run(t.Context(), large))
}

func TestARecordThatTheTopicRefusesIsRejectedAndItsNeighboursAreNot(t *testing.T) {
	t.Parallel()
	topic := kafkatest.MissingTopic(t)
	topic.Create(1, map[string]string{"max.message.bytes": "1000"})
	a := messagetest.New[*action](t, New)
	var firings sync.WaitGroup
	for i := range 20 {
		try := attempt(specOf(topic))
		try.Key, try.Payload = strconv.Itoa(i), make([]byte, 10+i%2*1000)
		firings.Go(func() { assert.Equal(t, i%2 == 1, trigger.IsRejected(a.Run(t.Context(), try))) })
	}
	firings.Wait()
	assert.Len(t, topic.Records(), 10)
}

func TestWhoIsAtFaultFollowsFromTheBrokersAnswer(t *testing.T) {
	t.Parallel()
	for answer, rejected := range map[*kerr.Error]bool{kerr.InvalidRecord: true, kerr.TopicAuthorizationFailed: false, kerr.UnknownServerError: false} {
		cluster, s := serve(t)
		cluster.Fault(kfake.Fault{Keys: []kmsg.Key{kmsg.Produce}, Err: answer, Count: -1})
		err := messagetest.New[*action](t, New).Run(t.Context(), attempt(s))
		require.ErrorIs(t, err, answer)
		assert.Equal(t, rejected, trigger.IsRejected(err), answer)
	}
}

func TestATopicNameThatCannotBeIsRejected(t *testing.T) {
	t.Parallel()
	s := specOf(kafkatest.MissingTopic(t))
	for _, s.Topic = range []string{"", "no name"} {
		err := messagetest.New[*action](t, New).Run(t.Context(), attempt(s))
		assert.True(t, trigger.IsRejected(err), err)
	}
}

func TestATopicThatIsMissingOrWasReplacedTakesTheRecord(t *testing.T) {
	t.Parallel()
	topic, a := kafkatest.MissingTopic(t), messagetest.New[*action](t, New)
	for range 2 {
		require.NoError(t, a.Run(t.Context(), attempt(specOf(topic))))
		assert.Len(t, topic.Records(), 1)
		topic.Replace(1)
	}
}

func TestAMissingTopicGetsThreeReplicasUnlessTheBrokersCreateNone(t *testing.T) {
	t.Parallel()
	a := messagetest.New[*action](t, New)
	_, s := serve(t, kfake.NumBrokers(3))
	s.Topic = "missing"
	require.NoError(t, a.Run(t.Context(), attempt(s)))
	assert.Len(t, kafkatest.Open(t, s.URL, s.Topic).Describe().Partitions[0].Replicas, 3)

	_, s = serve(t, kfake.BrokerConfigs(map[string]string{"auto.create.topics.enable": "false"}))
	s.Topic = "missing"
	err := a.Run(t.Context(), attempt(s))
	require.ErrorIs(t, err, kerr.UnknownTopicOrPartition)
	assert.False(t, trigger.IsRejected(err))
}

func TestAnUntrustedCertificateFailsUnlessVerificationIsOff(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, "127.0.0.1")
	_, s := serve(t, kfake.TLS(set.Config(t)))
	a := messagetest.New[*action](t, New)
	s.TLS = keystest.TLS(set)
	require.NoError(t, a.Run(t.Context(), attempt(s)))
	s.TLS = keystest.TLS(set)
	s.TLS.CACertSecret = nil
	require.ErrorContains(t, a.Run(t.Context(), attempt(s)), "unknown authority")
	s.TLS = keystest.TLS(set)
	s.TLS.CACertSecret, s.TLS.InsecureSkipVerify = nil, true
	require.NoError(t, a.Run(t.Context(), attempt(s)))
}

func TestALoginWorksAndAWrongOneFails(t *testing.T) {
	t.Parallel()
	_, s := serve(t, kfake.EnableSASL(), kfake.Superuser("PLAIN", "ada", "right"))
	a := messagetest.New[*action](t, New)
	s.SASL = &eventsv1alpha1.SASL{UserSecret: keystest.Secret("ada"), PasswordSecret: keystest.Secret("right")}
	require.NoError(t, a.Run(t.Context(), attempt(s)))
	s.SASL = &eventsv1alpha1.SASL{UserSecret: keystest.Secret("ada"), PasswordSecret: keystest.Secret("wrong")}
	require.ErrorContains(t, a.Run(t.Context(), attempt(s)), "connect to Kafka")
}
