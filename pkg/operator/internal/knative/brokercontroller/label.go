package brokercontroller

import (
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

func lacksLabel(t *eventingv1.Trigger) bool {
	value := brokerapi.LabelOf(t)
	return value != "" && t.Labels[brokerapi.BrokerLabel] != value
}

// labelOf returns the labels to patch.
func labelOf(t *eventingv1.Trigger) map[string]*string {
	if !lacksLabel(t) {
		return nil
	}
	return map[string]*string{brokerapi.BrokerLabel: new(brokerapi.LabelOf(t))}
}

// burstSize is how many of a namespace's Triggers must await their first status for labels to be put off.
const burstSize = 32

// bursts knows the namespaces in which many Triggers are being created. Their labels wait until all have a status,
// since nothing depends on a label and its write costs as much as the status that someone is waiting for.
type bursts struct {
	underWay watch.Values[string, bool]

	mu      sync.Mutex
	waiting map[string]sets.Set[string]
}

// set says whether a Trigger awaits its first status.
func (b *bursts) set(trigger cache.ObjectName, waits bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	waiting := b.waiting[trigger.Namespace]
	if !waits {
		if waiting.Delete(trigger.Name); len(waiting) == 0 {
			delete(b.waiting, trigger.Namespace)
			b.underWay.Set(trigger.Namespace, false)
		}
		return
	}
	if b.waiting == nil {
		b.waiting = map[string]sets.Set[string]{}
	}
	if waiting == nil {
		waiting = sets.New[string]()
		b.waiting[trigger.Namespace] = waiting
	}
	if len(waiting.Insert(trigger.Name)) >= burstSize {
		b.underWay.Set(trigger.Namespace, true)
	}
}

// isUnderWay also has the caller woken when the burst is over.
func (b *bursts) isUnderWay(ctx context.Context, namespace string) bool {
	return b.underWay.Get(ctx, namespace)
}
