package v1

import "encoding/json"

// DeliverySpec says what happens when a delivery fails.
type DeliverySpec struct {
	// deadLetterSink receives the events that could not be delivered.
	// +optional
	DeadLetterSink *Destination `json:"deadLetterSink,omitempty"`
	// retry is the number of attempts after the first. The default is 0.
	// +kubebuilder:validation:Minimum=0
	// +optional
	Retry *int32 `json:"retry,omitempty"`
	// backoffPolicy shapes the waits between attempts: linear waits d, 2d, 3d and exponential,
	// the default, d, 2d, 4d. No wait exceeds an hour.
	// +kubebuilder:validation:Enum=linear;exponential
	// +optional
	BackoffPolicy string `json:"backoffPolicy,omitempty"`
	// backoffDelay is the first wait, d, as an ISO 8601 duration such as PT0.5S. The default is no wait.
	// +optional
	BackoffDelay Duration `json:"backoffDelay,omitempty"`
	// backoffMax is the wait at which backoff stops growing, as an ISO 8601 duration. It does not bound Retry-After.
	// +kubebuilder:validation:XValidation:rule="self.matches('[1-9]')",message="must be longer than zero, such as PT30S"
	// +optional
	BackoffMax Duration `json:"backoffMax,omitempty"`
	// timeout bounds each attempt, as an ISO 8601 duration. The default is the dispatcher's DefaultTimeout.
	// +kubebuilder:validation:XValidation:rule="self.matches('[1-9]')",message="must be longer than zero, such as PT5S"
	// +optional
	Timeout Duration `json:"timeout,omitempty"`
	// retryAfterMax is the longest Retry-After header to obey on 429 and 503, as an ISO 8601 duration.
	// Without it the header is not read.
	// +optional
	RetryAfterMax Duration `json:"retryAfterMax,omitempty"`
	// format is the content mode in which events are sent. Without it an event goes
	// in binary mode, unless it has an attribute that a header cannot carry.
	// +optional
	Format Format `json:"format,omitempty"`
}

// Duration is an ISO 8601 duration.
//
// +kubebuilder:validation:MaxLength=64
// +kubebuilder:validation:XValidation:rule="self.matches('^P([0-9]+([.,][0-9]+)?[YMWD])*(T([0-9]+([.,][0-9]+)?[HMS])+)?$') && self != 'P'",message="must be an ISO 8601 duration, such as PT3S for three seconds"
type Duration string

// Format is a CloudEvents content mode.
//
// +kubebuilder:validation:Enum=json;binary
type Format string

// The formats of DeliverySpec.
const (
	FormatJSON   Format = "json"
	FormatBinary Format = "binary"
)

// UnmarshalJSON accepts any JSON value; see textOf.
func (d *Duration) UnmarshalJSON(value []byte) error {
	*d = Duration(textOf(value))
	return nil
}

// UnmarshalJSON accepts any JSON value; see textOf.
func (f *Format) UnmarshalJSON(value []byte) error {
	*f = Format(textOf(value))
	return nil
}

// textOf leaves an ill-typed value for validation to report. Knative's own CRDs have no
// schema for these fields, and a decoding error would break the list for every object.
func textOf(value []byte) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		return string(value)
	}
	return text
}

// DeliveryStatus shows a resolved dead-letter sink.
type DeliveryStatus struct {
	// deadLetterSinkUri is the URL of the dead-letter sink.
	// +optional
	DeadLetterSinkURI string `json:"deadLetterSinkUri,omitempty"`
	// deadLetterSinkCACerts holds the PEM certificates that verify it.
	// +optional
	DeadLetterSinkCACerts string `json:"deadLetterSinkCACerts,omitempty"`
	// deadLetterSinkAudience is its OIDC audience.
	// +optional
	DeadLetterSinkAudience string `json:"deadLetterSinkAudience,omitempty"`
}
