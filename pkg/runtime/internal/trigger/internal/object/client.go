// Package object is what the triggers that act on Kubernetes objects share.
package object

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"
	"time"

	"golang.org/x/time/rate"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/cache"
	utilnet "k8s.io/apimachinery/pkg/util/net"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

const (
	requestTimeout = 30 * time.Second
	// A CRD can be made again with another plural or scope, so what discovery said is forgotten in time.
	kindLifetime = time.Minute
	kindsKept    = 256
)

// These keep text from events out of paths and messages.
var (
	validAPIVersion = regexp.MustCompile(`^([a-z0-9][-.a-z0-9]{0,252}/)?[a-z][-a-z0-9]{0,62}$`)
	validKind       = regexp.MustCompile(`^[A-Za-z][-A-Za-z0-9]{0,62}$`)
)

// Client reaches the API server for one trigger.
type Client struct {
	env    trigger.Env
	policy *policy
	http   *http.Client
	rest   rest.Interface
	kinds  *cache.LRUExpireCache
}

// NewClient returns a client for the pod's API server. It makes no request.
func NewClient(env trigger.Env) (*Client, error) {
	policy, err := newPolicy(env.Policy)
	if err != nil {
		return nil, err
	}
	config, err := env.Kube()
	if err != nil {
		return nil, fmt.Errorf("find the API server: %w", err)
	}
	config = dynamic.ConfigFor(config)
	// The trigger's rateLimit and the server's own fairness set the pace.
	config.QPS, config.Timeout = -1, requestTimeout
	config.WarningHandlerWithContext = &warnings{log: env.Log, logging: rate.Sometimes{Interval: time.Minute}}
	client := &Client{env: env, policy: policy, kinds: cache.NewLRUExpireCache(kindsKept)}
	if client.http, err = rest.HTTPClientFor(config); err != nil {
		return nil, err
	}
	if client.rest, err = rest.UnversionedRESTClientForConfigAndClient(config, client.http); err != nil {
		return nil, err
	}
	return client, nil
}

// Close ends its connections.
func (c *Client) Close() { utilnet.CloseIdleConnectionsFor(c.http.Transport) }

// discover asks one group version for a kind. Misses are not remembered, so a CRD works as soon as it is served.
func (c *Client) discover(ctx context.Context, apiVersion, kind string) (metav1.APIResource, error) {
	if !validAPIVersion.MatchString(apiVersion) || !validKind.MatchString(kind) {
		return metav1.APIResource{}, trigger.Rejected(errors.New("the object needs an apiVersion and a kind, such as batch/v1 and Job"))
	}
	key := schema.FromAPIVersionAndKind(apiVersion, kind)
	if known, exists := c.kinds.Get(key); exists {
		return known.(metav1.APIResource), nil
	}
	root := "/apis"
	if key.Group == "" {
		root = "/api"
	}
	var served metav1.APIResourceList
	body, err := c.rest.Get().AbsPath(root, apiVersion).Do(ctx).Raw()
	if err == nil {
		err = json.Unmarshal(body, &served)
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return metav1.APIResource{}, fmt.Errorf("look up the kinds of %s: %w", apiVersion, err)
	}
	for _, resource := range served.APIResources {
		if strings.EqualFold(resource.Kind, kind) && !strings.Contains(resource.Name, "/") {
			resource.Group, resource.Version = key.Group, key.Version
			c.kinds.Add(key, resource, kindLifetime)
			return resource, nil
		}
	}
	return metav1.APIResource{}, fmt.Errorf("the cluster serves no kind %s in %s; check the spelling, or install its CRD", kind, apiVersion)
}
