package superstreamcontroller

import (
	"context"
	"net/http"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
	standin "github.com/millrace-dev/millrace/test/standin/rabbitmq"
)

const ready = "True SuccessfulCreateOrUpdate: "

// The network fails the requests of one user, and holds back those of another.
const unanswered, slow = "unanswered", "slow"

// network has the brokers by host name.
type network map[string]*standin.Broker

func (n network) RoundTrip(r *http.Request) (*http.Response, error) {
	switch user, _, _ := r.BasicAuth(); user {
	case unanswered:
		return nil, syscall.ECONNRESET
	case slow:
		time.Sleep(8 * time.Second)
	}
	if broker := n[strings.ToLower(r.URL.Hostname())]; broker != nil {
		return broker.RoundTrip(r)
	}
	return nil, syscall.ECONNREFUSED
}

func start(f *Fake, transport http.RoundTripper) (stop func()) {
	return startWith(f, transport, new(Healths).Fetch)
}

func startWith(f *Fake, transport http.RoundTripper, fetch podreports.Fetch) (stop func()) {
	return f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
		finder := rabbitmq.NewFinder(ctx, c)
		finder.Transport = transport
		c.FetchReport = fetch
		return newController(ctx, c, finder)
	})
}

// tenant is a namespace with a connection Secret.
type tenant struct {
	*Fake

	namespace string
}

func newTenant(f *Fake, namespace, uri, password string) tenant {
	Create(f.T, f.Kube.CoreV1().Secrets(namespace), &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: "broker"},
		Data:       map[string][]byte{"uri": []byte(uri), "username": []byte("millrace"), "password": []byte(password)},
	})
	f.Settle()
	return tenant{f, namespace}
}

func (n tenant) streams() Client[*superStream] {
	return n.Millrace.RabbitmqV1alpha1().SuperStreams(n.namespace)
}

func (n tenant) add(name string, edits ...func(*superStream)) {
	stream := &superStream{ObjectMeta: metav1.ObjectMeta{Name: name, CreationTimestamp: metav1.Now()}}
	stream.Spec.Name, stream.Spec.RabbitmqClusterReference.ConnectionSecret = name, &corev1.LocalObjectReference{Name: "broker"}
	for _, edit := range edits {
		edit(stream)
	}
	Create(n.T, n.streams(), stream)
	n.Settle()
}

func (n tenant) edit(name string, edit func(*superStream)) {
	Edit(n.T, n.streams(), name, edit)
	n.Settle()
}

func (n tenant) delete(name string) (isGone bool) {
	Delete(n.T, n.streams(), name)
	n.Settle()
	return !Exists(n.T, n.streams(), name)
}

func (n tenant) condition(name string) string {
	c := Get(n.T, n.streams(), name).Status.Ready()
	return string(c.Status) + " " + c.Reason + ": " + c.Message
}

func (n tenant) partitions(name string) []string {
	return Get(n.T, n.streams(), name).Status.Partitions
}

func (n tenant) awaitDriftCheck() {
	time.Sleep(driftInterval)
	n.Settle()
}

func annotated(key, value string) func(*superStream) {
	return func(s *superStream) { metav1.SetMetaDataAnnotation(&s.ObjectMeta, key, value) }
}

func sized(partitions int32, keys ...string) func(*superStream) {
	return func(s *superStream) { s.Spec.Partitions, s.Spec.RoutingKeys = partitions, keys }
}

var deleting = annotated(kinds.DeletionAnnotation, "Delete")

// withBroker runs a test in which the tenant "shop" has an empty broker at the host "rabbit".
func withBroker(t *testing.T, test func(t *testing.T, shop tenant, broker *standin.Broker)) {
	t.Parallel()
	Test(t, func(t *testing.T, f *Fake) {
		broker := standin.New()
		start(f, network{"rabbit": broker})
		test(t, newTenant(f, "shop", "rabbit:15672", standin.Password), broker)
	})
}

// requests returns those since the last call.
func requests(broker *standin.Broker) (made []string) {
	broker.With(func(s *standin.State) { made, s.Requests = s.Requests, nil })
	return made
}

func writes(broker *standin.Broker) []string {
	return slices.DeleteFunc(requests(broker), func(r string) bool { return strings.HasPrefix(r, "GET ") })
}

func (n tenant) setKey(key, value string) {
	Edit(n.T, n.Kube.CoreV1().Secrets(n.namespace), "broker", func(s *corev1.Secret) { s.Data[key] = []byte(value) })
	n.Settle()
}
