package channelapi

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
)

// PassedOn returns the annotations that decide how a channel is served, and that its owner therefore passes on to it.
func PassedOn(annotations map[string]string) map[string]string {
	passed := map[string]string{}
	for key, value := range annotations {
		if key == messagingv1.ScopeAnnotation || key == messagingv1.AsyncAnnotation || strings.HasPrefix(key, "millrace.dev/") {
			passed[key] = value
		}
	}
	return passed
}

// SameDelivery compares two deliveries of an object in a namespace.
func SameDelivery(a, b *duckv1.DeliverySpec, namespace string) bool {
	return equality.Semantic.DeepEqual(QualifiedDelivery(a, namespace), QualifiedDelivery(b, namespace))
}

// QualifiedDelivery returns a copy with its sink's namespace filled in, as other projects' webhooks store it.
func QualifiedDelivery(d *duckv1.DeliverySpec, namespace string) *duckv1.DeliverySpec {
	d = d.DeepCopy()
	if d != nil && d.DeadLetterSink != nil && d.DeadLetterSink.Ref != nil {
		d.DeadLetterSink.Ref.Namespace = cmp.Or(d.DeadLetterSink.Ref.Namespace, namespace)
	}
	return d
}
