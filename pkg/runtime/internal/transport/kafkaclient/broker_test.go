//go:build e2e

package kafkaclient_test

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
	"github.com/millrace-dev/millrace/test/brokers"
)

func TestApacheKafkaTakesALoginAndRefusesWhatACompactedTopicCannotKeep(t *testing.T) {
	t.Parallel()
	server := brokers.Kafka(t, "127.0.0.1")
	login := func(password string) *kafkaclient.Producer {
		options, err := kafkaclient.Options(server.SASLAddress, nil,
			&eventsv1alpha1.SASL{Mechanism: "SCRAM-SHA-512", UserSecret: bustest.Key("user"), PasswordSecret: bustest.Key("password")},
			keys.Secrets(map[string]string{"bus/user": brokers.Username, "bus/password": password}))
		require.NoError(t, err)
		producer, err := kafkaclient.NewProducer(options, false)
		require.NoError(t, err)
		t.Cleanup(producer.Close)
		return producer
	}
	require.ErrorIs(t, login("wrong").Client().Ping(t.Context()), kerr.SaslAuthenticationFailed)

	producer := login(brokers.Password)
	require.NoError(t, kafkaclient.CreateTopic(t.Context(), producer.Client(), "states", 1, map[string]*string{"cleanup.policy": new("compact")}))
	require.NoError(t, producer.Produce(t.Context(), kgo.Record{Topic: "states", Key: []byte("a"), Value: []byte("1")}))
	err := producer.Produce(t.Context(), kgo.Record{Topic: "states", Value: []byte("no key")})
	require.True(t, kafkaclient.IsInvalid(err), err)
}
