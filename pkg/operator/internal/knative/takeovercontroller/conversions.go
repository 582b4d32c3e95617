package takeovercontroller

import (
	"context"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// checkConversions names the CRDs that we serve and that still convert by Knative's webhook. The operator edits no CRD
// of another's, so the user hands them over. Only turning conversion off would not do: the versions of Knative's EventType
// have different fields, and an edit through one would drop those of the other.
func (c *takeoverController) checkConversions(ctx context.Context, running active) operatorv1.OperatorCondition {
	var converted []string
	for component, isActive := range running {
		for _, name := range component.CRDs {
			crd, exists := c.cluster.CRDs().Get(ctx, "", name)
			if isActive && exists && crd.Spec.Conversion != nil && crd.Spec.Conversion.Strategy == apiextensionsv1.WebhookConverter {
				converted = append(converted, name)
			}
		}
	}
	if len(converted) == 0 {
		return holds(versionsReadable)
	}
	slices.Sort(converted)
	return controller.Condition(versionsReadable, false, "ConversionWebhook", "these CRDs convert by Knative's webhook. Without it only "+
		"their stored version can be read, which can stall garbage collection and the deletion of namespaces. "+
		"Have Millrace replace them: kubectl label crd %s %s --overwrite", strings.Join(converted, " "), names.ManagedSelector)
}
