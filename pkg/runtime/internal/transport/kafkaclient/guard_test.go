package kafkaclient

import (
	"errors"
	"net/netip"
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/test/kafkatest"
)

func TestAGuardedClientDialsOnlyWhatTheCheckAllows(t *testing.T) {
	topic := kafkatest.MissingTopic(t)
	for _, verdict := range []error{nil, errors.New("refused")} {
		options, err := GuardedOptions(routes.KafkaConnection{Servers: topic.URL}, func(netip.Addr) error { return verdict })
		require.NoError(t, err)
		client, err := kgo.NewClient(options...)
		require.NoError(t, err)
		t.Cleanup(client.Close)
		require.ErrorIs(t, Ping(t.Context(), client), verdict)
	}
}
