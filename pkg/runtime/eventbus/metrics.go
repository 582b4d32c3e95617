package eventbus

import (
	"cmp"
	"sync/atomic"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/prometheus/client_golang/prometheus"
)

// collector asks the server at each scrape.
type collector struct {
	server *atomic.Pointer[embedded]
}

// Describe sends nothing, since the streams and consumers come and go.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (c collector) Collect(metrics chan<- prometheus.Metric) {
	running := c.server.Load()
	if running == nil {
		return
	}
	send := func(kind prometheus.ValueType, name, help string, value float64, labels prometheus.Labels) {
		if metric, err := prometheus.NewConstMetric(prometheus.NewDesc("millrace_bus_"+name, help, nil, labels), kind, value); err == nil {
			metrics <- metric
		}
	}
	const gauge, counter = prometheus.GaugeValue, prometheus.CounterValue
	if v, err := running.Varz(nil); err == nil {
		send(gauge, "connections", "Clients that are connected.", float64(v.Connections), nil)
		send(gauge, "peers", "Other servers that are connected.", float64(v.Remotes), nil)
		send(counter, "received_messages_total", "Messages from clients and servers.", float64(v.InMsgs), nil)
		send(counter, "sent_messages_total", "Messages to clients and servers.", float64(v.OutMsgs), nil)
		send(counter, "received_bytes_total", "Payload from clients and servers.", float64(v.InBytes), nil)
		send(counter, "sent_bytes_total", "Payload to clients and servers.", float64(v.OutBytes), nil)
		send(counter, "slow_consumers_total", "Connections that were dropped for not reading.", float64(v.SlowConsumers), nil)
	}
	if room := running.room.Load(); room != nil {
		send(gauge, "used_ratio", "Share that is taken of the room for events, and from 0.6 by whom. At 1 senders are refused.", room.used, prometheus.Labels{"reader": room.reader})
	}
	for _, stream := range localStreams(running.Server, true) {
		labels := prometheus.Labels{"stream": stream.Name}
		send(gauge, "stream_messages", "Messages in this server's copy of a stream.", float64(stream.State.Msgs), labels)
		send(gauge, "stream_bytes", "Size of this server's copy of a stream.", float64(stream.State.Bytes), labels)
		send(gauge, "stream_last_sequence", "Number of the newest message in this server's copy of a stream.", float64(stream.State.LastSeq), labels)
		for name, consumer := range consumersByReader(stream.Consumer, running.Name()) {
			labels := prometheus.Labels{"stream": stream.Name, "consumer": name}
			send(gauge, "consumer_pending_messages", "Messages that a consumer has not been sent.", float64(consumer.NumPending), labels)
			if consumer.Config.Durable != "" {
				send(gauge, "consumer_unacknowledged_messages", "Messages that a durable consumer is handling.", float64(consumer.NumAckPending), labels)
			}
		}
	}
}

// consumersByReader returns the consumers that a server leads, since only the leader knows a backlog.
// A reader's consumer gets a random name at each reconnection, so its newest goes by the reader's.
func consumersByReader(consumers []*server.ConsumerInfo, leader string) map[string]*server.ConsumerInfo {
	found := map[string]*server.ConsumerInfo{}
	for _, consumer := range consumers {
		if consumer.Config == nil || consumer.Cluster != nil && consumer.Cluster.Leader != leader {
			continue
		}
		name := cmp.Or(consumer.Config.Durable, consumer.Config.Description)
		if other := found[name]; name != "" && (other == nil || consumer.Created.After(other.Created)) {
			found[name] = consumer
		}
	}
	return found
}
