package bus

import (
	"fmt"
	"strings"
)

// first returns the partition that stands for the whole division.
func (p Partition) first() Partition {
	p.Index = 0
	return p
}

// all returns the partitions of the same division.
func (p Partition) all() []Partition {
	partitions := make([]Partition, max(p.Of, 1))
	for index := range partitions {
		partitions[index] = Partition{index, p.Of, p.Keying}
	}
	return partitions
}

// suffix is what follows the ID of the whole in that of the partition.
func (p Partition) suffix() string {
	if p.Of <= 1 {
		return ""
	}
	return strings.TrimSuffix(fmt.Sprintf("-%dof%d-%s", p.Index, p.Of, p.Keying), "-")
}

// ParsePartition reads what follows the ID of the whole in that of a partition.
func ParsePartition(suffix string) (p Partition, ok bool) {
	if suffix == "" {
		return p, true
	}
	place, keying, _ := strings.Cut(suffix[1:], "-")
	_, err := fmt.Sscanf(place, "%dof%d", &p.Index, &p.Of)
	p.Keying = keying
	return p, err == nil && p.suffix() == suffix
}
