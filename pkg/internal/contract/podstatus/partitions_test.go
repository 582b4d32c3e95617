package podstatus

import (
	"math/rand/v2"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestHoweverPartitionsAreSpreadOverPodsTheirSumIsTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		of, unread := 1+random.IntN(MaxPartitions), random.Int64N(1000)
		pods, oldest := make([][]Subscription, 1+random.IntN(5)), random.IntN(of)
		for i := range of {
			failed := Unfinished{Count: 2, OldestID: strconv.Itoa(i), Oldest: time.Unix(int64(10+(i-oldest+of)%of), 0)}
			pod := random.IntN(len(pods))
			pods[pod] = append(pods[pod], Subscription{Reader: Reader{Partitions: OnePartition(i, of), Failed: failed}, Loaded: "v", Backlog: 1, Unread: unread})
		}
		var reports []Subscription
		for _, partitions := range pods {
			reports = append(reports, MergeSubscriptions(partitions...))
		}
		all := MergeSubscriptions(append(reports, reports[0])...) // One is stale, from before a move.
		require.True(t, all.Partitions.IsWhole())
		require.Equal(t, "v", all.Loaded)
		require.Equal(t, Unfinished{Count: 2 * of, OldestID: strconv.Itoa(oldest), Oldest: time.Unix(10, 0)}, all.Failed)
		require.Equal(t, int64(of)+unread, all.Unfinished())
	}
}

func TestAReaderIsWholeOnlyIfOneDivisionOfItIs(t *testing.T) {
	merged := func(reported ...Partitions) Partitions {
		_, all := Cover(reported, func(p Partitions) Partitions { return p })
		return all
	}
	assert.False(t, merged().IsWhole())
	assert.True(t, merged(Partitions{Of: 4}, Partitions{}).IsWhole(), "a pod of an earlier release serves it whole")
	assert.Equal(t, "partition 1 of 2", merged(OnePartition(1, 4), OnePartition(0, 2)).Missing())
	assert.Equal(t, "partitions 0, 2 of 3", merged(OnePartition(1, 3)).Missing())
}

func TestASubscriptionIsLoadedOnlyIfAllItsPartitionsAgree(t *testing.T) {
	part := func(index int, loaded string) Subscription {
		return Subscription{Reader: Reader{Partitions: OnePartition(index, 3)}, Loaded: loaded, Unread: int64(index / 2)}
	}
	all := MergeSubscriptions(part(0, "new"), part(1, "old"), part(2, "new"))
	assert.Empty(t, all.Loaded)
	assert.EqualValues(t, 1, all.Unfinished(), "one unread event is not rounded away")
}
