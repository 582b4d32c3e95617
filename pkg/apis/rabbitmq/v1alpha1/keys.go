package v1alpha1

import (
	"cmp"
	"strconv"
)

// MaxPartitions is the schema's limit, which someone else's CRD may lack.
const MaxPartitions = 1000

// PartitionCount fills in what a CRD without defaults leaves empty.
func (s SuperStreamSpec) PartitionCount() int { return int(cmp.Or(s.Partitions, 3)) }

// Keys returns the routing keys, given or default, and at most MaxPartitions of them.
func (s SuperStreamSpec) Keys() []string {
	if len(s.RoutingKeys) > 0 {
		return s.RoutingKeys[:min(len(s.RoutingKeys), MaxPartitions)]
	}
	keys := make([]string, min(max(s.PartitionCount(), 0), MaxPartitions))
	for i := range keys {
		keys[i] = strconv.Itoa(i)
	}
	return keys
}
