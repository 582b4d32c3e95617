package rabbitmq

import "cmp"

// Layout is a super stream as the broker should have it.
type Layout struct {
	Vhost, Name string
	// Keys has each partition's routing key, in order.
	Keys []string
}

// VhostOrDefault fills in what a CRD without defaults leaves empty.
func VhostOrDefault(vhost string) string { return cmp.Or(vhost, "/") }

// Partition names the stream at an index.
func (l Layout) Partition(index int) string { return l.Name + "-" + l.Keys[index] }

// Partitions names all streams, in order.
func (l Layout) Partitions() []string {
	names := make([]string, len(l.Keys))
	for i := range names {
		names[i] = l.Partition(i)
	}
	return names
}

func (l Layout) exchangePath() string         { return path("exchanges", l.Vhost, l.Name) }
func (l Layout) queuePath(name string) string { return path("queues", l.Vhost, name) }
func (l Layout) policyName() string           { return "millrace-" + l.Name }
func (l Layout) policyPath() string           { return path("policies", l.Vhost, l.policyName()) }
