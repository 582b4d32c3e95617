package v1alpha1

// MonitoringSpec shapes what is made for the Prometheus operator, where its APIs exist.
type MonitoringSpec struct {
	// monitors is Auto, the default, which keeps a ServiceMonitor and PodMonitors for all pods, or Disabled, which deletes them.
	// +optional
	Monitors MonitoringState `json:"monitors,omitempty"`
	// alerts is Auto, the default, which keeps a PrometheusRule, or Disabled, which deletes it.
	// +optional
	Alerts MonitoringState `json:"alerts,omitempty"`
	// labels are put on those objects, for a Prometheus that selects by label.
	// +kubebuilder:validation:MaxProperties=32
	// +optional
	Labels map[string]string `json:"labels,omitempty"`
}

// MonitoringState is Auto or Disabled.
//
// +kubebuilder:validation:Enum=Auto;Disabled
type MonitoringState string

// MonitoringDisabled deletes what Auto keeps.
const MonitoringDisabled MonitoringState = "Disabled"
