package brokercontroller

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// readSettings returns a ConfigMap of the operator's namespace, or else Knative's of that name, or nil.
func (c *brokerController) readSettings(ctx context.Context, name string) (*corev1.ConfigMap, error) {
	configMap, err := c.readConfigMap(ctx, c.cluster.Namespace, name)
	if configMap != nil || err != nil {
		return configMap, err
	}
	return c.readConfigMap(ctx, names.KnativeNamespace, name)
}

// readConfigMap returns nil for one that does not exist.
func (c *brokerController) readConfigMap(ctx context.Context, namespace, name string) (*corev1.ConfigMap, error) {
	configMap, err := c.cluster.ConfigMaps().Read(ctx, namespace, name)
	switch {
	case apierrors.IsNotFound(err):
		return nil, nil //nolint:nilnil // The rules take nil for a missing one.
	case err != nil:
		return nil, fmt.Errorf("read configmap %s/%s: %w", namespace, name, err)
	}
	return configMap, nil
}

func (c *brokerController) readDefaults(ctx context.Context) (brokerapi.Defaults, error) {
	configMap, err := c.readSettings(ctx, brokerapi.DefaultsName)
	if err != nil {
		return brokerapi.Defaults{}, err
	}
	defaults, err := brokerapi.ReadDefaults(configMap)
	if err != nil {
		return defaults, fmt.Errorf("the defaults, in configmap %s/%s: %w", configMap.Namespace, configMap.Name, err)
	}
	return defaults, nil
}

// fillDefaults writes into a Broker what Knative's webhook would. With an error it returns the Broker as it was.
func (c *brokerController) fillDefaults(ctx context.Context, b *eventingv1.Broker, memory *brokerMemory) (*eventingv1.Broker, error) {
	var defaults brokerapi.Defaults
	var err error
	if brokerapi.NeedsDefaults(b) {
		if defaults, err = c.readDefaults(ctx); err != nil {
			return b, err
		}
	}
	if brokerapi.MayGetBus(b) && memory.namespaceReadFor != b.UID {
		// Only a new Broker needs it, which is cheaper than a cache of all, and sees a Namespace of the same "kubectl apply".
		namespace, err := c.cluster.Kube.CoreV1().Namespaces().Get(ctx, b.Namespace, metav1.GetOptions{})
		if err != nil {
			return b, fmt.Errorf("read the namespace's default bus: %w", err)
		}
		memory.namespace, memory.namespaceReadFor = namespace.Annotations, b.UID
	}
	filled, err := defaults.Fill(b, memory.namespace)
	if err != nil || equality.Semantic.DeepEqual(filled, b) {
		return b, err
	}
	patch, err := controller.SpecPatch(b.Spec, filled.Spec)
	if err != nil {
		return b, err
	}
	patch.Annotations = map[string]*string{}
	for key, value := range filled.Annotations {
		if b.Annotations[key] != value {
			patch.Annotations[key] = &value
		}
	}
	return c.brokers.Patch(ctx, b, patch)
}

// checkConfigNamespace applies disallowDifferentNamespaceConfig, as Knative's webhook has for the Brokers that it admitted.
func (c *brokerController) checkConfigNamespace(ctx context.Context, b *eventingv1.Broker) error {
	if b.Status.Address != nil || b.Spec.Config.Namespace == b.Namespace {
		return nil
	}
	defaults, err := c.readDefaults(ctx)
	if err != nil {
		return err
	}
	return defaults.CheckConfigNamespace(b)
}

// checkMemoryIsMeant returns an error if a Broker would be served from memory although its author may expect a store.
func (c *brokerController) checkMemoryIsMeant(ctx context.Context, b *eventingv1.Broker) error {
	if !brokerapi.ReadsConfig(b) {
		return nil
	}
	configMap, err := c.readConfigMap(ctx, b.Spec.Config.Namespace, b.Spec.Config.Name)
	if err != nil {
		return err
	}
	if err := brokerapi.CheckConfig(b, configMap); err != nil {
		return err
	}
	return brokerapi.CheckFormerChannel(b, func(name string) bool {
		channel, exists := c.cluster.InMemoryChannels().Get(ctx, b.Namespace, name)
		return exists && channelapi.BusOf(channel) != ""
	})
}
