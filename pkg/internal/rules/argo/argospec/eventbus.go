package argospec

import (
	"regexp"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// NoClusterID is the value of kinds.ClusterIDAnnotation for the names that have none.
const NoClusterID = "none"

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
	id, isSet := object.GetAnnotations()[kinds.ClusterIDAnnotation]
	switch at := findings.At("metadata.annotations").Field(kinds.ClusterIDAnnotation); {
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
