// Package eventtypeapi checks EventTypes, and derives those of a source.
package eventtypeapi

import (
	"cmp"
	"crypto/md5" //nolint:gosec // Knative names EventTypes with it, and ours must be the same.
	"encoding/hex"
	"net/url"
	"slices"

	"k8s.io/apimachinery/pkg/api/validate/content"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1beta2 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1beta2"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
)

// SourceLabel holds the name of the source from which an EventType was derived.
const SourceLabel = "eventing.knative.dev/sourceName"

// Check returns what is wrong with an EventType of any version.
func Check(e *eventingv1beta2.EventType) *check.Findings {
	findings := &check.Findings{}
	spec := findings.At("spec")
	if e.Spec.Type == "" && !slices.ContainsFunc(e.Spec.Attributes, func(a eventingv1beta2.EventAttribute) bool { return a.Name == "type" }) {
		spec.Field("type").Invalid("is required, unless attributes has one named type")
	}
	if ref := ReferenceOf(e); ref != nil {
		resolve.CheckReference(spec.Field("reference"), *ref)
	}
	return findings
}

// ReferenceOf returns the object that has an EventType's events, with its namespace, or nil.
func ReferenceOf(e *eventingv1beta2.EventType) *duckv1.Reference {
	var ref duckv1.Reference
	switch {
	case e.Spec.Reference != nil && *e.Spec.Reference != ref:
		ref = *e.Spec.Reference
	case e.Spec.Broker != "":
		ref = duckv1.Reference{APIVersion: kinds.Broker.GroupVersion().String(), Kind: kinds.Broker.Kind, Name: e.Spec.Broker}
	default:
		return nil
	}
	ref.Namespace = cmp.Or(ref.Namespace, e.Namespace)
	return &ref
}

// Source is what any kind of source has.
type Source struct {
	metav1.Object

	Kind       *kinds.Resource
	Sink       duckv1.Destination
	Attributes []duckv1.CEAttributes
}

// EventTypes returns, by name, one for each type of event that the source sends. A sink that is only a URL has none.
func (s Source) EventTypes() map[string]*eventingv1beta2.EventType {
	types := map[string]*eventingv1beta2.EventType{}
	for _, attributes := range s.Attributes {
		if s.Sink.Ref == nil || attributes.Type == "" {
			continue
		}
		e := &eventingv1beta2.EventType{
			ObjectMeta: metav1.ObjectMeta{
				Namespace: s.GetNamespace(), Name: s.nameOf(attributes),
				OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(s, s.Kind.GroupVersionKind())},
			},
			Spec: eventingv1beta2.EventTypeSpec{
				Type: attributes.Type, Source: attributes.Source, Reference: s.Sink.Ref,
				Description: "Sent by " + s.Kind.Kind + " " + s.GetName(),
			},
		}
		e.Spec.Reference = ReferenceOf(e)
		if len(content.IsLabelValue(s.GetName())) == 0 {
			e.Labels = map[string]string{SourceLabel: s.GetName()}
		}
		types[e.Name] = e
	}
	return types
}

// nameOf returns Knative's name, so that those which it made are adopted.
func (s Source) nameOf(attributes duckv1.CEAttributes) string {
	source := attributes.Source
	if parsed, err := url.Parse(source); err == nil {
		source = parsed.String()
	}
	sum := md5.Sum([]byte(attributes.Type + source + string(s.GetUID()))) //nolint:gosec // See the import.
	return hex.EncodeToString(sum[:])
}
