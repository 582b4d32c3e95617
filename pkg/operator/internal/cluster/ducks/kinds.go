// Package ducks reads and writes objects of any custom kind through Knative's duck types.
package ducks

import (
	"context"
	"fmt"
	"slices"

	"k8s.io/apiextensions-apiserver/pkg/apihelpers"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// Object is what is read of any kind. An InMemoryChannel is exactly the channelable and addressable duck types.
type Object = messagingv1.InMemoryChannel

// Kind is a namespaced custom kind, at the one version in which it is read.
type Kind struct {
	schema.GroupVersionKind

	Resource string
	// Subscribable means that its CRD has the label of a channel, and HasSubscribers that its schema has spec.subscribers.
	Subscribable, HasSubscribers bool
	crd                          types.UID
}

func (k Kind) resource() schema.GroupVersionResource {
	return k.GroupVersion().WithResource(k.Resource)
}

// Find looks a reference's kind up among the CRDs. Built-in kinds are never found, so no reference can start a watch on Secrets.
func (r *Reader) Find(ctx context.Context, ref duckv1.Reference) (Kind, error) {
	name := channelapi.KindOf(ref)
	crds := r.cluster.CRDs().List(ctx, cluster.ByKind, name.String())
	i := slices.IndexFunc(crds, func(crd *apiextensionsv1.CustomResourceDefinition) bool {
		return apihelpers.IsCRDConditionTrue(crd, apiextensionsv1.Established)
	})
	if i < 0 {
		return Kind{}, fmt.Errorf("no CRD defines the kind %.200s; install it, or correct apiVersion and kind", name)
	}
	crd := crds[i]
	if crd.Spec.Scope != apiextensionsv1.NamespaceScoped {
		return Kind{}, fmt.Errorf("the kind %s is not namespaced; name one that is", name)
	}

	kind := Kind{Resource: crd.Spec.Names.Plural, Subscribable: crd.Labels[names.SubscribableLabel] == "true", crd: crd.UID}
	for _, version := range crd.Spec.Versions {
		if version.Served && (version.Storage || kind.Version == "") {
			kind.GroupVersionKind, kind.HasSubscribers = name.WithVersion(version.Name), cluster.HasSubscribers(version)
		}
	}
	asked := schema.FromAPIVersionAndKind(ref.APIVersion, ref.Kind).Version
	if kind.Version == "" || asked != "" && !apihelpers.HasServedCRDVersion(crd, asked) {
		return Kind{}, fmt.Errorf("the kind %s is not served as %.100s; correct apiVersion", name, ref.APIVersion)
	}
	return kind, nil
}
