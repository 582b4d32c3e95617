package v1alpha1

import corev1 "k8s.io/api/core/v1"

// Metadata is added to an object that the operator creates.
type Metadata struct {
	// annotations are added as they are.
	Annotations map[string]string `json:"annotations,omitempty"`
	// labels are added, unless the operator uses the same key.
	Labels map[string]string `json:"labels,omitempty"`
}

// PodSettings shapes the pods that the operator runs for an object.
type PodSettings struct {
	// metadata is added to the pods.
	Metadata *Metadata `json:"metadata,omitempty"`
	// serviceAccountName is the account that the pods run as.
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
	// securityContext replaces the default, which meets the restricted Pod Security Standard.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:validation:Type=object
	SecurityContext *corev1.PodSecurityContext `json:"securityContext,omitempty"`
	// nodeSelector is as in a Pod.
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`
	// tolerations is as in a Pod.
	// +kubebuilder:validation:Schemaless
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
	// affinity is as in a Pod.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:validation:Type=object
	Affinity *corev1.Affinity `json:"affinity,omitempty"`
	// imagePullSecrets is as in a Pod.
	ImagePullSecrets []corev1.LocalObjectReference `json:"imagePullSecrets,omitempty"`
	// priorityClassName is as in a Pod.
	PriorityClassName string `json:"priorityClassName,omitempty"`
	// priority is as in a Pod.
	Priority *int32 `json:"priority,omitempty"`
}

// ContainerTemplate shapes a container.
type ContainerTemplate struct {
	// resources replaces the default requests.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:validation:Type=object
	Resources corev1.ResourceRequirements `json:"resources,omitzero"`
	// imagePullPolicy is by default the operator's own.
	ImagePullPolicy corev1.PullPolicy `json:"imagePullPolicy,omitempty"`
	// securityContext replaces the default, which meets the restricted Pod Security Standard.
	// +kubebuilder:validation:Schemaless
	// +kubebuilder:validation:Type=object
	SecurityContext *corev1.SecurityContext `json:"securityContext,omitempty"`
}

// Template shapes the pods of an EventSource or a Sensor.
type Template struct {
	PodSettings `json:",inline"`

	// container shapes the pod's one container. Its image, command and arguments cannot be set.
	Container *Container `json:"container,omitempty"`
	// volumes is as in a Pod.
	// +kubebuilder:validation:Schemaless
	Volumes []corev1.Volume `json:"volumes,omitempty"`
}

// Container holds the fields of a container that a template may set.
type Container struct {
	ContainerTemplate `json:",inline"`

	// volumeMounts is as in a Pod's container. /tmp is writable without one.
	// +kubebuilder:validation:Schemaless
	VolumeMounts []corev1.VolumeMount `json:"volumeMounts,omitempty"`
	// env is as in a Pod's container. What it refers to is not part of a revision.
	// +kubebuilder:validation:Schemaless
	Env []corev1.EnvVar `json:"env,omitempty"`
	// envFrom is as in a Pod's container. What it refers to is not part of a revision.
	// +kubebuilder:validation:Schemaless
	EnvFrom []corev1.EnvFromSource `json:"envFrom,omitempty"`
}

// WorkloadSpec is what the specs of an EventSource and a Sensor share.
type WorkloadSpec struct {
	// eventBusName names an EventBus in the same namespace. The default is "default".
	EventBusName string `json:"eventBusName,omitempty"`
	// replicas is the number of pods. The default, and the least, is 1.
	Replicas *int32 `json:"replicas,omitempty"`
	// template shapes the pods.
	Template *Template `json:"template,omitempty"`
}
