// Package gauges exports what the caches hold, at each scrape. Only the process that runs a controller speaks for its objects.
package gauges

import (
	"context"
	"sync"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"github.com/prometheus/client_golang/prometheus"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-base/metrics/legacyregistry"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

var (
	objects = prometheus.NewDesc("millrace_objects",
		"Objects, by the status of their Ready condition.", []string{"kind", "namespace", "ready"}, nil)
	condition = prometheus.NewDesc("millrace_operator_condition",
		"A condition of the Millrace object: 1 for True, 0 for False.", []string{"type"}, nil)
	lag = prometheus.NewDesc("millrace_consumer_lag_messages",
		"Messages that the broker has yet to send to a partition's Pod.", []string{"namespace", "consumer", "partition"}, nil)
)

// Objects exports a kind by readiness until ctx ends.
func Objects[T watch.Object](ctx context.Context, kind string, cache *watch.Cache[T], readyOf func(T) corev1.ConditionStatus) {
	sources.add(ctx, kind, func(send sender) {
		counts := map[[2]string]int{}
		for _, object := range stored(cache) {
			ready := readyOf(object)
			if ready != corev1.ConditionTrue && ready != corev1.ConditionFalse {
				ready = corev1.ConditionUnknown
			}
			counts[[2]string{object.GetNamespace(), string(ready)}]++
		}
		for key, n := range counts {
			send(objects, float64(n), kind, key[0], key[1])
		}
	})
}

// Conditions exports those of the Millrace object until ctx ends. One that is Unknown has no series.
func Conditions(ctx context.Context, operator v1helpers.OperatorClient) {
	values := map[operatorv1.ConditionStatus]float64{operatorv1.ConditionTrue: 1, operatorv1.ConditionFalse: 0}
	sources.add(ctx, "conditions", func(send sender) {
		_, status, _, err := operator.GetOperatorState()
		if err != nil {
			return
		}
		for _, c := range status.Conditions {
			if value, known := values[c.Status]; known {
				send(condition, value, c.Type)
			}
		}
	})
}

// Lags exports those of the consumers' partitions until ctx ends.
func Lags(ctx context.Context, cache *watch.Cache[*rabbitmqv1alpha1.SuperStreamConsumer]) {
	sources.add(ctx, "lags", func(send sender) {
		for _, consumer := range stored(cache) {
			// A name that came twice would fail the whole scrape.
			lags := map[string]int64{}
			for _, partition := range consumer.Status.Partitions {
				if partition.Lag != nil {
					lags[partition.Name] = *partition.Lag
				}
			}
			for partition, messages := range lags {
				send(lag, float64(messages), consumer.Namespace, consumer.Name, partition)
			}
		}
	})
}

func stored[T watch.Object](cache *watch.Cache[T]) (all []T) {
	for _, item := range cache.GetStore().List() {
		if object, ok := item.(T); ok {
			all = append(all, object)
		}
	}
	return all
}

type sender func(desc *prometheus.Desc, value float64, labels ...string)

// collector holds a source under each name, so that a restarted controller's replaces its predecessor's.
type collector struct{ byName sync.Map }

var sources collector

func init() { legacyregistry.RawMustRegister(&sources) }

func (c *collector) add(ctx context.Context, name string, source func(sender)) {
	c.byName.Store(name, &source)
	context.AfterFunc(ctx, func() { c.byName.CompareAndDelete(name, &source) })
}

func (*collector) Describe(descs chan<- *prometheus.Desc) {
	descs <- objects
	descs <- condition
	descs <- lag
}

func (c *collector) Collect(metrics chan<- prometheus.Metric) {
	for _, value := range c.byName.Range {
		source, _ := value.(*func(sender))
		(*source)(func(desc *prometheus.Desc, value float64, labels ...string) {
			metrics <- prometheus.MustNewConstMetric(desc, prometheus.GaugeValue, value, labels...)
		})
	}
}
