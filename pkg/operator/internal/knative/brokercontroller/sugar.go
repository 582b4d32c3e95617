package brokercontroller

import (
	"context"
	"errors"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

func (c *brokerController) readSugar(ctx context.Context) (brokerapi.Sugar, error) {
	configMap, err := c.readSettings(ctx, brokerapi.SugarName)
	if err != nil {
		return brokerapi.Sugar{}, err
	}
	return brokerapi.ReadSugar(configMap)
}

// syncSugar gives each selected Namespace a Broker. It starts the cache of Namespaces only if there is a selector.
func (c *brokerController) syncSugar(ctx context.Context) error {
	sugar, err := c.readSugar(ctx)
	if err != nil {
		return sweep.Fault(err) // No user's object could show it.
	}
	if sugar.Namespaces == nil {
		return nil
	}
	for _, namespace := range c.cluster.Namespaces().List(ctx, cluster.InNamespace, "") {
		if namespace.DeletionTimestamp == nil && sugar.Namespaces.Matches(labels.Set(namespace.Labels)) {
			err = errors.Join(err, c.createBroker(ctx, brokerapi.SugarBroker(namespace.Name, "")))
		}
	}
	return err
}

// createBrokerFor creates the missing Broker of a Trigger that is selected for that.
func (c *brokerController) createBrokerFor(ctx context.Context, t *eventingv1.Trigger) error {
	sugar, _ := c.readSugar(ctx) // syncSugar reports the error.
	if t.Spec.Broker == "" || sugar.Triggers == nil || !sugar.Triggers.Matches(labels.Set(t.Labels)) {
		return nil
	}
	return c.createBroker(ctx, brokerapi.SugarBroker(t.Namespace, t.Spec.Broker))
}

func (c *brokerController) createBroker(ctx context.Context, b *eventingv1.Broker) error {
	if _, exists := c.brokers.Get(ctx, b.Namespace, b.Name); exists {
		return nil
	}
	_, err := c.cluster.Millrace.EventingV1().Brokers(b.Namespace).Create(ctx, b, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("create broker %s/%s for %s: %w", b.Namespace, b.Name, brokerapi.SugarName, err)
	}
	return nil
}
