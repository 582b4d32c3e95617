package metrics

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
)

// Consumer is the metrics of a pod that reads one partition.
type Consumer struct {
	Handled, Retries prometheus.Counter
	Seconds          prometheus.Observer
}

// NewConsumer registers the metrics of a consumer.
func NewConsumer(registry prometheus.Registerer, partition, group string) Consumer {
	factory := promauto.With(prometheus.WrapRegistererWith(prometheus.Labels{"partition": partition, "group": group}, registry))
	return Consumer{
		Handled: factory.NewCounter(prometheus.CounterOpts{Name: "millrace_consumer_messages_handled_total", Help: "Messages printed, or taken by the receiver."}),
		Retries: factory.NewCounter(prometheus.CounterOpts{Name: "millrace_consumer_retries_total", Help: "Requests that the receiver did not accept."}),
		Seconds: factory.NewHistogram(prometheus.HistogramOpts{Name: "millrace_consumer_handle_duration_seconds", Help: "Time for one message, retries included."}),
	}
}
