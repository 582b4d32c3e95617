package routeplan

import (
	"bytes"
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// releasedInputs returns the objects for which release d99e4d6f wrote the files in testdata. The name orders is that
// of a channel, an EventSource and a SuperStream. The channel former drains, and the channel deleted is discarded.
func releasedInputs() Inputs {
	created := metav1.NewTime(time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC))
	subscription := func(name string) (*messagingv1.Subscription, *duckv1.SubscriberSpec) {
		s := &messagingv1.Subscription{ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name + "-uid"), CreationTimestamp: created, Annotations: map[string]string{
			"millrace.dev/partition-key": "customer",
			"millrace.dev/replay":        `{"since":"2026-02-01T00:00:00Z","requested":"2026-02-02T00:00:00Z"}`,
		}}}
		return s, &duckv1.SubscriberSpec{UID: s.UID, Name: name, SubscriberURI: "http://" + name, ReplyURI: "http://replies"}
	}
	channel := func(name, bus string) Channel {
		c := channelOn(bus)
		s, entry := subscription("of-" + name)
		c.Name, c.CreationTimestamp, c.Subscriptions = name, created, []*messagingv1.Subscription{s}
		c.Spec.Subscribers = []duckv1.SubscriberSpec{*entry, {Name: "by-hand", SubscriberURI: "http://audit"}, {SubscriberURI: "http://unnamed"}}
		c.Entries = map[types.UID]*duckv1.SubscriberSpec{s.UID: entry}
		return c
	}
	broker := routes.StreamBroker{Address: "rabbit:5551", TLS: true, CA: "pem", Vhost: "/", Username: "user", Password: "password"}
	ofSource, entry := subscription("of-source")
	return Inputs{
		Channels:     map[string]Channel{"orders": channel("orders", "one"), "former": channel("former", "")},
		Sources:      map[string]Source{"orders": {Bus: "one", Subscriptions: []routes.Subscription{RouteOf(ofSource, nil, entry)}}},
		Buses:        map[string]Bus{"one": {Config: jetStream.Config, Secrets: map[string]*corev1.Secret{"access": {Data: map[string][]byte{"auth": []byte("token")}}}}},
		SuperStreams: []routes.SuperStream{{Name: "orders", Broker: broker, Partitions: []string{"orders-0", "orders-1"}}},
	}
}

// readReleased decodes a file, and requires that nothing of it is lost or changed by encoding it again.
func readReleased[T any](t *testing.T, name string) (value T, text []byte) {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	text = bytes.TrimSpace(text)
	require.NoError(t, json.Unmarshal(text, &value))
	again, err := json.Marshal(value)
	require.NoError(t, err)
	require.Equal(t, string(text), string(again))
	return value, text
}

func TestAnUpgradeLeavesTheReleasedRoutesAsTheyAre(t *testing.T) {
	document, stored := readReleased[routes.Document](t, "released-routes.json")
	report, _ := readReleased[podstatus.Report](t, "released-report.json")

	for name, reports := range map[string][]podstatus.Routes{"no pod has answered": nil, "a released pod is active": {*report.Routes}} {
		in := releasedInputs()
		in.Past = Past{Document: document, Digest: podstatus.Digest(stored), Reports: reports}
		planned, err := json.Marshal(Plan(in))
		require.NoError(t, err)
		assert.Equal(t, string(stored), string(planned), name)
	}
}

func TestAReleasedPodsReportHasTheKeysOfTheReleasedRoutes(t *testing.T) {
	document, _ := readReleased[routes.Document](t, "released-routes.json")
	report, _ := readReleased[podstatus.Report](t, "released-report.json")

	orders := routes.ParseQualifiedName("shop", document.Buses[0].Store("orders").Name)
	assert.Equal(t, orders, report.Channels[0].Key)
	assert.True(t, report.Routes.Buses["one"].Stores[orders.QualifiedName()].Open)
}
