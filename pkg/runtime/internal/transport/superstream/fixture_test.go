//go:build e2e

package superstream

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/stream"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/streams"
)

// fixture is a super stream on a real broker, and a set that serves it.
type fixture struct {
	t      *testing.T
	rabbit *brokers.RabbitMQServer
	client *stream.Environment
	route  routes.SuperStream
	set    *Set
}

func newFixture(t *testing.T, rabbit *brokers.RabbitMQServer, timeout time.Duration) *fixture {
	f := &fixture{t: t, rabbit: rabbit, client: streams.Connect(t, rabbit), set: serving(t, Options{Timeout: timeout})}
	f.route = routes.SuperStream{
		Name:   filepath.Base(t.Name()),
		Broker: routes.StreamBroker{Address: rabbit.StreamAddress, Vhost: "/", Username: brokers.Username, Password: brokers.Password},
	}
	f.grow(3)
	f.awaitFault("")
	return f
}

func (f *fixture) grow(count int) {
	for i := len(f.route.Partitions); i < count; i++ {
		f.route.Partitions = append(f.route.Partitions, fmt.Sprint(f.route.Name, "-", i))
		require.NoError(f.t, f.client.DeclareStream(f.route.Partitions[i], nil))
	}
	f.apply()
}

func (f *fixture) apply() { f.set.Apply([]routes.SuperStream{f.route}) }

func (f *fixture) send(events ...event.Event) error { return send(f.t, f.set, f.route.Name, events...) }

func (f *fixture) awaitFault(wanted string) {
	f.t.Helper()
	awaitFault(f.t, f.set, f.route.Name, wanted)
}

func keyed(id, key string) event.Event { return newEvent(id, "", "partitionkey", key) }

// stored returns all that a partition holds, as the official client reads it.
func (f *fixture) stored(index int) (events []event.Event) {
	for _, message := range streams.Stored(f.t, f.client, f.route.Partitions[index]) {
		e, isEvent := Decode(message)
		require.True(f.t, isEvent)
		events = append(events, e)
	}
	return events
}

func (f *fixture) storedIDs(index int) (ids []string) {
	for _, e := range f.stored(index) {
		ids = append(ids, e.Attribute("id"))
	}
	return ids
}

func (f *fixture) put(path, body string) {
	request, err := http.NewRequestWithContext(f.t.Context(), http.MethodPut, f.rabbit.ManagementURL()+"/api/"+path, strings.NewReader(body))
	require.NoError(f.t, err)
	request.SetBasicAuth(brokers.Username, brokers.Password)
	response, err := http.DefaultClient.Do(request)
	require.NoError(f.t, err)
	require.NoError(f.t, response.Body.Close())
	require.Equal(f.t, 2, response.StatusCode/100, path)
}

// relay passes a listener's connections on to the broker, and announces each.
func (f *fixture) relay(listener net.Listener) <-chan struct{} {
	f.t.Cleanup(func() { _ = listener.Close() })
	accepted := make(chan struct{}, 1000)
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			accepted <- struct{}{}
			if far, err := new(net.Dialer).DialContext(f.t.Context(), "tcp", f.rabbit.StreamAddress); err == nil {
				go func() { _, _ = io.Copy(far, near); _ = far.Close() }()
				go func() { _, _ = io.Copy(near, far); _ = near.Close() }()
			}
		}
	}()
	f.route.Broker.Address = listener.Addr().String()
	return accepted
}
