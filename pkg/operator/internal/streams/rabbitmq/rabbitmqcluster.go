package rabbitmq

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

const connectionURIAnnotation = "rabbitmq.com/operator-connection-uri"

// rabbitmqCluster is what we read of that kind.
type rabbitmqCluster struct {
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Replicas *int32 `json:"replicas"`
		TLS      struct {
			SecretName   string `json:"secretName"`
			CASecretName string `json:"caSecretName"`
		} `json:"tls"`
		RabbitMQ struct {
			AdditionalConfig string `json:"additionalConfig"`
		} `json:"rabbitmq"`
		SecretBackend struct {
			Vault struct {
				DefaultUserPath string `json:"defaultUserPath"`
			} `json:"vault"`
		} `json:"secretBackend"`
	} `json:"spec"`
	Status struct {
		Binding     corev1.LocalObjectReference `json:"binding"`
		DefaultUser struct {
			ServiceReference corev1.LocalObjectReference `json:"serviceReference"`
		} `json:"defaultUser"`
	} `json:"status"`
}

func (f *Finder) fromCluster(ctx context.Context, user, namespace, name string) (access, error) {
	kind, err := f.kinds.Find(ctx, duckv1.Reference{APIVersion: "rabbitmq.com/v1beta1", Kind: "RabbitmqCluster"})
	if err != nil {
		return access{}, errors.New("the kind RabbitmqCluster is not served; install RabbitMQ's cluster operator, or use connectionSecret")
	}
	stored, exists, err := f.kinds.Stored(ctx, kind, namespace, name)
	switch {
	case err != nil:
		return access{}, err
	case !exists || !allows(stored, user):
		return access{}, unavailable("RabbitmqCluster", user, namespace, name)
	}
	var c rabbitmqCluster
	var found access
	err = runtime.DefaultUnstructuredConverter.FromUnstructured(stored.Object, &c)
	if err == nil {
		found, err = f.accessTo(ctx, &c)
	}
	if err != nil {
		return access{}, fmt.Errorf("RabbitmqCluster %q: %w", name, err)
	}
	return found, nil
}

func (f *Finder) accessTo(ctx context.Context, c *rabbitmqCluster) (found access, err error) {
	switch {
	case c.Spec.SecretBackend.Vault.DefaultUserPath != "":
		return found, errors.New("spec.secretBackend.vault.defaultUserPath: Unsupported: credentials are not read from Vault; use connectionSecret")
	case c.Spec.Replicas != nil && *c.Spec.Replicas == 0:
		return found, errors.New("spec.replicas is 0; scale it up")
	case c.Status.Binding.Name == "" || c.Status.DefaultUser.ServiceReference.Name == "":
		return found, errors.New("waiting for its status.binding and status.defaultUser.serviceReference")
	}
	if found.credentials, err = f.secretOf(ctx, c, c.Status.Binding.Name); err != nil {
		return found, err
	}
	if name := cmp.Or(c.Spec.TLS.CASecretName, c.Spec.TLS.SecretName); name != "" {
		secret, err := f.secretOf(ctx, c, name)
		if err != nil {
			return found, err
		}
		found.ca = secret.Data[caKey]
	}
	found.clusterHasTLS = c.Spec.TLS.SecretName != ""
	found.address, err = f.addressOf(ctx, c)
	return found, err
}

func (f *Finder) secretOf(ctx context.Context, c *rabbitmqCluster, name string) (*corev1.Secret, error) {
	secret, err := f.cluster.Secrets().Read(ctx, c.Namespace, name)
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("its Secret %.253q does not exist", name)
	}
	return secret, err
}

func (f *Finder) addressOf(ctx context.Context, c *rabbitmqCluster) (*url.URL, error) {
	if text := c.Annotations[connectionURIAnnotation]; text != "" {
		address, err := parseAddress(text)
		if err != nil {
			return nil, fmt.Errorf("its annotation %s %w", connectionURIAnnotation, err)
		}
		return address, nil
	}
	name := c.Status.DefaultUser.ServiceReference.Name
	service, exists := f.cluster.Services().Get(ctx, c.Namespace, name)
	if !exists {
		return nil, fmt.Errorf("its Service %.63q does not exist", name)
	}
	scheme, portName := "http", "management"
	if c.Spec.TLS.SecretName != "" {
		scheme, portName = "https", "management-tls"
	}
	i := slices.IndexFunc(service.Spec.Ports, func(port corev1.ServicePort) bool { return port.Name == portName })
	if i < 0 {
		return nil, fmt.Errorf("its Service %q has no port named %s", name, portName)
	}
	host := fmt.Sprintf("%s.%s.svc:%d", name, c.Namespace, service.Spec.Ports[i].Port)
	return &url.URL{Scheme: scheme, Host: host, Path: pathPrefix(c.Spec.RabbitMQ.AdditionalConfig)}, nil
}

// pathPrefix returns the management API's path from rabbitmq.conf, in which the last setting counts.
func pathPrefix(config string) (prefix string) {
	for line := range strings.Lines(config) {
		line, _, _ = strings.Cut(line, "#")
		if key, value, _ := strings.Cut(line, "="); strings.TrimSpace(key) == "management.path_prefix" {
			prefix = "/" + strings.Trim(strings.TrimSpace(value), `/'"`)
		}
	}
	return prefix
}
