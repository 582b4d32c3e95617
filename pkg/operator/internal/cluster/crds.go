package cluster

import (
	"context"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// ServedCRD returns a CRD that exists and is established.
func (c *Cluster) ServedCRD(ctx context.Context, name string) (crd *apiextensionsv1.CustomResourceDefinition, isServed bool) {
	crd, exists := c.CRDs().Get(ctx, "", name)
	return crd, exists && apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established)
}

// Serves reports whether all of some CRDs are served.
func (c *Cluster) Serves(ctx context.Context, crds ...string) bool {
	for _, name := range crds {
		if _, isServed := c.ServedCRD(ctx, name); !isServed {
			return false
		}
	}
	return true
}

// IsForeignCRD reports whether someone else installed a CRD, which may then drop the status fields that we have added.
func (c *Cluster) IsForeignCRD(ctx context.Context, name string) bool {
	crd, exists := c.CRDs().Get(ctx, "", name)
	return exists && !names.IsManaged(crd.Labels)
}
