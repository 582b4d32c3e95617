package takeover

import (
	"context"
	"slices"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// HasStatusSubresource reports whether a CRD of the exports' group has one. AWS's CRD for ServiceExport does not.
func HasStatusSubresource(ctx context.Context, c *cluster.Cluster, crdName string) bool {
	crd, exists := c.CRDs().Get(ctx, "", crdName)
	return exists && slices.ContainsFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool {
		return v.Name == networkingv1alpha1.SchemeGroupVersion.Version && v.Subresources != nil && v.Subresources.Status != nil
	})
}

// PrunedStatus is a status that was sent, and what the API server kept of it. AWS's CRDs may prune any part.
type PrunedStatus[Status any] struct{ Sent, Kept Status }

// Restore returns a stored status with what was pruned, so that it is not sent again.
func (p PrunedStatus[Status]) Restore(stored Status) Status {
	if equality.Semantic.DeepEqual(stored, p.Kept) {
		return p.Sent
	}
	return stored
}
