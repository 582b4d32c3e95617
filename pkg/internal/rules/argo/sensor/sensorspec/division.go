package sensorspec

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/condition"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
)

// maxPartitions bounds those of all triggers together, since each has a position on the bus.
const maxPartitions = 1024

// Division says how events are ordered and divided among pods.
type Division struct {
	// Key is a path into an event's payload, or "".
	Key string
	// Partitions is 0 or 1 for the whole.
	Partitions int
}

// DivisionOf reads a Sensor's annotations.
func DivisionOf(annotations map[string]string) (Division, error) {
	object := &metav1.ObjectMeta{Annotations: annotations}
	key, keyErr := partitioning.KeyOf(object)
	count, countErr := partitioning.CountOf(object)
	return Division{Key: key, Partitions: count}, cmp.Or(keyErr, countErr)
}

// For returns as much of a Sensor's division as leaves a trigger's meaning as it is. If that is less, why says so.
// joins means that the trigger's conditions have an &&.
func (d Division) For(trigger *eventsv1alpha1.Trigger, joins bool) (own Division, why string) {
	own = Division{Key: d.Key, Partitions: 1}
	switch {
	case !ptr.Deref(trigger.AtLeastOnce, true):
		// The position cannot pass a firing that waits for its key, so the next pod would repeat those that overtook it.
		own.Key, why = "", "it has atLeastOnce: false, and must repeat no firing"
	case joins:
		own.Key, why = "", "its conditions join events, whatever their keys"
	case ptr.Deref(trigger.AtLeastOnce, false) && d.Key == "":
		why = "it has atLeastOnce: true, which keeps the bus's order without the annotation " + kinds.PartitionKeyAnnotation
	case trigger.RateLimit != nil:
		why = "its rateLimit counts all its firings"
	default:
		own.Partitions = max(d.Partitions, 1)
	}
	return own, why
}

// Check warns of each trigger that the division does not apply to in full. The spec must be valid.
func (d Division) Check(at check.At, spec *eventsv1alpha1.SensorSpec) {
	if d.Key == "" && d.Partitions <= 1 {
		return
	}
	var names []string
	for _, dependency := range spec.Dependencies {
		names = append(names, dependency.Name)
	}
	total := 0
	for i := range spec.Triggers {
		at, trigger := at.Field("triggers").Index(i), &spec.Triggers[i]
		parsed, err := condition.Parse(trigger.Template.Conditions, names)
		own, why := d.For(trigger, err == nil && parsed.Joins())
		total += own.Partitions
		effect := ""
		switch {
		case own.Key == d.Key:
		case ptr.Deref(trigger.AtLeastOnce, true):
			effect = "fires one at a time"
		default:
			effect = "keeps no order by key"
		}
		switch {
		case own.Partitions < d.Partitions && effect != "":
			at.Warn("stays whole on one pod and %s: %s", effect, why)
		case own.Partitions < d.Partitions:
			at.Warn("stays whole on one pod: %s", why)
		case effect != "":
			at.Warn("%s: %s", effect, why)
		}
	}
	if total > maxPartitions {
		at.Field("triggers").Invalid("have %d partitions in all, and the limit is %d; lower the annotation %s, or split the Sensor",
			total, maxPartitions, kinds.PartitionsAnnotation)
	}
}
