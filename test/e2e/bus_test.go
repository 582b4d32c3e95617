//go:build e2e

package e2e

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/cloudevents/sdk-go/v2/event"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

const (
	busPods = "controller=eventbus-controller"
	oneBus  = `jetstream: {version: latest, replicas: 1}`
	ok      = "200 OK"
)

// object applies one of Argo's kinds.
func (s space) object(kind, name, spec string, args ...any) {
	s.t.Helper()
	s.apply(`{apiVersion: argoproj.io/v1alpha1, kind: %s, metadata: {name: %s}, spec: {%s}}`, kind, name, fmt.Sprintf(spec, args...))
}

// awaitCurrent waits for Ready to be True of the object as it was last edited.
func (s space) awaitCurrent(object string) {
	s.t.Helper()
	eventually(s.t, object+" to be seen", func() bool {
		return s.field(object, ".metadata.generation") == s.field(object, ".status.observedGeneration")
	})
	s.awaitReady(object)
}

// bus is a reader of the managed bus named default.
type bus struct {
	t  *testing.T
	js jetstream.JetStream
}

// bus creates it, and connects.
func (s space) bus(spec string) bus {
	s.t.Helper()
	s.object("EventBus", "default", "%s", spec)
	return s.existingBus()
}

// existingBus connects with what the bus's status names.
func (s space) existingBus() bus {
	s.t.Helper()
	s.awaitReady("eb/default")
	secret, err := kube.CoreV1().Secrets(s.name).Get(s.t.Context(), s.field("eb/default", ".status.config.jetstream.accessSecret.name"), metav1.GetOptions{})
	require.NoError(s.t, err)
	var account struct{ Username, Password string }
	require.NoError(s.t, yaml.Unmarshal(secret.Data["client-auth"], &account))
	roots := x509.NewCertPool()
	require.True(s.t, roots.AppendCertsFromPEM(secret.Data[s.field("eb/default", ".status.config.jetstream.tls.caCertSecret.key")]))

	return connectBus(s.t, s.field("eb/default", ".status.config.jetstream.url"),
		nats.UserInfo(account.Username, account.Password), nats.Secure(&tls.Config{RootCAs: roots}))
}

type podDialer struct{}

func (podDialer) Dial(network, address string) (net.Conn, error) {
	return (&net.Dialer{Resolver: clusterResolver, Timeout: time.Second}).Dial(network, strings.Replace(address, ".svc:", ".svc.cluster.local.:", 1))
}

func connectBus(t *testing.T, url string, options ...nats.Option) bus {
	t.Helper()
	conn, err := nats.Connect(url, append(options,
		nats.SetCustomDialer(podDialer{}), nats.SkipHostLookup(), nats.MaxReconnects(-1), nats.RetryOnFailedConnect(true), nats.ReconnectWait(200*time.Millisecond))...)
	require.NoError(t, err)
	t.Cleanup(conn.Close)
	js, err := jetstream.New(conn)
	require.NoError(t, err)
	return bus{t, js}
}

func (b bus) stream() (stream jetstream.Stream) {
	b.t.Helper()
	eventually(b.t, "the stream", func() bool {
		var err error
		stream, err = b.js.Stream(b.t.Context(), "default")
		return err == nil && (stream.CachedInfo().Cluster == nil || stream.CachedInfo().Cluster.Leader != "")
	})
	return stream
}

// read returns all that is stored, decoded by the CloudEvents SDK as Argo's readers do.
func (b bus) read() (events []event.Event) {
	b.t.Helper()
	stream := b.stream()
	consumer, err := stream.OrderedConsumer(b.t.Context(), jetstream.OrderedConsumerConfig{})
	require.NoError(b.t, err)
	messages, err := consumer.Messages()
	require.NoError(b.t, err)
	defer messages.Stop()
	for range stream.CachedInfo().State.Msgs {
		message, err := messages.Next(jetstream.NextMaxWait(patience))
		require.NoError(b.t, err)
		var e event.Event
		require.NoError(b.t, json.Unmarshal(message.Data(), &e))
		require.Equal(b.t, "default."+e.Source()+"."+e.Subject(), message.Subject())
		if id := message.Headers().Get("Nats-Msg-Id"); e.Type() == "kafka" {
			require.Regexp(b.t, "^[0-9a-f]{32}$", id)
		} else {
			require.Equal(b.t, e.ID(), id)
		}
		events = append(events, e)
	}
	return events
}

