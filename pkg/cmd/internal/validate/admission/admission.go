// Package admission does to a new object what the API server does, with the API server's own code and our CRDs.
package admission

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structuralschema "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/defaulting"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/objectmeta"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/validation"
	"k8s.io/apiextensions-apiserver/pkg/registry/customresource"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/apiserver/pkg/registry/rest"
	"sigs.k8s.io/yaml"

	"github.com/millrace-dev/millrace/bindata"
)

// Kind admits the objects of one CRD.
type Kind struct {
	schema   *structuralschema.Structural
	strategy rest.RESTCreateStrategy
}

// Load compiles the schema and the rules of one of our CRDs.
func Load(resource schema.GroupVersionResource) (*Kind, error) {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(bindata.MustAsset("crds/"+resource.Group+"_"+resource.Resource+".yaml"), &crd); err != nil {
		return nil, err
	}
	i := slices.IndexFunc(crd.Spec.Versions, func(v apiextensionsv1.CustomResourceDefinitionVersion) bool { return v.Name == resource.Version })
	if i < 0 {
		return nil, fmt.Errorf("the CRD %s has no version %s", crd.Name, resource.Version)
	}
	var props apiextensions.JSONSchemaProps
	errConvert := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(crd.Spec.Versions[i].Schema.OpenAPIV3Schema, &props, nil)
	structural, errStructure := structuralschema.NewStructural(&props)
	validator, _, errValidator := validation.NewSchemaValidator(&props)
	if err := errors.Join(errConvert, errStructure, errValidator); err != nil {
		return nil, fmt.Errorf("the CRD %s: %w", crd.Name, err)
	}
	namespaced, kind := crd.Spec.Scope == apiextensionsv1.NamespaceScoped, resource.GroupVersion().WithKind(crd.Spec.Names.Kind)
	return &Kind{structural, customresource.NewStrategy(nil, namespaced, kind, validator, nil, structural, nil, nil, nil)}, nil
}

// Verdict is what the API server would answer.
type Verdict struct {
	// Unknown has the paths of the fields that were pruned. kubectl asks that they be refused.
	Unknown []string
	Faults  field.ErrorList
}

// Admit turns an object into what would be stored: pruned, defaulted, named, without status, and in the namespace if it names none.
func (k *Kind) Admit(ctx context.Context, object *unstructured.Unstructured, namespace string) (v Verdict) {
	delete(object.Object, "status")
	metadata, _, unknown, err := objectmeta.GetObjectMetaWithOptions(object.Object, objectmeta.ObjectMetaOptions{ReturnUnknownFieldPaths: true})
	if err == nil && metadata != nil {
		err = objectmeta.SetObjectMeta(object.Object, metadata)
	}
	if err != nil {
		return Verdict{Faults: field.ErrorList{field.TypeInvalid(field.NewPath("metadata"), field.OmitValueType{}, err.Error())}}
	}
	v.Unknown = slices.Concat(unknown,
		pruning.PruneWithOptions(object.Object, k.schema, true, structuralschema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}))
	defaulting.PruneNonNullableNullsWithoutDefaults(object.Object, k.schema)
	defaulting.Default(object.Object, k.schema)

	if !k.strategy.NamespaceScoped() {
		object.SetNamespace("")
	} else if object.GetNamespace() == "" {
		object.SetNamespace(namespace)
	}
	if object.GetName() == "" && object.GetGenerateName() != "" {
		object.SetName(k.strategy.GenerateName(object.GetGenerateName()))
	}
	k.strategy.PrepareForCreate(ctx, object)
	v.Faults = k.strategy.Validate(ctx, object)
	return v
}
