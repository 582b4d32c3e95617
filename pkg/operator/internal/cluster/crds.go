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

// subscribersOnly is all that the cache keeps of a schema that has spec.subscribers. Of any other it keeps nothing.
var subscribersOnly = &apiextensionsv1.CustomResourceValidation{OpenAPIV3Schema: &apiextensionsv1.JSONSchemaProps{
	Properties: map[string]apiextensionsv1.JSONSchemaProps{"spec": {Properties: map[string]apiextensionsv1.JSONSchemaProps{"subscribers": {Type: "array"}}}},
}}

// HasSubscribers reports whether a version's schema has the list spec.subscribers.
func HasSubscribers(version apiextensionsv1.CustomResourceDefinitionVersion) bool {
	return version.Schema != nil && version.Schema.OpenAPIV3Schema != nil &&
		version.Schema.OpenAPIV3Schema.Properties["spec"].Properties["subscribers"].Type == "array"
}
