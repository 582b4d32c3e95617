package kafkaapi

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
)

// Three namespaces add, edit and delete Triggers of any size. A fourth then asks for a little.
func TestNamespacesThatAskForTooMuchKeepWhatRunsAndLeaveRoomForAnother(t *testing.T) {
	const room = 64 << 10
	refusals := 0
	for seed := range uint64(3) {
		random := rand.New(rand.NewPCG(seed, 0))
		sizes := map[string]map[string]int{"a": {}, "b": {}, "c": {}}
		wanted := func() (all []routes.Kafka) {
			for _, namespace := range slices.Sorted(maps.Keys(sizes)) {
				route := routes.Kafka{Key: routes.Key{Namespace: namespace}, ID: namespace, Topic: &routes.KafkaTopic{Name: "t"}}
				for _, id := range slices.Sorted(maps.Keys(sizes[namespace])) {
					filter := routes.Filter{Attributes: map[string]string{"type": strings.Repeat("x", sizes[namespace][id])}}
					route.Readers = append(route.Readers, OnTopic(routes.KafkaReader{Subscription: routes.Subscription{ID: id, Filter: filter}}, "t"))
				}
				all = append(all, route)
			}
			return all
		}
		ids := func(all []routes.Kafka) (ids []string) {
			for _, route := range all {
				for _, reader := range route.Readers {
					ids = append(ids, reader.ID)
				}
			}
			return ids
		}
		var past []routes.Kafka
		for range 60 {
			namespace := string(rune('a' + random.IntN(3)))
			id := fmt.Sprint(namespace, random.IntN(8))
			if sizes[namespace][id] = random.IntN(16 << 10); random.IntN(6) == 0 {
				delete(sizes[namespace], id)
			}
			fitted, crowded := Share(wanted(), past, room)
			require.LessOrEqual(t, sizeOf(fitted), room, "seed %d", seed)
			require.Subset(t, append(ids(fitted), id), ids(past), "seed %d", seed)
			require.Subset(t, ids(wanted()), ids(fitted), "seed %d", seed)
			for i, route := range wanted() {
				require.Equal(t, sizeOf(route) != sizeOf(fitted[i]), slices.Contains(crowded, route.Namespace), "seed %d", seed)
			}
			again, _ := Share(wanted(), fitted, room)
			require.Equal(t, fitted, again, "seed %d", seed)
			past, refusals = fitted, refusals+len(crowded)
		}
		sizes["d"] = map[string]int{"d0": 1 << 10}
		fitted, _ := Share(wanted(), past, room)
		require.Contains(t, ids(fitted), "d0", "seed %d", seed)
	}
	require.Positive(t, refusals)
}
