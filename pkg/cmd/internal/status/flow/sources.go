package flow

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/triggerspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// busReasons are the reasons that an object can have because its bus is broken.
var busReasons = []string{
	reasons.EventBusNotFound, reasons.EventBusNotReady, reasons.EventBusUnreachable, reasons.Electing,
	reasons.Starting, reasons.Waiting, reasons.Opening, reasons.NoActiveDispatcher,
}

func busOfWorkload(object *unstructured.Unstructured) string {
	name, _, _ := unstructured.NestedString(object.Object, "spec", "eventBusName")
	return argospec.BusName(name)
}

func (b *builder) useBus(n *Node, field, name string) {
	bus := b.refer(n, field, IDOf(kinds.EventBus, n.Namespace, name))
	b.addEdge(bus, n.ID, Bus)
	n.attributeTo(bus, busReasons...)
	n.detail("on %s", bus.In(n.Namespace))
}

func (b *builder) addBus(n *Node, object *unstructured.Unstructured) {
	if config := argospec.BusStatus(object).Config; config.Kafka != nil {
		n.detail("Kafka")
	} else if config.JetStream != nil {
		n.detail("JetStream")
	}
}

// eventsOf returns the type of each event name, for the types that are not served too.
func eventsOf(source *unstructured.Unstructured) map[string]string {
	events := map[string]string{}
	spec, _ := source.Object["spec"].(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(spec)) {
		if entries, ok := spec[key].(map[string]any); ok && key != "template" && key != "service" {
			for name := range entries {
				events[name] = key
			}
		}
	}
	return events
}

func (b *builder) addSource(n *Node, object *unstructured.Unstructured) {
	var described []string
	events := eventsOf(object)
	for _, name := range slices.Sorted(maps.Keys(events)) {
		described = append(described, events[name]+"/"+name)
	}
	n.list(described)
	b.useBus(n, "spec.eventBusName", busOfWorkload(object))
}

// connectSourceServices leads the Service of an EventSource to it, if anything else has named that Service.
func (b *builder) connectSourceServices() {
	for _, source := range b.Lists[kinds.EventSource].Items {
		id := IDOf(kinds.EventSource, source.GetNamespace(), source.GetName())
		if service := b.nodes[IDOf(kinds.Service, id.Namespace, argospec.ServiceName(id.Name))]; service != nil {
			b.addEdge(service.ID, id, "")
			service.attributeTo(id, reasons.NoReadyEndpoints, reasons.NotFound)
		}
	}
}

func (b *builder) addSensor(n *Node, object *unstructured.Unstructured) {
	spec, status := decode[eventsv1alpha1.Sensor](object).Spec, argospec.StatusOf[eventsv1alpha1.WorkloadStatus](object)
	bus := busOfWorkload(object)
	b.useBus(n, "spec.eventBusName", bus)
	for i, dependency := range spec.Dependencies {
		if dependency.EventSourceName != "" {
			b.addDependency(n, fmt.Sprintf("spec.dependencies[%d]", i), dependency, bus)
		}
	}
	for _, trigger := range spec.Triggers {
		t := b.addSensorTrigger(n, trigger.Template, status)
		if t == nil {
			continue
		}
		b.addEdge(n.ID, t.ID, "")
		if trigger.DLQTrigger != nil {
			if dead := b.addSensorTrigger(n, trigger.DLQTrigger.Template, status); dead != nil {
				b.addEdge(t.ID, dead.ID, DeadLetter)
			}
		}
	}
}

// addDependency joins a Sensor to a source, and fails the Sensor if its events cannot come. No condition tells of that.
func (b *builder) addDependency(n *Node, field string, dependency eventsv1alpha1.Dependency, bus string) {
	id := IDOf(kinds.EventSource, n.Namespace, dependency.EventSourceName)
	source := b.objects[id]
	isShared := b.isExternal(IDOf(kinds.EventBus, n.Namespace, bus))
	if source == nil && isShared {
		n.Warnings = append(n.Warnings, fmt.Sprintf("%s names %s, which is not in this namespace; its events must reach the external bus from elsewhere", field, id.In(n.Namespace)))
		return
	}
	b.addEdge(b.refer(n, field+".eventSourceName", id), n.ID, "")
	if source == nil || n.State != Ready {
		return
	}
	switch events := eventsOf(source); {
	case busOfWorkload(source) != bus && !isShared:
		n.failWith(kinds.Sensor, reasons.DifferentBus,
			fmt.Sprintf("it reads eventbus/%s, but %s publishes to eventbus/%s", bus, id.In(n.Namespace), busOfWorkload(source)))
	case events[dependency.EventName] == "":
		n.failWith(kinds.Sensor, reasons.NoSuchEvent, fmt.Sprintf("%s.eventName is %q, but %s has only: %s", field, dependency.EventName, id.In(n.Namespace),
			strings.Join(slices.Sorted(maps.Keys(events)), ", ")))
	}
}

// isExternal reports whether others may publish to a bus.
func (b *builder) isExternal(bus ID) bool {
	if b.objects[bus] == nil {
		return false
	}
	spec, _ := b.objects[bus].Object["spec"].(map[string]any)
	return spec["kafka"] != nil || spec["jetstreamExotic"] != nil
}

func (b *builder) addSensorTrigger(sensor *Node, template *eventsv1alpha1.TriggerTemplate, status eventsv1alpha1.WorkloadStatus) *Node {
	if template == nil {
		return nil
	}
	t := b.node(ID{triggerKind, sensor.Namespace, sensor.Name + "/" + template.Name})
	t.State, t.Details = Ready, []string{cmp.Or(triggerspec.KindOf(template).Key, "no kind")}
	isFailing := sensor.IsBroken() && slices.Contains(status.FailingTriggers, template.Name)
	switch {
	case isFailing, sensor.IsBroken() && status.Condition("Deployed").Status != "True":
		t.fail(sensor.Reason, sensor.message, sensor.fix)
		t.attributeTo(sensor.ID, t.Reason)
	case sensor.Reason == reasons.TriggerFailing && len(status.FailingTriggers) == 0:
		t.State = Unchecked // An earlier operator wrote the status, or the pod that knew has just gone.
	}
	if template.HTTP != nil && template.HTTP.URL != "" {
		to := b.refer(sensor, "the url of trigger "+template.Name, b.targetOfURL(template.HTTP.URL, sensor.Namespace))
		b.addEdge(t.ID, to, "")
		// Another failing trigger would have a cause of its own, which must not be hidden.
		if isFailing && len(status.FailingTriggers) == 1 {
			sensor.attributeTo(to, reasons.TriggerFailing)
		}
	}
	return t
}
