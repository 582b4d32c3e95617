// Package rabbitmq finds the broker that a SuperStream names, and talks to its management API.
package rabbitmq

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
)

const (
	allowedNamespacesAnnotation = "rabbitmq.com/topology-allowed-namespaces"
	caKey                       = "ca.crt"
)

// Finder follows references to brokers. It is safe for concurrent use.
type Finder struct {
	// Transport, if it is set before the first Find, carries all requests in place of the network.
	Transport http.RoundTripper

	cluster    *cluster.Cluster
	kinds      *ducks.Reader
	transports *transports
}

// NewFinder returns a finder whose watches end with ctx. It needs the caches Secrets, Services and CRDs.
func NewFinder(ctx context.Context, c *cluster.Cluster) *Finder {
	return &Finder{cluster: c, kinds: ducks.NewReaderOf(ctx, c, metav1.NamespaceAll, "replicas", "tls", "rabbitmq", "secretBackend"), transports: newTransports()}
}

// access is what a reference leads to.
type access struct {
	address     *url.URL
	credentials *corev1.Secret
	ca          []byte
	// clusterHasTLS is about a RabbitmqCluster's own ports, whatever address is used for its management API.
	clusterHasTLS bool
}

// Find returns a stream's broker, without a request to it. It reads through caches, so a change of what it read wakes the caller.
// The error is watch.ErrLoading for a moment after the first reference to a RabbitmqCluster.
func (f *Finder) Find(ctx context.Context, stream *rabbitmqv1alpha1.SuperStream) (*Broker, error) {
	_, broker, err := f.resolve(ctx, stream)
	return broker, err
}

// resolve follows a stream's reference, and checks the credentials and the authority that it leads to.
func (f *Finder) resolve(ctx context.Context, stream *rabbitmqv1alpha1.SuperStream) (found access, broker *Broker, err error) {
	ref := stream.Spec.RabbitmqClusterReference
	switch namespace := cmp.Or(ref.Namespace, stream.Namespace); {
	case (ref.Name == "") == (ref.ConnectionSecret == nil):
		err = errors.New("set exactly one of name and connectionSecret")
	case ref.Name != "":
		found, err = f.fromCluster(ctx, stream.Namespace, namespace, ref.Name)
	default:
		found, err = f.fromSecret(ctx, stream.Namespace, namespace, ref.ConnectionSecret.Name)
	}
	if err == nil {
		broker, err = f.brokerAt(ctx, found)
	}
	if err != nil {
		return access{}, nil, fmt.Errorf("spec.rabbitmqClusterReference: %w", err)
	}
	return found, broker, nil
}

func (f *Finder) fromSecret(ctx context.Context, user, namespace, name string) (access, error) {
	secret, err := f.cluster.Secrets().Read(ctx, namespace, name)
	switch {
	case apierrors.IsNotFound(err), err == nil && !allows(secret, user):
		return access{}, unavailable("Secret", user, namespace, name)
	case err != nil:
		return access{}, fmt.Errorf("read Secret %q: %w", name, err)
	}
	address, err := parseAddress(string(secret.Data["uri"]))
	if err != nil {
		return access{}, fmt.Errorf("the key uri of Secret %q %w", name, err)
	}
	return access{address: address, credentials: secret, ca: secret.Data[caKey]}, nil
}

func allows(object metav1.Object, namespace string) bool {
	allowed := strings.Split(object.GetAnnotations()[allowedNamespacesAnnotation], ",")
	return object.GetNamespace() == namespace || slices.Contains(allowed, namespace) || slices.Contains(allowed, "*")
}

// unavailable returns the error for a missing object. It does not tell a tenant what exists in another namespace.
func unavailable(kind, user, namespace, name string) error {
	if user == namespace {
		return fmt.Errorf("%s %.253q does not exist; create it", kind, name)
	}
	return fmt.Errorf("%s %.253q in namespace %.63q does not exist, or its annotation %s does not list %s",
		kind, name, namespace, allowedNamespacesAnnotation, user)
}

// parseAddress reads the management API's address. Its errors never quote the input, which may hold a password.
func parseAddress(text string) (*url.URL, error) {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	address, err := url.Parse(text)
	switch {
	case strings.Contains(text, "@"):
		return nil, errors.New("must not hold credentials; they go in the keys username and password")
	case err != nil || len(text) > 1024 || address.Hostname() == "" || strings.ContainsAny(text, "?#") ||
		address.Scheme != "http" && address.Scheme != "https":
		return nil, errors.New("must be the management API's address, such as https://rabbitmq.example.com:15671")
	}
	return address, nil
}

func (f *Finder) brokerAt(ctx context.Context, found access) (*Broker, error) {
	secret := found.credentials
	for _, key := range []string{"username", "password"} {
		if len(secret.Data[key]) == 0 {
			return nil, fmt.Errorf("Secret %q lacks the key %s", secret.Name, key) //nolint:staticcheck // It starts with a kind.
		}
	}
	transport, err := f.transports.trusting(found.ca)
	if err != nil {
		return nil, err
	}
	return &Broker{
		base:     strings.TrimRight(found.address.String(), "/"),
		identity: f.identify(ctx, found.address),
		username: string(secret.Data["username"]),
		password: string(secret.Data["password"]),
		// With no http.Client in between, no redirect is followed.
		transport: cmp.Or(f.Transport, transport),
	}, nil
}

// identify gives the spellings of one address one form. It asks the server nothing, since a tenant's own could claim to be any.
func (f *Finder) identify(ctx context.Context, address *url.URL) string {
	host := strings.TrimSuffix(strings.ToLower(address.Hostname()), ".")
	if service, isLong := strings.CutSuffix(host, ".svc."+f.cluster.Domain); isLong {
		host = service + ".svc"
	} else if name, namespace, _ := strings.Cut(host, "."); namespace != "" {
		if _, isService := f.cluster.Services().Get(ctx, namespace, name); isService {
			host += ".svc"
		}
	}
	port := cmp.Or(address.Port(), map[string]string{"http": "80", "https": "443"}[address.Scheme])
	return address.Scheme + "://" + net.JoinHostPort(host, port) + strings.TrimRight(address.EscapedPath(), "/")
}
