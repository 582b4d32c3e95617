package brokerapi

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/eventfilter"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
)

const (
	// BrokerLabel repeats a Trigger's spec.broker.
	BrokerLabel = "eventing.knative.dev/broker"
	// DependencyAnnotation names an object, usually a source, without which a Trigger is not Ready.
	DependencyAnnotation = "knative.dev/dependency"
)

// LabelOf returns the value of BrokerLabel, or "" if the Broker's name can be none.
func LabelOf(t *eventingv1.Trigger) string {
	if len(validation.IsValidLabelValue(t.Spec.Broker)) > 0 {
		return ""
	}
	return t.Spec.Broker
}

// WithNamespaces returns a Trigger's spec with the namespaces of its references spelt out, as other controllers expect them.
func WithNamespaces(t *eventingv1.Trigger) eventingv1.TriggerSpec {
	spec := t.Spec.DeepCopy()
	for _, d := range []*duckv1.Destination{&spec.Subscriber, ptr.Deref(spec.Delivery, duckv1.DeliverySpec{}).DeadLetterSink} {
		if d != nil && d.Ref != nil {
			d.Ref.Namespace = cmp.Or(d.Ref.Namespace, t.Namespace)
		}
	}
	return *spec
}

func filterOf(t *eventingv1.Trigger) routes.Filter {
	return routes.Filter{Attributes: ptr.Deref(t.Spec.Filter, eventingv1.TriggerFilter{}).Attributes, Filters: t.Spec.Filters}
}

// CheckFilter returns what is wrong with a Trigger's filter. It parses expressions, so its result is worth keeping.
func CheckFilter(t *eventingv1.Trigger) *check.Findings {
	findings, filter := &check.Findings{}, filterOf(t)
	eventfilter.Check(findings.At("spec"), filter.Attributes, filter.Filters)
	return findings
}

// CheckBrokerName refuses a Trigger that names no Broker of its own namespace.
func CheckBrokerName(t *eventingv1.Trigger) *check.Findings {
	findings := &check.Findings{}
	switch spec := findings.At("spec"); {
	case t.Spec.BrokerRef == nil:
		spec.Require("broker", t.Spec.Broker != "")
	case t.Spec.Broker == "":
		spec.Field("brokerRef").Unsupported("create the Trigger in its Broker's namespace, with spec.broker. Its subscriber may be in any namespace")
	default:
		spec.Field("brokerRef").Warn("has no effect beside spec.broker; remove it")
	}
	return findings
}

// CheckTrigger returns all that is wrong with a Trigger, whatever its Broker.
func CheckTrigger(t *eventingv1.Trigger) *check.Findings {
	findings := CheckBrokerName(t)
	findings.Add(CheckFilter(t))
	if findings.At("spec").Require("subscriber", !t.Spec.Subscriber.IsZero()) {
		resolve.CheckDestination(findings.At("spec.subscriber"), &t.Spec.Subscriber)
		findings.Warnings = append(findings.Warnings, channelapi.IgnoredInDestination("spec.subscriber", &t.Spec.Subscriber)...)
	}
	if isOwnBroker(t, t.Spec.Subscriber.URI) {
		findings.Refuse(errLoop)
	}
	checkDelivery(findings, t.Spec.Delivery)
	_, err := DependencyOf(t)
	findings.At("metadata.annotations").Check(err)
	return findings
}

func checkDelivery(findings *check.Findings, delivery *duckv1.DeliverySpec) {
	if _, err := channelapi.ParsePolicy(delivery); err != nil {
		findings.Refuse(check.In("spec.delivery", err))
	}
	if delivery != nil {
		resolve.CheckDestination(findings.At("spec.delivery.deadLetterSink"), delivery.DeadLetterSink)
		findings.Warnings = append(findings.Warnings, channelapi.IgnoredInDelivery("spec.delivery", delivery)...)
	}
}

// DependencyOf returns the object that DependencyAnnotation names. It has no kind if there is no such annotation.
func DependencyOf(t *eventingv1.Trigger) (duckv1.Reference, error) {
	text, set := t.Annotations[DependencyAnnotation]
	if !set {
		return duckv1.Reference{}, nil
	}
	var ref corev1.ObjectReference
	if json.Unmarshal([]byte(text), &ref) != nil || ref.APIVersion == "" || ref.Kind == "" || ref.Name == "" {
		return duckv1.Reference{}, fmt.Errorf("annotation %s is %.40q; set it to JSON with apiVersion, kind and name", DependencyAnnotation, text)
	}
	if cmp.Or(ref.Namespace, t.Namespace) != t.Namespace {
		return duckv1.Reference{}, errors.New("annotation " + DependencyAnnotation + " names another namespace; remove that")
	}
	return duckv1.Reference{APIVersion: ref.APIVersion, Kind: ref.Kind, Name: ref.Name}, nil
}

// IgnoredOnTrigger lists the annotations that a Trigger of a Broker of the default class is served without.
func IgnoredOnTrigger(t *eventingv1.Trigger, stores bool) []string {
	notes := channelapi.IgnoredOnReader(t, "Broker", stores)
	switch order := strings.ToLower(t.Annotations[kafkaapi.OrderAnnotation]); {
	case order == "" || order == "unordered": // Keeping the order breaks no promise.
	case order != "ordered":
		notes = append(notes, fmt.Sprintf("annotation %s is %.40q, and so has no effect; set it to ordered or unordered", kafkaapi.OrderAnnotation, order))
	case !stores:
		notes = append(notes, channelapi.NeedsStore(kafkaapi.OrderAnnotation, "Broker"))
	}
	return notes
}
