// Package sourcepod is what the operator and the pods of PingSources and ApiServerSources share: two Secrets.
//
// The operator writes the Config, and replaces the pods when it changes. The progress record is written by the one pod
// that holds it. They are Secrets because they name objects that a namespace's viewers may have no right to see.
package sourcepod

import (
	"net/netip"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// The kinds in reports, metrics, taps and the labels of pods.
const (
	PingKind      routes.Kind = "pingsource"
	APIServerKind routes.Kind = "apiserversource"
)

const (
	// PingWorkload names the Deployment and the ServiceAccount that serve all PingSources.
	PingWorkload = "pingsource-adapter"

	// ConfigKey holds a Config, as JSON.
	ConfigKey = "config.json"
	// ProgressKey holds what the pods store.
	ProgressKey = "progress"
	// ProgressType marks the records. A source that sent their changes would cause more of them without end.
	ProgressType corev1.SecretType = "millrace.dev/source-progress"

	// HolderAnnotation names the pod that sends and writes the record, or KnativeHolder. It is absent between two pods.
	HolderAnnotation = "millrace.dev/holder"
	// KnativeHolder means that Knative's pod still sends. Only the operator ends that.
	KnativeHolder = "(knative)"
	// HandoverAnnotation holds a Handover as JSON, until the record has positions that follow from it.
	HandoverAnnotation = "millrace.dev/handover"

	// ProgressFault is the key in a pod's Health.Faults of why its record cannot be read or written.
	ProgressFault = "progress"
)

// ConfigName names the Secret with a workload's Config.
func ConfigName(workload string) string { return workload + "-config" }

// ProgressName names a workload's progress record.
func ProgressName(workload string) string { return workload + "-progress" }

// Config is all that a pod is told.
type Config struct {
	// AllowedNetworks, Timeout and Roots follow the dispatchers' settings and trust bundles. Roots are in DER.
	AllowedNetworks []netip.Prefix `json:"allowedNetworks,omitempty"`
	Timeout         time.Duration  `json:"timeout"`
	Roots           [][]byte       `json:"roots,omitempty"`
	// APIServer is nil for the pod of the PingSources, which watches them itself.
	APIServer *APIServer `json:"apiServer,omitempty"`
}

// APIServer is an ApiServerSource.
type APIServer struct {
	Name       string    `json:"name"`
	UID        types.UID `json:"uid"`
	Generation int64     `json:"generation"`
	// Spec has a sink without a ref.
	Spec sourcesv1.ApiServerSourceSpec `json:"spec"`
	// Namespaces are those to watch. The empty name stands for all.
	Namespaces []string `json:"namespaces"`
	// EventSource is the events' attribute source.
	EventSource  string `json:"eventSource"`
	SecretValues bool   `json:"secretValues,omitempty"`
}

// Handover is the moment at which Knative's pod was told to stop. What comes after it is ours to send.
type Handover struct {
	Time            time.Time `json:"time"`
	ResourceVersion string    `json:"resourceVersion,omitempty"`
}
