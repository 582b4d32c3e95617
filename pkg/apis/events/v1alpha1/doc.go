// Package v1alpha1 holds the kinds of the Argo Events API.
//
// Their CRDs require no field and keep unknown ones, as Argo's do. The operator decodes each
// object itself, and reports what is missing or unknown in its conditions.
//
// +kubebuilder:object:generate=true
// +kubebuilder:validation:Optional
// +groupName=argoproj.io
package v1alpha1
