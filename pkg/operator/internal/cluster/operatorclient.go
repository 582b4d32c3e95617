package cluster

import (
	"bytes"
	"context"
	"errors"
	"slices"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/genericoperatorclient"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	"k8s.io/utils/clock"
	"sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
)

// NewOperatorClient returns library-go's view of the Millrace object, watched until ctx ends.
func NewOperatorClient(ctx context.Context, config *rest.Config) (v1helpers.OperatorClient, error) {
	config = rest.CopyConfig(config)
	config.QPS, config.Burst = 50, 100
	group := operatorv1alpha1.SchemeGroupVersion
	client, informers, err := genericoperatorclient.NewClusterScopedOperatorClient(clock.RealClock{}, config,
		group.WithResource("millraces"), group.WithKind("Millrace"), extractSpec, extractStatus)
	if err != nil {
		return nil, err
	}
	informers.Start(ctx.Done())
	return client, nil
}

func extractSpec(*unstructured.Unstructured, string) (*applyoperatorv1.OperatorSpecApplyConfiguration, error) {
	return nil, errors.New("the operator does not write its own spec")
}

// extractStatus returns the part of the status that one manager applied. library-go skips a write that equals it.
func extractStatus(object *unstructured.Unstructured, manager string) (*applyoperatorv1.OperatorStatusApplyConfiguration, error) {
	owned := fieldpath.NewSet()
	for _, entry := range object.GetManagedFields() {
		if entry.Manager == manager && entry.Subresource == "status" && entry.FieldsV1 != nil {
			if err := owned.FromJSON(bytes.NewReader(entry.FieldsV1.Raw)); err != nil {
				return nil, err
			}
		}
	}
	stored, _, err := unstructured.NestedMap(object.Object, "status")
	if err != nil {
		return nil, err
	}
	for field := range stored {
		if field != "conditions" && !owned.Has(fieldpath.MakePathOrDie("status", field)) {
			delete(stored, field)
		}
	}
	status := applyoperatorv1.OperatorStatus()
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(stored, status); err != nil {
		return nil, err
	}
	status.Conditions = slices.DeleteFunc(status.Conditions, func(c applyoperatorv1.OperatorConditionApplyConfiguration) bool {
		return c.Type == nil || !owned.Has(fieldpath.MakePathOrDie("status", "conditions", fieldpath.KeyByFields("type", *c.Type)))
	})
	return status, nil
}
