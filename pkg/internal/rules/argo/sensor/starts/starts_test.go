package starts

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var noon = time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)

func TestTriggersWithTheSameTimesShareAnEntry(t *testing.T) {
	long := strings.Repeat("é", 100)
	times := Times{
		ReaderOf("one", "a", "s", "e"): noon, ReaderOf("one", "b", "s", "e"): noon, ReaderOf("two", "a", "s", "e"): noon,
		ReaderOf("one", long+"1", "s", "e"): {}, ReaderOf("one", long+"2", "s", "e"): noon.Add(time.Hour),
	}
	require.Len(t, times, 5)
	assert.Len(t, times.Encode(), 4)
	assert.Equal(t, times, Decode(times.Encode()))
}

func TestTheLargestSensorsRecordFitsAnArgumentAndStaysTheSame(t *testing.T) {
	times, long := Times{}, strings.Repeat("x", 250)
	for trigger := range 200 {
		for event := range trigger + 1 {
			times[ReaderOf("", fmt.Sprint(long, trigger), long, fmt.Sprint(event))] = noon
		}
	}
	text, err := json.Marshal(times.Encode())
	require.NoError(t, err)
	assert.Less(t, len(text), 128<<10)

	decoded, again := Decode(times.Encode()), Times{}
	for reader := range times {
		again[reader] = decoded[reader]
	}
	assert.Equal(t, times, again)
}
