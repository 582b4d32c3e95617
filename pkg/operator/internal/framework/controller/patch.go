package controller

import (
	"encoding/json"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Patch is a JSON merge patch. A label or annotation set to nil is removed.
type Patch struct {
	Labels, Annotations map[string]*string
	Finalizers          *[]string
	Spec, Status        json.RawMessage
}

// For encodes the patch with an object's resourceVersion as its precondition.
func (p Patch) For(object metav1.Object) ([]byte, error) {
	type metadata struct {
		ResourceVersion string             `json:"resourceVersion"`
		Labels          map[string]*string `json:"labels,omitempty"`
		Annotations     map[string]*string `json:"annotations,omitempty"`
		Finalizers      *[]string          `json:"finalizers,omitempty"`
	}
	return json.Marshal(struct {
		Metadata metadata        `json:"metadata"`
		Spec     json.RawMessage `json:"spec,omitempty"`
		Status   json.RawMessage `json:"status,omitempty"`
	}{metadata{object.GetResourceVersion(), p.Labels, p.Annotations, p.Finalizers}, p.Spec, p.Status})
}

// SpecPatch returns the patch that turns one spec into another.
func SpecPatch[Spec any](from, to Spec) (Patch, error) {
	spec, err := MergePatch(from, to)
	return Patch{Spec: spec}, err
}

// MergePatch returns the JSON merge patch that turns one value into another.
func MergePatch(from, to any) (json.RawMessage, error) {
	before, err := json.Marshal(from)
	if err != nil {
		return nil, err
	}
	after, err := json.Marshal(to)
	if err != nil {
		return nil, err
	}
	return jsonpatch.CreateMergePatch(before, after)
}