// await returns the first event of a name whose payload has a text in it.
func (b bus) await(name, text string) (found event.Event) {
	b.t.Helper()
	eventually(b.t, fmt.Sprintf("an event %s with %s", name, text), func() bool {
		for _, found = range b.read() {
			if found.Subject() == name && strings.Contains(string(found.Data()), text) {
				return true
			}
		}
		time.Sleep(200 * time.Millisecond)
		return false
	})
	return found
}

func postJSON(t *testing.T, client *http.Client, url, body string, header ...string) string {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return err.Error()
	}
	request.Header.Set("Content-Type", "application/json")
	for i := 0; i < len(header); i += 2 {
		request.Header.Set(header[i], header[i+1])
	}
	return post(client, request)
}

const hookSpec = `service: {ports: [{port: 12000}]}, webhook: {hook: {port: "12000", endpoint: /hook, method: POST}}`

// hookURL returns the address of an EventSource's route /hook, once the node's proxy leads there.
func (s space) hookURL(name string) string {
	s.t.Helper()
	s.awaitCurrent("es/" + name)
	base, client := "http://"+name+"-eventsource-svc."+s.name+".svc.cluster.local:12000", newClient(s.t)
	eventually(s.t, "the Service", func() bool {
		request, err := http.NewRequestWithContext(s.t.Context(), http.MethodGet, base+"/health", nil)
		return err == nil && post(client, request) == ok
	})
	return base + "/hook"
}

// hookLoad posts numbered requests, each connection its next as soon as the last is answered and a pause is over.
type hookLoad struct {
	t       *testing.T
	stopped atomic.Bool
	senders sync.WaitGroup

	mu           sync.Mutex
	acknowledged []int64
	refusals     map[string]int
}

func startHookLoad(t *testing.T, url string, connections int, pause time.Duration) *hookLoad {
	l, client, padding := &hookLoad{t: t, refusals: map[string]int{}}, newClient(t), strings.Repeat("x", 1000)
	t.Cleanup(l.stop)
	var next atomic.Int64
	for range connections {
		l.senders.Go(func() {
			for ; !l.stopped.Load(); time.Sleep(pause) {
				n := next.Add(1)
				answer := postJSON(t, client, url, fmt.Sprintf(`{"n":%d,"padding":%q}`, n, padding))
				l.mu.Lock()
				if answer == ok {
					l.acknowledged = append(l.acknowledged, n)
				} else {
					l.refusals[answer[strings.LastIndex(answer, ": ")+1:]]++
				}
				l.mu.Unlock()
				if answer != ok {
					time.Sleep(20 * time.Millisecond)
				}
			}
		})
	}
	l.awaitMore()
	return l
}

func (l *hookLoad) count() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return len(l.acknowledged)
}

func (l *hookLoad) awaitMore() {
	l.t.Helper()
	before := l.count()
	eventually(l.t, "requests to be acknowledged", func() bool { return l.count() > before+100 })
}

func (l *hookLoad) stop() {
	l.stopped.Store(true)
	l.senders.Wait()
}

// finish requires that the bus has each acknowledged request once. It returns how many others it has.
func (l *hookLoad) finish(b bus) (surplus int) {
	l.t.Helper()
	l.awaitMore()
	l.stop()
	stored, events := map[int64]int{}, b.read()
	for _, e := range events {
		var payload struct{ Body struct{ N int64 } }
		require.NoError(l.t, e.DataAs(&payload))
		stored[payload.Body.N]++
	}
	l.t.Logf("%d acknowledged, %d stored; refused: %v", len(l.acknowledged), len(events), l.refusals)
	for _, n := range l.acknowledged {
		require.Equal(l.t, 1, stored[n], "request %d", n)
	}
	return len(events) - len(l.acknowledged)
}
