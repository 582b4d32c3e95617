package traffic

import (
	"encoding/json"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"
)

func TestARunCountsOnlyIfEachEventArrivesOnceWholeAndInOrder(t *testing.T) {
	type delivery struct {
		id        int64
		reader    int
		isDamaged bool
	}
	sound := []delivery{{id: 1}, {id: 2}, {id: 1, reader: 1}, {id: 2, reader: 1}}
	for name, c := range map[string]struct {
		key        int
		deliveries []delivery
		want       Outcome
	}{
		"all is well":                        {deliveries: sound},
		"one reader lacks an event":          {deliveries: sound[:3], want: Outcome{Lost: 1}},
		"an event comes twice":               {deliveries: append(sound[:4:4], sound[0]), want: Outcome{Repeats: 1}},
		"another reader gets an event":       {deliveries: append(sound[:4:4], delivery{id: 1, reader: 2}), want: Outcome{Repeats: 1}},
		"an event is damaged":                {deliveries: append(sound[:3:3], delivery{2, 1, true}), want: Outcome{Lost: 1, Damaged: 1}},
		"a key's events change places":       {deliveries: []delivery{sound[1], sound[0], sound[2], sound[3]}, want: Outcome{Disordered: 1}},
		"events without a key change places": {key: NoKey, deliveries: []delivery{sound[1], sound[0], sound[2], sound[3]}},
	} {
		t.Run(name, func(t *testing.T) {
			tally := NewTally()
			tally.Expect(0b11, c.key)
			tally.Expect(0b11, c.key)
			for _, d := range c.deliveries {
				tally.Arrive(d.id, d.reader, !d.isDamaged)
			}
			got := tally.Collect()
			require.Equal(t, c.want.Lost+c.want.Repeats+c.want.Disordered == 0, got.Err() == nil)
			got.Latencies, got.Pause = nil, 0
			require.Equal(t, c.want, got)
		})
	}
}

func TestNeitherOtherKeysNorRepeatsHideAPause(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tally := NewTally()
		first, late := tally.Expect(1, 0), tally.Expect(1, 0)
		tally.Arrive(first, 0, true)
		for range 5 {
			time.Sleep(time.Second)
			tally.Arrive(tally.Expect(1, 1), 0, true)
			tally.Arrive(first, 0, true)
		}
		tally.Arrive(late, 0, true)
		require.Equal(t, 5*time.Second, tally.Collect().Pause)
	})
}

func TestAnOrderIsJSONOfExactlyItsSize(t *testing.T) {
	for size := 512; size < 1400; size++ {
		order := NewOrder("", size, "")
		order.Set(int64(size), 7, 999)
		var fields struct{ Kind, Customer string }
		require.NoError(t, json.Unmarshal(order.JSON, &fields))
		require.Len(t, order.JSON, size)
		require.Equal(t, []string{Kind(7), "key-0999"}, []string{fields.Kind, fields.Customer})

		asText, err := json.Marshal(string(order.JSON))
		require.NoError(t, err)
		require.Equal(t, []int64{int64(size), int64(size)}, []int64{IDOf(order.JSON), IDOf(asText)})
	}
}

func TestABurstReachesItsSinkInTheOrderOfEachKey(t *testing.T) {
	sink, err := StartSink("127.0.0.1", Target{Size: 1024, Contains: []string{LastValue}})
	require.NoError(t, err)
	defer sink.Close()
	flow := NewFlow(sink.URL(0), Load{Keys: 10, Senders: 4}, sink.Tally)
	_, err = flow.Burst(200)
	require.NoError(t, err)
	outcome := flow.Collect()
	require.NoError(t, outcome.Err())
	require.Len(t, outcome.Latencies, 200)
}
