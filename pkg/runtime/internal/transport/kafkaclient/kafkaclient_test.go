package kafkaclient_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/twmb/franz-go/pkg/kfake"
	"github.com/twmb/franz-go/pkg/kgo"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
	"github.com/millrace-dev/millrace/test/certificates"
)

func TestEachMechanismLogsInWithTheCredentialsOfTheMoment(t *testing.T) {
	t.Parallel()
	for asked, offered := range map[string]string{"": "PLAIN", "other": "PLAIN", "SCRAM-SHA-256": "SCRAM-SHA-256", "SCRAM-SHA-512": "SCRAM-SHA-512"} {
		t.Run(asked, func(t *testing.T) {
			t.Parallel()
			set := certificates.New(t, "127.0.0.1")
			broker := bustest.Kafka(t, kfake.TLS(set.Config(t)), kfake.EnableSASL(), kfake.Superuser(offered, "user", "new"))
			secrets := map[string]string{
				"bus/ca": certificates.New(t, "127.0.0.1").CA, "bus/cert": set.Certificate, "bus/key": set.Key, "bus/user": "user\n", "bus/password": "old",
			}
			options, err := kafkaclient.Options(broker.Config().Kafka.URL,
				&eventsv1alpha1.TLS{CACertSecret: bustest.Key("ca"), ClientCertSecret: bustest.Key("cert"), ClientKeySecret: bustest.Key("key")},
				&eventsv1alpha1.SASL{Mechanism: asked, UserSecret: bustest.Key("user"), PasswordSecret: bustest.Key("password")},
				keys.Secrets(secrets))
			require.NoError(t, err)
			ping := func() error {
				client, err := kgo.NewClient(options...)
				require.NoError(t, err)
				defer client.Close()
				return client.Ping(t.Context())
			}
			require.ErrorContains(t, ping(), "unknown authority")
			secrets["bus/ca"] = set.CA
			require.Error(t, ping())
			secrets["bus/password"] = "new"
			assert.NoError(t, ping())
		})
	}
}

func TestAStrategyNamesItsBalancer(t *testing.T) {
	for strategy, protocol := range map[string]string{"": "range", "range": "range", "sticky": "sticky", "roundrobin": "roundrobin"} {
		assert.Equal(t, protocol, kafkaclient.Balancer(strategy).ProtocolName())
	}
}
