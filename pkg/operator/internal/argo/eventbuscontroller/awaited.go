package eventbuscontroller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

const (
	// maxAwaitedBytes keeps the list well within a ConfigMap. It holds some 1,500 entries, or maxSensors of the longest names.
	maxAwaitedBytes = 400 << 10
	maxSensors      = 1500
)

// updateAwaited writes the list of awaited readers, and leaves the rest of the servers' ConfigMap as it is.
func (c *busController) updateAwaited(ctx context.Context, p parts) error {
	base := &corev1.ConfigMap{ObjectMeta: *p.identity(configSuffix)}
	if existing, exists, err := c.configMaps.Find(ctx, base); !exists || existing.Data[busspec.ServerKey] == "" {
		return err
	}
	return c.writeConfig(ctx, p, nil)
}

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
	readers := busspec.Readers{Namespace: bus.GetNamespace(), Awaited: all, Sensors: c.sensorsOf(ctx, bus)}
	for ; ; readers.Awaited = readers.Awaited[:len(readers.Awaited)/2] {
		if text, _ := json.Marshal(readers); len(text) <= maxAwaitedBytes { // Text and times always encode.
			return string(text)
		}
	}
}

// sensorsOf returns a bus's Sensors, including those whose pods use the bus although their spec names another, as after an undo.
func (c *busController) sensorsOf(ctx context.Context, bus *argo.Object) []string {
	key, names := bus.GetNamespace()+"/"+bus.GetName(), sets.New[string]()
	for _, sensor := range c.cluster.Sensors().List(ctx, cluster.ByBus, key) {
		names.Insert(sensor.GetName())
	}
	for _, deployment := range c.cluster.Deployments().List(ctx, cluster.ByBus, key) {
		if owner := metav1.GetControllerOfNoCopy(deployment); owner != nil && owner.Kind == argospec.Sensor.Kind {
			names.Insert(owner.Name)
		}
	}
	if names.Len() > maxSensors {
		return nil
	}
	return sets.List(names)
}

// awaitedSubscriptions lists all that read a source. The servers pass over those that have a position.
func awaitedSubscriptions(namespace string, bus routes.Bus) (awaited []busspec.Awaited) {
	for _, source := range bus.Sources {
		for _, s := range source.Subscriptions {
			if !s.Start.IsZero() {
				awaited = append(awaited, busspec.Awaited{
					Kind: "Dispatcher", Namespace: namespace, Owner: bus.Name, Name: source.Key(namespace).Position(s.ID),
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
	if sensor.GetDeletionTimestamp() != nil || status.Condition(argo.RolledOut).Status == corev1.ConditionTrue {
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
