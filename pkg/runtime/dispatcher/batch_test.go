package dispatcher

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// keyedBatch makes a batch of ids such as "a/1". What comes before the slash is the partitionkey, if anything does.
func keyedBatch(ids ...string) string {
	var events []string
	for _, id := range ids {
		key := "null"
		if !strings.HasPrefix(id, "/") {
			key = fmt.Sprintf("%q", keyOfID(id))
		}
		events = append(events, fmt.Sprintf(`{"specversion":"1.0","id":%q,"source":"/s","type":"t","partitionkey":%s}`, id, key))
	}
	return "[" + strings.Join(events, ",") + "]"
}

func keyOfID(id string) string {
	key, _, _ := strings.Cut(id, "/")
	return key
}

func groupedByKey(ids []string) map[string][]string {
	groups := map[string][]string{}
	for _, id := range ids {
		groups[keyOfID(id)] = append(groups[keyOfID(id)], id)
	}
	return groups
}

func TestABatchGoesSixteenKeysAtATimeAndEachKeyInOrder(t *testing.T) {
	var ids []string
	for round := range 3 {
		ids = append(ids, fmt.Sprint("/", round))
		for key := range 30 {
			ids = append(ids, fmt.Sprint(key, "/", round))
		}
	}
	for _, mode := range []string{"sync", "async"} {
		t.Run(mode, func(t *testing.T) {
			release := make(chan struct{})
			h, s, beside := start(t), newSink(t, hanging(release)), newSink(t, answering(200))
			channel := imc("c", to(s), to(beside))
			if mode == "async" {
				channel = async(channel)
			}
			h.apply(channel)
			status := make(chan int, 1)
			go func() { status <- h.do(h.document("c", batch, keyedBatch(ids...))).status }()
			s.awaitCount(t, 16)
			beside.awaitCount(t, len(ids))
			assert.Len(t, s.ids(), 16)
			assert.Len(t, groupedByKey(s.ids()), 16)

			close(release)
			assert.Equal(t, http.StatusAccepted, <-status)
			h.awaitEmptyBuffer()
			assert.Equal(t, groupedByKey(ids), groupedByKey(s.ids()))
			assert.Equal(t, groupedByKey(ids), groupedByKey(beside.ids()))
		})
	}
}

func TestAFailureInABatchStopsOnlyItsKey(t *testing.T) {
	h, s := start(t), newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
		if r.Header.Get("Ce-Id") == "a/2" {
			w.WriteHeader(http.StatusInternalServerError)
		}
	})
	h.apply(imc("c", to(s)))
	require.Equal(t, 500, h.do(h.document("c", batch, keyedBatch("a/1", "a/2", "b/1", "a/3", "/1", "b/2"))).status)
	assert.ElementsMatch(t, []string{"a/1", "a/2", "b/1", "/1", "b/2"}, s.ids())
}

func TestADeadSubscriberIsNotTriedForEveryKeyOfABatch(t *testing.T) {
	h, dead := start(t), newSink(t, answering(500))
	h.apply(imc("c", to(dead)))
	var ids []string
	for key := range 100 {
		ids = append(ids, fmt.Sprint(key, "/1"))
	}
	require.Equal(t, 500, h.do(h.document("c", batch, keyedBatch(ids...))).status)
	assert.Len(t, dead.ids(), 16)
}

func TestABatchThatIsResentThroughRandomFailuresReachesEachSubscriberOnceAndInOrder(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	var ids []string
	for i := range 200 {
		ids = append(ids, fmt.Sprint(strings.Repeat("k", random.IntN(25)), "/", i))
	}
	var mu sync.Mutex
	taken := make([][]string, 2)
	flaky := func(subscriber int) *sink {
		failing := slices.DeleteFunc(slices.Clone(ids), func(string) bool { return random.IntN(5) > 0 })
		return newSink(t, func(w http.ResponseWriter, r *http.Request, _ int) {
			mu.Lock()
			defer mu.Unlock()
			if i := slices.Index(failing, r.Header.Get("Ce-Id")); i >= 0 {
				failing = slices.Delete(failing, i, i+1)
				w.WriteHeader(http.StatusInternalServerError)
			} else {
				taken[subscriber] = append(taken[subscriber], r.Header.Get("Ce-Id"))
			}
		})
	}
	h := start(t)
	h.apply(imc("c", to(flaky(0)), to(flaky(1))))
	for sends := 0; h.do(h.document("c", batch, keyedBatch(ids...))).status != http.StatusAccepted; sends++ {
		require.Less(t, sends, len(ids))
	}
	mu.Lock()
	defer mu.Unlock()
	for _, got := range taken {
		assert.Equal(t, groupedByKey(ids), groupedByKey(got))
	}
}
