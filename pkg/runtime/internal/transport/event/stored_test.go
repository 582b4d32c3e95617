package event

import (
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// firstVersion is an event as streams hold it. It must stay readable.
const firstVersion = "\x01" + "\x01\x0ece-specversion\x031.0" + "\x01\x05ce-id\x011" + "\x01\x09ce-source\x02/s" + "\x01\x07ce-type\x01t" +
	"\x02\x08ce-count\x017" + "\x03\x0cx-request-id\x01r" + "\x00data"

func TestTheFirstStoredFormOpensWhole(t *testing.T) {
	e, passedOn, err := ReadStored([]byte(firstVersion))
	require.NoError(t, err)
	assert.Equal(t, "7", e.Attribute("count"))
	assert.Equal(t, []value{{"ce-count", "7", literal}}, e.values)
	assert.Equal(t, "data", string(e.Data))
	assert.Equal(t, wire.Headers{{Name: "x-request-id", Value: "r"}}, passedOn)
	assert.Equal(t, firstVersion, string(e.Stored(passedOn)))
}

func FuzzWhatIsReadFromAStreamIsAnEventThatCanBeSentAndStoredAgain(f *testing.F) {
	for end := range len(firstVersion) + 1 {
		f.Add([]byte(firstVersion[:end]))
	}
	f.Add([]byte("\x01\x01\x05ce-id\x04a\r\nb\x00"))
	f.Fuzz(func(t *testing.T, stored []byte) {
		key := StoredKey(stored, "id")
		e, passedOn, err := ReadStored(stored)
		if err != nil {
			return
		}
		require.Equal(t, e.Key("id"), string(key))
		for _, header := range slices.Concat(e.Headers, passedOn) {
			require.NotContains(t, header.Name+header.Value, "\n")
		}
		again, _, err := ReadStored(e.Stored(passedOn))
		require.NoError(t, err)
		require.Equal(t, e.Headers, again.Headers)
		require.Equal(t, e.Data, again.Data)
	})
}

func TestAnEventAtTheLimitOfAttributesIsRefusedOrCanBeReadBack(t *testing.T) {
	accepted := 0
	for count := MaxAttributes - 6; count <= MaxAttributes-2; count++ {
		document := `{"specversion":"1.0","id":"1","source":"/s","type":"t","data":{}`
		for i := range count {
			document += `,"x` + strconv.Itoa(i) + `":1`
		}
		if events, err := Read(wire.Headers{{Name: contentType, Value: "application/cloudevents+json"}}, []byte(document+"}")); err == nil {
			accepted++
			_, _, err = ReadStored(events[0].Stored(nil))
			require.NoError(t, err)
		}
	}
	assert.Equal(t, 2, accepted)
}

func TestTheUsualEventIsStoredAndReadWithFewAllocations(t *testing.T) {
	events, err := Read(append(slices.Clone(usualHeaders), wire.Header{Name: prefix + PartitionKey, Value: "k"}), []byte("{}"))
	require.NoError(t, err)
	var stored, key []byte
	assert.LessOrEqual(t, testing.AllocsPerRun(100, func() { stored = events[0].Stored(nil) }), 1.0)
	assert.LessOrEqual(t, testing.AllocsPerRun(100, func() { _, _, err = ReadStored(stored) }), 2.0)
	assert.Zero(t, testing.AllocsPerRun(100, func() { key = StoredKey(stored, PartitionKey) }))
	require.NoError(t, err)
	assert.Equal(t, "k", string(key))
	assert.Empty(t, StoredKey(stored, "subject"))
}
