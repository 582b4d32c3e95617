package kafka

import (
	"context"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"
	"github.com/twmb/franz-go/pkg/kmsg"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/sourcetest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
	"github.com/millrace-dev/millrace/test/certificates"
)

type spec = eventsv1alpha1.KafkaTrigger

func attempt(s spec) *trigger.Attempt {
	return messagetest.Attempt(eventsv1alpha1.TriggerTemplate{Kafka: &s})
}

func serve(t *testing.T, options ...kfake.Opt) (*kfake.Cluster, spec) {
	cluster, err := kfake.NewCluster(append(options, kfake.NumBrokers(1), kfake.SeedTopics(7, "orders"))...)
	require.NoError(t, err)
	t.Cleanup(cluster.Close)
	return cluster, spec{URL: cluster.ListenAddrs()[0], Topic: "orders", Payload: []eventsv1alpha1.Parameter{{}}}
}

func TestARecordHasItsKeyHeadersAndCompression(t *testing.T) {
	t.Parallel()
	_, s := serve(t)
	s.PartitioningKey, s.Compress = new("a"), true
	s.Headers, s.SecureHeaders = map[string]string{"team": "blue"}, messagetest.SecureHeaders("key", "secret")
	try := attempt(s)
	try.Payload = make([]byte, 1000)
	require.NoError(t, messagetest.New[*action](t, New).Run(t.Context(), try))

	reader, err := kgo.NewClient(kgo.SeedBrokers(s.URL), kgo.ConsumeTopics("orders"))
	require.NoError(t, err)
	defer reader.Close()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	records := reader.PollFetches(ctx).Records()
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

func TestARecordThatIsNotConfirmedFails(t *testing.T) {
	t.Parallel()
	cluster, s := serve(t)
	a := messagetest.New[*action](t, New)
	missing := s
	missing.Topic = "missing"
	require.ErrorContains(t, a.Run(t.Context(), attempt(missing)), "UNKNOWN_TOPIC_OR_PARTITION")
	require.NoError(t, a.Run(t.Context(), attempt(s)))

	cluster.ControlKey(kmsg.Produce.Int16(), func(kmsg.Request) (kmsg.Response, error, bool) {
		cluster.KeepControl()
		return nil, nil, true //nolint:nilnil // The form is that of kfake.
	})
	a.timeout = 200 * time.Millisecond
	require.EqualError(t, a.Run(t.Context(), attempt(s)), "produce to Kafka: no answer in time")
}

func TestARecordOverAMegabyteFailsWithoutReachingTheBroker(t *testing.T) {
	t.Parallel()
	cluster, s := serve(t)
	cluster.ControlKey(kmsg.Produce.Int16(), func(kmsg.Request) (kmsg.Response, error, bool) {
		t.Error("the record was sent")
		return nil, nil, false //nolint:nilnil // The form is that of kfake.
	})
	large := attempt(s)
	large.Payload = make([]byte, 1<<20)
	assert.ErrorContains(t, messagetest.New[*action](t, New).Run(t.Context(), large), "MESSAGE_TOO_LARGE")
}

func TestAnUntrustedCertificateFailsUnlessVerificationIsOff(t *testing.T) {
	t.Parallel()
	set := certificates.New(t, "127.0.0.1")
	_, s := serve(t, kfake.TLS(set.Config(t)))
	a := messagetest.New[*action](t, New)
	s.TLS = sourcetest.TLS(set)
	require.NoError(t, a.Run(t.Context(), attempt(s)))
	s.TLS = sourcetest.TLS(set)
	s.TLS.CACertSecret = nil
	require.ErrorContains(t, a.Run(t.Context(), attempt(s)), "unknown authority")
	s.TLS = sourcetest.TLS(set)
	s.TLS.CACertSecret, s.TLS.InsecureSkipVerify = nil, true
	require.NoError(t, a.Run(t.Context(), attempt(s)))
}

func TestALoginWorksAndAWrongOneFails(t *testing.T) {
	t.Parallel()
	_, s := serve(t, kfake.EnableSASL(), kfake.Superuser("PLAIN", "ada", "right"))
	a := messagetest.New[*action](t, New)
	s.SASL = &eventsv1alpha1.SASL{UserSecret: sourcetest.Secret("ada"), PasswordSecret: sourcetest.Secret("right")}
	require.NoError(t, a.Run(t.Context(), attempt(s)))
	s.SASL = &eventsv1alpha1.SASL{UserSecret: sourcetest.Secret("ada"), PasswordSecret: sourcetest.Secret("wrong")}
	require.ErrorContains(t, a.Run(t.Context(), attempt(s)), "connect to Kafka")
}
