package kafka

import (
	"math/rand/v2"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/kafkaclient"
)

// A bus goes on with the topic that Argo Events used: a record gets the same key, and the partitioners have
// the same names. Argo's consumer groups are not read, so a trigger starts as a new one does.

// recordKey returns the key of a message's record.
func recordKey(message bus.Message) []byte { return []byte(message.Source + "." + message.Subject) }

// partitioner returns what the bus's partitioner names. The default hashes the key as Argo Events does.
func partitioner(name string) kgo.Partitioner {
	switch name {
	case "random":
		return kgo.BasicConsistentPartitioner(func(string) func(*kgo.Record, int) int {
			return func(_ *kgo.Record, partitions int) int { return rand.IntN(partitions) } //nolint:gosec // It spreads load.
		})
	case "roundrobin":
		return kgo.RoundRobinPartitioner()
	case "manual":
		return kgo.ManualPartitioner()
	default:
		return kafkaclient.KeyPartitioner()
	}
}
