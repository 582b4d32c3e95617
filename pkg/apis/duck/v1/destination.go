package v1

// Reference points at another object.
//
// +kubebuilder:validation:XValidation:rule="has(self.apiVersion) || has(self.group)",message="apiVersion is required, such as v1 or messaging.knative.dev/v1"
type Reference struct {
	// apiVersion is the group and version of the object.
	// +kubebuilder:validation:MinLength=1
	// +optional
	APIVersion string `json:"apiVersion,omitempty"`
	// group stands in for apiVersion and means the version in which that group is stored.
	// +optional
	Group string `json:"group,omitempty"`
	// kind is the kind of the object.
	// +kubebuilder:validation:MinLength=1
	Kind string `json:"kind"`
	// name is the name of the object.
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`
	// namespace is the namespace of the object. The default is that of the object holding this reference.
	// +optional
	Namespace string `json:"namespace,omitempty"`
	// address picks an entry of the object's status.addresses by name.
	// +optional
	Address string `json:"address,omitempty"`
}

// Destination says where events go: a URI, an addressable object, or a path relative to such an object.
//
// +kubebuilder:validation:XValidation:rule="has(self.ref) || !has(self.uri) || isURL(self.uri) && url(self.uri).getHost().size() > 0",message="without ref, uri needs a scheme and a host, such as http://example.com/events"
// +kubebuilder:validation:XValidation:rule="!has(self.ref) || !has(self.uri) || !isURL(self.uri) || url(self.uri).getHost().size() == 0",message="beside ref, uri must be relative, such as /events"
type Destination struct {
	// ref names a Service, or any object with status.address.
	// +optional
	Ref *Reference `json:"ref,omitempty"`
	// uri is an absolute URL or, beside ref, a reference relative to that object's address.
	// +kubebuilder:validation:MaxLength=8192
	// +optional
	URI string `json:"uri,omitempty"`
	// CACerts holds PEM certificates to trust for this destination, in place of those that the object publishes.
	// +optional
	CACerts string `json:"CACerts,omitempty"`
	// audience is the OIDC audience of the destination. No token is sent, and a condition says so.
	// +optional
	Audience string `json:"audience,omitempty"`
}

// IsZero reports whether the destination is absent. Knative takes {} for absent too.
func (d *Destination) IsZero() bool {
	return d == nil || d.Ref == nil && d.URI == ""
}

// Address is a URL at which an object takes events.
type Address struct {
	// name tells the addresses of one object apart, such as http and https.
	// +optional
	Name string `json:"name,omitempty"`
	// url is where to post events.
	// +optional
	URL string `json:"url,omitempty"`
	// CACerts holds the PEM certificates that verify the URL's server.
	// +optional
	CACerts string `json:"CACerts,omitempty"`
	// audience is the OIDC audience of the URL.
	// +optional
	Audience string `json:"audience,omitempty"`
}

// AddressStatus makes an object addressable.
type AddressStatus struct {
	// address is where the object takes events.
	// +optional
	Address *Address `json:"address,omitempty"`
	// addresses lists every address, when there are several.
	// +optional
	Addresses []Address `json:"addresses,omitempty"`
}
