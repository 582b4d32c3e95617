package durable

import (
	"cmp"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/dispatch/reader"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

func storedRecord(id, key, data string) *bus.Record {
	e := event.Event{Data: []byte(data), Headers: wire.Headers{
		{Name: "ce-specversion", Value: "1.0"}, {Name: "ce-id", Value: id}, {Name: "ce-source", Value: "/s"}, {Name: "ce-type", Value: "t"},
	}}
	if key != "" {
		e = e.With(event.PartitionKey, key)
	}
	return &bus.Record{Body: e.Stored(nil), Memo: new(bus.Memo)}
}

func keyedBy(path string) *version {
	return &version{consumerPlan: consumerPlan{route: routes.Subscription{PartitionKey: path}}}
}

func partitionOf(index, of int) *reader.Reader {
	return &reader.Reader{Config: reader.Config{Partition: bus.Partition{Index: index, Of: of}}}
}

func TestEachEventHasOnePartitionWhichIsThatOfTheKeyThatOrdersIt(t *testing.T) {
	random, c := rand.New(rand.NewPCG(1, 2)), &consumer{isChannel: true}
	keys := []string{"", "a", "a b", "a%20b", "größe", "a\r\nb", strings.Repeat("x", 600)}
	for offset := range int64(500) {
		data, _ := json.Marshal(map[string]string{"k": keys[random.IntN(len(keys))]})
		record, keyPath, of := storedRecord("1", keys[random.IntN(len(keys))], string(data)), []string{"", "k"}[offset%2], 1+random.IntN(8)
		record.Offset = offset
		owners := 0
		for index := range of {
			if w := c.workFor(partitionOf(index, of), record, keyedBy(keyPath), false); w != nil {
				owners++
				require.True(t, partitionOf(index, of).Owns(cmp.Or(w.dataKey, w.key), record))
				require.Equal(t, w.dataKey, c.restoreWork(w.Encode(), keyPath).dataKey)
			}
		}
		require.Equal(t, 1, owners)
	}
}

func TestAnotherPartitionsEventIsPassedOverWithoutAnAllocation(t *testing.T) {
	c, record, other := &consumer{isChannel: true}, storedRecord("1", "ada", "{}"), partitionOf(0, 2)
	if other.Owns("ada", record) {
		other = partitionOf(1, 2)
	}
	require.Nil(t, c.workFor(other, record, keyedBy(""), false))
	plain := keyedBy("")
	assert.Zero(t, testing.AllocsPerRun(10, func() { c.workFor(other, record, plain, false) }))
}

func TestSubscriptionsShareOneDecodingOfARecord(t *testing.T) {
	c, record := &consumer{isChannel: true}, storedRecord("1", "ada", `{"k": "bob"}`)
	plain, keyed := c.workFor(partitionOf(0, 1), record, keyedBy(""), false), c.workFor(partitionOf(0, 1), record, keyedBy("k"), false)
	assert.Same(t, plain.decoded, keyed.decoded)
	assert.Equal(t, []string{"ada", "bob"}, []string{plain.message.Event.Key(event.PartitionKey), keyed.dataKey})
}
