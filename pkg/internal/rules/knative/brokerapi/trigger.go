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
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
)

const (
	// BrokerLabel repeats a Trigger's spec.broker.
	BrokerLabel = "eventing.knative.dev/broker"
	// DependencyAnnotation names an object, usually a source, without which a Trigger is not Ready.
	DependencyAnnotation = "knative.dev/dependency"
	// OrderAnnotation, when "ordered", has a Trigger of a Broker that stores events take them in order.
	OrderAnnotation = "kafka.eventing.knative.dev/delivery.order"
)

// LabelOf returns the value of BrokerLabel, or "" if the Broker's name can be none.
func LabelOf(t *eventingv1.Trigger) string {
	if len(validation.IsValidLabelValue(t.Spec.Broker)) > 0 {
		return ""
	}
	return t.Spec.Broker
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
		checkDestination(findings, "spec.subscriber", &t.Spec.Subscriber)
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
		checkDestination(findings, "spec.delivery.deadLetterSink", delivery.DeadLetterSink)
	}
}

// checkDestination finds the faults that a destination has whatever its ref leads to.
func checkDestination(findings *check.Findings, path string, d *duckv1.Destination) {
	address, err := resolve.Destination(func(duckv1.Reference, bool) (duckv1.Address, error) { return duckv1.Address{URL: "http://any"}, nil }, d, "")
	findings.At(path).Check(err)
	findings.Warnings = append(append(findings.Warnings, channelapi.IgnoredInDestination(path, d)...), resolve.AudienceNote(path, address)...)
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
	switch order := strings.ToLower(t.Annotations[OrderAnnotation]); {
	case order == "" || order == "unordered":
	case order != "ordered":
		notes = append(notes, fmt.Sprintf("annotation %s is %.40q, and so has no effect; set it to ordered or unordered", OrderAnnotation, order))
	case !stores:
		notes = append(notes, channelapi.NeedsStore(OrderAnnotation, "Broker"))
	}
	return notes
}
