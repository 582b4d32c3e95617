package eventbuscontroller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/routes"
	"github.com/millrace-dev/millrace/pkg/internal/starts"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/routing"
)

// maxAwaitedBytes keeps the list well within a ConfigMap. It holds some 1,500 entries.
const maxAwaitedBytes = 400 << 10

// awaited returns the content of busspec.AwaitedKey. The newest entries go first, since the others mostly have positions.
func (c *busController) awaited(ctx context.Context, bus *argo.Object) string {
	all := []busspec.Awaited{}
	for _, sensor := range c.cluster.Sensors().List(ctx, cluster.ByBus, bus.GetNamespace()+"/"+bus.GetName()) {
		all = append(all, awaitedTriggers(sensor, bus.GetName())...)
	}
	document, _ := routing.ReadSecret(ctx, c.cluster, bus.GetNamespace()).Document() // Without routes there is no Subscription.
	for _, listed := range document.Buses {
		if listed.Name == bus.GetName() {
			all = append(all, awaitedSubscriptions(bus.GetNamespace(), listed)...)
		}
	}
	slices.SortStableFunc(all, func(a, b busspec.Awaited) int {
		return cmp.Or(b.Since.Compare(a.Since), strings.Compare(a.Title, b.Title))
	})
	for ; ; all = all[:len(all)/2] {
		if text, _ := json.Marshal(all); len(text) <= maxAwaitedBytes { // Text and times always encode.
			return string(text)
		}
	}
}

// awaitedSubscriptions lists all that read a source. The servers pass over those that have a position.
func awaitedSubscriptions(namespace string, bus routes.Bus) (awaited []busspec.Awaited) {
	for _, source := range bus.Sources {
		for _, s := range source.Subscriptions {
			if !s.Start.IsZero() {
				awaited = append(awaited, busspec.Awaited{
					Kind: "Dispatcher", Namespace: namespace, Owner: bus.Name, Name: "source/" + source.Name + "/" + s.ID,
					Title: "Subscription " + namespace + "/" + s.Name, Source: source.Name, Event: "*", Since: s.Start.UTC(),
				})
			}
		}
	}
	return awaited
}

// awaitedTriggers lists what a Sensor's triggers have asked for, until its pods run that spec.
func awaitedTriggers(sensor *argo.Object, bus string) (awaited []busspec.Awaited) {
	status := argospec.StatusOf[eventsv1alpha1.WorkloadStatus](sensor)
	if sensor.GetDeletionTimestamp() != nil || status.Condition("RolledOut").Status == corev1.ConditionTrue {
		return nil
	}
	var spec eventsv1alpha1.SensorSpec
	written, _, _ := unstructured.NestedFieldNoCopy(sensor.Object, "spec")
	if fields, isMap := written.(map[string]any); !isMap || runtime.DefaultUnstructuredConverter.FromUnstructured(fields, &spec) != nil {
		return nil
	}
	times := starts.Decode(status.Starts)
	for _, trigger := range spec.Triggers {
		for _, event := range spec.Dependencies {
			if trigger.Template == nil {
				break
			}
			if since := times[starts.ReaderOf(bus, trigger.Template.Name, event.EventSourceName, event.EventName)]; !since.IsZero() {
				awaited = append(awaited, busspec.Awaited{
					Kind: "sensor", Namespace: sensor.GetNamespace(), Owner: sensor.GetName(), UID: string(sensor.GetUID()), Name: trigger.Template.Name,
					Title:  fmt.Sprintf("Sensor %s/%s, trigger %.200s", sensor.GetNamespace(), sensor.GetName(), trigger.Template.Name),
					Source: event.EventSourceName, Event: event.EventName, Since: since.UTC(),
				})
			}
		}
	}
	return awaited
}
