package tapapi

import (
	"cmp"
	"maps"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
)

// Merge returns the answers of an object's readers, partitions or pods as one.
func Merge(request Request, responses ...Response) (all Response) {
	readers := map[string][]podstatus.Partitions{}
	for _, response := range responses {
		all.Serves, all.Refusal = all.Serves || response.Serves, cmp.Or(all.Refusal, response.Refusal)
		all.Count, all.Events = all.Count+response.Count, append(all.Events, response.Events...)
		for name, partitions := range response.Readers {
			readers[name] = append(readers[name], partitions)
		}
	}
	slices.SortStableFunc(all.Events, func(a, b Event) int { return a.Time.Compare(b.Time) })
	all.Events = all.Events[:min(len(all.Events), request.Limit)]
	for name, reported := range readers {
		if all.Readers == nil {
			all.Readers = map[string]podstatus.Partitions{}
		}
		_, all.Readers[name] = podstatus.Cover(reported, func(p podstatus.Partitions) podstatus.Partitions { return p })
	}
	return all
}

// Unserved returns, in order, the names of the Readers of which some partition has not answered.
func (r Response) Unserved() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(r.Readers)), func(name string) bool { return r.Readers[name].IsWhole() })
}
