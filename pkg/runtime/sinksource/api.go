package sinksource

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/flowcontrol"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
)

const requestTimeout = 10 * time.Second

// api reaches the few kinds that a pod needs. A full clientset would double its memory.
type api struct {
	namespace   string
	core        *rest.RESTClient
	pingSources cache.ListerWatcher
	// forWatches has one rate limit for all of them, apart from that of the record.
	forWatches *rest.Config
}

func newAPI(config *rest.Config, namespace string) (*api, error) {
	const qps, burst = 50, 100
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(corev1.SchemeGroupVersion, &corev1.Secret{})
	metav1.AddToGroupVersion(scheme, corev1.SchemeGroupVersion)
	clientFor := func(path string, version schema.GroupVersion) (*rest.RESTClient, error) {
		config := rest.CopyConfig(config)
		config.APIPath, config.GroupVersion, config.QPS, config.Burst = path, &version, qps, burst
		config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
		return rest.RESTClientFor(config)
	}
	schemeErr := sourcesv1.AddToScheme(scheme)
	core, coreErr := clientFor("/api", corev1.SchemeGroupVersion)
	sources, sourcesErr := clientFor("/apis", sourcesv1.SchemeGroupVersion)
	a := &api{namespace: namespace, core: core, forWatches: rest.CopyConfig(config)}
	a.forWatches.RateLimiter = flowcontrol.NewTokenBucketRateLimiter(qps, burst)
	a.pingSources = cache.NewListWatchFromClient(sources, "pingsources", metav1.NamespaceAll, fields.Everything())
	return a, errors.Join(schemeErr, coreErr, sourcesErr)
}

func (a *api) getSecret(ctx context.Context, name string) (*corev1.Secret, error) {
	return a.secret(ctx, a.core.Get().Name(name))
}

func (a *api) updateSecret(ctx context.Context, secret *corev1.Secret) (*corev1.Secret, error) {
	return a.secret(ctx, a.core.Put().Name(secret.Name).Body(secret))
}

func (a *api) secret(ctx context.Context, request *rest.Request) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	return secret, request.Namespace(a.namespace).Resource("secrets").Timeout(requestTimeout).Do(ctx).Into(secret)
}

// discover lists the resources of a group's version.
func (a *api) discover(ctx context.Context, version schema.GroupVersion) (*metav1.APIResourceList, error) {
	path := "/apis/" + version.String()
	if version.Group == "" {
		path = "/api/" + version.Version
	}
	body, err := a.core.Get().AbsPath(path).Timeout(requestTimeout).Do(ctx).Raw()
	if err != nil {
		return nil, err
	}
	served := &metav1.APIResourceList{}
	return served, json.Unmarshal(body, served)
}
