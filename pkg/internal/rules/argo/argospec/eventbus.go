package argospec

import (
	"regexp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

const (
	// ClusterIDAnnotation has an external bus use the stores, positions and elections of another cluster ID.
	ClusterIDAnnotation = "millrace.dev/cluster-id"
	// NoClusterID is its value for the names that have none.
	NoClusterID = "none"
)

var clusterID = regexp.MustCompile(`^[a-z0-9]{1,16}$`)

// Bus is an EventBus that has been read.
type Bus struct {
	busspec.Bus

	// References are those of a bus that the operator does not run.
	References References
}

// ParseBus checks what can be known from an EventBus alone.
func ParseBus(findings *check.Findings, object *unstructured.Unstructured) (bus Bus) {
	var spec eventsv1alpha1.EventBusSpec
	unknown, fits := DocumentOf(object).decode(findings, &spec)
	if !fits {
		return bus
	}
	defer unknown.report(findings)
	bus.Bus = busspec.Check(findings, object.GetNamespace(), object.GetName(), &spec)
	id, isSet := object.GetAnnotations()[ClusterIDAnnotation]
	switch at := findings.At("metadata.annotations").Field(ClusterIDAnnotation); {
	case isSet && bus.Managed != nil:
		at.Warn("has no effect on a managed bus; remove it")
	case isSet && !clusterID.MatchString(id):
		at.Invalid("is %.40q; set it to at most 16 lower-case letters and digits, or remove it", id)
	}
	if bus.Managed != nil {
		CheckMetadata(findings.At(bus.Managed.Field).Field("metadata"), bus.Managed.Metadata)
	} else if findings.Err() == nil {
		bus.References = FindReferences(findings.At("spec"), eventsv1alpha1.EventBusSpec{Kafka: spec.Kafka, JetStreamExotic: bus.External.JetStream})
	}
	return bus
}
