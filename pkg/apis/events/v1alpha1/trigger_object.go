package v1alpha1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// ObjectSource holds one Kubernetes object. Without a namespace it goes to the Sensor's.
type ObjectSource struct {
	// inline is YAML or JSON, as text.
	Inline *string `json:"inline,omitempty"`
	// configmap names a key that holds such text.
	ConfigMap *corev1.ConfigMapKeySelector `json:"configmap,omitempty"`
	// resource is the object itself.
	Resource *runtime.RawExtension `json:"resource,omitempty"`

	// s3 is Unsupported.
	S3 *runtime.RawExtension `json:"s3,omitempty"`
	// file is Unsupported.
	File *runtime.RawExtension `json:"file,omitempty"`
	// url is Unsupported.
	URL *runtime.RawExtension `json:"url,omitempty"`
	// git is Unsupported.
	Git *runtime.RawExtension `json:"git,omitempty"`
}

// K8sTrigger acts on a Kubernetes object.
type K8sTrigger struct {
	// source holds the object.
	Source *ObjectSource `json:"source,omitempty"`
	// operation is create, the default, update, patch or delete.
	Operation string `json:"operation,omitempty"`
	// parameters edits the object.
	Parameters []Parameter `json:"parameters,omitempty"`
	// patchStrategy is the patch's media type. The default is application/merge-patch+json.
	PatchStrategy string `json:"patchStrategy,omitempty"`
	// liveObject has an update apply the parameters to the stored object. The source only names it.
	LiveObject bool `json:"liveObject,omitempty"`
}

// WorkflowTrigger acts on an Argo Workflow, by API calls.
type WorkflowTrigger struct {
	// source holds the Workflow or, for submit-from, names a template.
	Source *ObjectSource `json:"source,omitempty"`
	// operation is submit, submit-from, suspend, stop or terminate. retry, resume and resubmit are Unsupported.
	Operation string `json:"operation,omitempty"`
	// parameters edits the object.
	Parameters []Parameter `json:"parameters,omitempty"`
	// args takes those flags of "argo submit" that edit a field, such as -p and -l.
	Args []string `json:"args,omitempty"`
}
