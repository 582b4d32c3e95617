package v1

// SourceSpec is the part of a spec that every source has.
type SourceSpec struct {
	// sink receives the events.
	// +kubebuilder:validation:XValidation:rule="has(self.ref) || has(self.uri)",message="ref or uri is required"
	Sink Destination `json:"sink"`
	// ceOverrides changes each event before it is sent.
	// +optional
	CEOverrides *CEOverrides `json:"ceOverrides,omitempty"`
}

// CEOverrides changes a source's events.
type CEOverrides struct {
	// extensions are set on each event. Their names consist of letters and digits.
	// +optional
	Extensions map[string]string `json:"extensions,omitempty"`
}

// SourceStatus is the part of a status that every source has.
type SourceStatus struct {
	Status `json:",inline"`

	// sinkUri is the URL of the sink.
	// +optional
	SinkURI string `json:"sinkUri,omitempty"`
	// sinkCACerts holds the PEM certificates that verify it.
	// +optional
	SinkCACerts string `json:"sinkCACerts,omitempty"`
	// sinkAudience is its OIDC audience.
	// +optional
	SinkAudience string `json:"sinkAudience,omitempty"`
	// ceAttributes lists the events that the source sends.
	// +optional
	CEAttributes []CEAttributes `json:"ceAttributes,omitempty"`
}

// CEAttributes describes one type of event.
type CEAttributes struct {
	// type is the events' type.
	// +optional
	Type string `json:"type,omitempty"`
	// source is the events' source.
	// +optional
	Source string `json:"source,omitempty"`
}
