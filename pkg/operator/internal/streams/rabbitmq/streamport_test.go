package rabbitmq

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAClustersSecretGivesTheStreamPortOnceItHasThePlugin(t *testing.T) {
	for spec, hasTLS := range map[string]bool{"": false, "tls: {secretName: user}": true} {
		Test(t, func(t *testing.T, f *Fake) {
			addCluster(t, f, "", spec)
			finder := NewFinder(t.Context(), f.Cluster)
			stream := Parse[rabbitmqv1alpha1.SuperStream](t, "{metadata: {namespace: mq}, spec: {vhost: v, rabbitmqClusterReference: {name: r}}}")
			_, _ = finder.Find(t.Context(), stream) // It starts the watch.
			f.Settle()
			_, err := finder.StreamBroker(t.Context(), stream)
			require.ErrorContains(t, err, "add rabbitmq_stream")

			Edit(t, f.Kube.CoreV1().Secrets("mq"), "user", func(s *corev1.Secret) { s.Data["host"], s.Data["stream-port"] = []byte("r.mq.svc"), []byte("5551") })
			f.Settle()
			broker, err := finder.StreamBroker(t.Context(), stream)
			require.NoError(t, err)
			assert.Equal(t, routes.StreamBroker{Address: "r.mq.svc:5551", TLS: hasTLS, Vhost: "v", Username: "u", Password: "p"}, broker)
		})
	}
}

func TestAuthoritiesThatWouldCrowdOutOtherRoutesGiveNoAddress(t *testing.T) {
	authority, _, err := cert.GenerateSelfSignedCertKey("mq.test", nil, nil)
	require.NoError(t, err)
	Test(t, func(t *testing.T, f *Fake) {
		addCluster(t, f, "", "")
		Edit(t, f.Kube.CoreV1().Secrets("mq"), "user", func(s *corev1.Secret) {
			s.Data[streamURIKey], s.Data[caKey] = []byte(tlsScheme+"://mq.test:5551"), bytes.Repeat(authority, maxCABytes/len(authority)+1)
		})
		f.Settle()
		stream := Parse[rabbitmqv1alpha1.SuperStream](t, "{metadata: {namespace: mq}, spec: {rabbitmqClusterReference: {connectionSecret: {name: user}}}}")
		_, err := NewFinder(t.Context(), f.Cluster).StreamBroker(t.Context(), stream)
		require.ErrorAs(t, err, new(*NoAddressError))
		assert.ErrorContains(t, err, "ca.crt is longer than 64 KiB")
	})
}

func TestAStreamURIIsReadAsPeopleSaveItOrRefusedWithoutBeingQuoted(t *testing.T) {
	for uri, hasTLS := range map[string]bool{
		"rabbitmq-stream://mq:5552\n": false, "rabbitmq-stream://mq:5552/": false, "rabbitmq-stream+tls://mq:5552/%2f": true,
	} {
		address, isTLS, err := parseStreamURI(uri, "/")
		require.NoError(t, err, uri)
		assert.Equal(t, "mq:5552", address)
		assert.Equal(t, hasTLS, isTLS, uri)
	}
	for _, uri := range []string{
		"", "hunter2:5552", "amqp://hunter2:5672", "rabbitmq-stream://u:hunter2@mq:5552", "rabbitmq-stream://hunter2",
		"rabbitmq-stream://hunter2:70000", "rabbitmq-stream://mq:5552/hunter2", "rabbitmq-stream://mq:5552?hunter2",
		"rabbitmq-stream://::1:5552", "rabbitmq-stream://hunter2]:5552",
	} {
		_, _, err := parseStreamURI(uri, "/")
		require.Error(t, err, uri)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
