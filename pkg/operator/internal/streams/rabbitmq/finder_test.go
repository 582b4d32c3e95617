package rabbitmq

import (
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

// addCluster makes the RabbitmqCluster mq/r, with its Service and its Secret "user".
func addCluster(t *testing.T, f *Fake, annotations, spec string) {
	crd := Parse[apiextensionsv1.CustomResourceDefinition](t, `{metadata: {name: rabbitmqclusters.rabbitmq.com}, spec: {group: rabbitmq.com,
				scope: Namespaced, names: {kind: RabbitmqCluster, plural: rabbitmqclusters}, versions: [{name: v1beta1, served: true}]}}`)
	f.Establish(crd)
	clusters := f.Dynamic.Resource(schema.GroupVersionResource{Group: "rabbitmq.com", Version: "v1beta1", Resource: "rabbitmqclusters"})
	_, err := clusters.Namespace("mq").Create(t.Context(), Parse[unstructured.Unstructured](t, fmt.Sprintf(`{apiVersion: rabbitmq.com/v1beta1,
				kind: RabbitmqCluster, metadata: {name: r, annotations: {%s}}, spec: {%s},
				status: {binding: {name: user}, defaultUser: {serviceReference: {name: r}}}}`, annotations, spec)), metav1.CreateOptions{})
	require.NoError(t, err)
	secret := Parse[corev1.Secret](t, "metadata: {name: user, annotations: {"+annotations+"}}")
	secret.Data = map[string][]byte{"uri": []byte("r.mq:15672"), "username": []byte("u"), "password": []byte("p")}
	Create(t, f.Kube.CoreV1().Secrets("mq"), secret)
	Create(t, f.Kube.CoreV1().Services("mq"), Parse[corev1.Service](t,
		"{metadata: {name: r}, spec: {ports: [{name: management, port: 15672}, {name: management-tls, port: 15671}]}}"))
	f.CRDs()
	f.Secrets()
	f.Services()
	f.Settle()
}

func TestAReferenceLeadsToAnAddressOrSaysWhyNot(t *testing.T) {
	const allowed = "rabbitmq.com/topology-allowed-namespaces: 'other,shop'"
	for _, c := range []struct{ ref, annotations, spec, wanted string }{
		{"name: r", allowed, "", "http://r.mq.svc:15672"},
		{"name: r", allowed, "tls: {secretName: user}, rabbitmq: {additionalConfig: 'management.path_prefix = /mq'}", "https://r.mq.svc:15671/mq"},
		{"name: r", allowed + ", rabbitmq.com/operator-connection-uri: 'https://mq.test'", "", "https://mq.test:443"},
		{"name: r", allowed, "replicas: 0", "spec.replicas is 0"},
		{"name: r", allowed, "secretBackend: {vault: {defaultUserPath: x}}", "vault.defaultUserPath: Unsupported"},
		{"name: r", "", "", "does not list shop"},
		{"name: absent", allowed, "", "does not list shop"},
		{"connectionSecret: {name: user}", allowed, "", "http://r.mq.svc:15672"},
		{"connectionSecret: {name: user}", "", "", "does not list shop"},
	} {
		Test(t, func(t *testing.T, f *Fake) {
			addCluster(t, f, c.annotations, c.spec)
			finder := NewFinder(t.Context(), f.Cluster)
			stream := Parse[rabbitmqv1alpha1.SuperStream](t, "{metadata: {namespace: shop}, spec: {rabbitmqClusterReference: {namespace: mq, "+c.ref+"}}}")
			_, _ = finder.Find(t.Context(), stream) // It starts the watch.
			f.Settle()
			if broker, err := finder.Find(t.Context(), stream); err != nil {
				require.ErrorContains(t, err, c.wanted)
			} else {
				assert.Equal(t, c.wanted, broker.Identity())
			}
		})
	}
}

func TestABadAddressIsRefusedWithoutBeingQuoted(t *testing.T) {
	for _, uri := range []string{"amqp://hunter2", "user:hunter2@host", "http://host/?hunter2", "http://host:hunter2", ""} {
		_, err := parseAddress(uri)
		require.Error(t, err, uri)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestTheDialersGuardJudgesAnAddress(t *testing.T) {
	require.ErrorIs(t, refuseRestricted("tcp", "[fe80::1]:80", nil), addresses.ErrRestricted)
	require.NoError(t, refuseRestricted("tcp", "127.0.0.1:80", nil))
}

func TestAnswersAreVerifiedBoundedAndNotRepeated(t *testing.T) {
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch strings.TrimPrefix(r.URL.Path, "/api/stream/consumers/") {
		case "/":
			fmt.Fprint(w, `[{"queue":{"name":"s-0"},"properties":{"name":"g"},"connection_details":{"peer_host":"h"},"active":true,"offset_lag":7},{"properties":[]}]`)
		case "moved":
			http.Redirect(w, r, "/api/stream/consumers/%2F", http.StatusFound)
		case "endless":
			fmt.Fprint(w, strings.Repeat(" ", maxAnswerBytes+1))
		case "echo":
			http.Error(w, `{"error":"bad","reason":"not hunter2"}`, http.StatusBadRequest)
		default:
			fmt.Fprint(w, "hunter2")
		}
	}))
	defer server.Close()
	trusting := func(ca []byte) *Broker {
		transport, err := newTransports().trusting(ca)
		require.NoError(t, err)
		return &Broker{base: server.URL, password: "hunter2", transport: transport}
	}
	_, err := trusting(nil).Subscribers(t.Context(), "")
	require.ErrorContains(t, err, "unknown authority")

	broker := trusting(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))
	subscribers, err := broker.Subscribers(t.Context(), "")
	require.NoError(t, err)
	assert.Equal(t, []Subscriber{{Stream: "s-0", Group: "g", Host: "h", Active: true, Lag: 7}, {}}, subscribers)
	for vhost, cause := range map[string]string{"moved": "redirects", "endless": "8 MiB", "echo": "400", "other": "not that of"} {
		_, err := broker.Subscribers(t.Context(), vhost)
		require.ErrorContains(t, err, cause)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}
