package dispatcher

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"os"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
)

// cluster reads the few kinds that a dispatcher needs. A full clientset would double the pod's memory.
type cluster struct{ core, messaging, operator *rest.RESTClient }

func newCluster(config *rest.Config) (*cluster, error) {
	scheme := runtime.NewScheme()
	scheme.AddKnownTypes(corev1.SchemeGroupVersion, &corev1.ConfigMap{}, &corev1.Secret{}, &corev1.SecretList{})
	metav1.AddToGroupVersion(scheme, corev1.SchemeGroupVersion)
	clientFor := func(path string, version schema.GroupVersion) (*rest.RESTClient, error) {
		config := rest.CopyConfig(config)
		config.APIPath, config.GroupVersion = path, &version
		config.NegotiatedSerializer = serializer.NewCodecFactory(scheme).WithoutConversion()
		config.Burst, config.QPS = 50, 50
		return rest.RESTClientFor(config)
	}
	schemeErr := errors.Join(messagingv1.AddToScheme(scheme), operatorv1alpha1.AddToScheme(scheme))
	core, coreErr := clientFor("/api", corev1.SchemeGroupVersion)
	messaging, messagingErr := clientFor("/apis", messagingv1.SchemeGroupVersion)
	operator, operatorErr := clientFor("/apis", operatorv1alpha1.SchemeGroupVersion)
	return &cluster{core: core, messaging: messaging, operator: operator}, errors.Join(schemeErr, coreErr, messagingErr, operatorErr)
}

// served lists and watches a resource in the namespaces that the dispatcher serves.
func served(client *rest.RESTClient, resource string, options Options) cache.ListerWatcher {
	namespace := options.Namespace
	if namespace == options.SystemNamespace {
		namespace = metav1.NamespaceAll
	}
	return cache.NewListWatchFromClient(client, resource, namespace, fields.Everything())
}

// routes lists and watches the routes Secret. It returns nil for the cluster dispatcher, which holds no tenant's credentials.
func (c *cluster) routes(options Options) cache.ListerWatcher {
	if options.Namespace == options.SystemNamespace {
		return nil
	}
	return cache.NewListWatchFromClient(c.core, "secrets", options.Namespace, fields.OneTermEqualSelector("metadata.name", names.DispatcherRoutes))
}

// loadRevision reads the settings and the trusted certificates. They need no watch, since a revision never changes.
func (c *cluster) loadRevision(ctx context.Context, options Options) (settings.Dispatcher, []*x509.Certificate, error) {
	loaded := settings.DefaultDispatcher()
	if options.Settings != "" {
		var err error
		if loaded, err = readConfigMap(ctx, c, options.SystemNamespace, options.Settings, settings.ParseDispatcher); err != nil {
			return loaded, nil, err
		}
	}

	var roots []*x509.Certificate
	for _, name := range options.TrustConfigMaps {
		bundle, err := readConfigMap(ctx, c, options.SystemNamespace, name, settings.ParseTrustBundle)
		if err != nil {
			return loaded, nil, err
		}
		roots = append(roots, bundle.Certificates...)
	}
	for _, file := range options.TrustFiles {
		var certificates []*x509.Certificate
		text, err := os.ReadFile(file) //nolint:gosec // The operator names it.
		if err == nil {
			certificates, err = settings.ParseCertificates(text)
		}
		if err != nil {
			return loaded, nil, fmt.Errorf("%s: %w", file, err)
		}
		roots = append(roots, certificates...)
	}
	return loaded, roots, nil
}

func readConfigMap[T any](ctx context.Context, c *cluster, namespace, name string, parse func(map[string][]byte) (T, error)) (parsed T, err error) {
	var configMap corev1.ConfigMap
	err = c.core.Get().Namespace(namespace).Resource("configmaps").Name(name).Do(ctx).Into(&configMap)
	if err == nil {
		parsed, err = parse(settings.DataOf(&configMap))
	}
	if err != nil {
		return parsed, fmt.Errorf("configmap/%s: %w", name, err)
	}
	return parsed, nil
}
