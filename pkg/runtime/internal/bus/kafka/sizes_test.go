package kafka

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestSizesStayCloseToWhatAPartitionHoldsThroughAppendsAndPurges(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var s sizes
	// before has the true size of all records before each offset.
	before, largest := []int64{0}, int64(0)
	for range 5000 {
		if random.IntN(100) > 0 {
			bytes := int64(100 << random.IntN(8))
			before = append(before, before[len(before)-1]+bytes)
			s.add(span{s.end() + 1, bytes})
		} else {
			wanted := random.Int64N(s.total() + 1)
			offset := s.offsetAfter(wanted)
			require.GreaterOrEqual(t, s.bytesBefore(offset), wanted)
			s.dropBefore(offset)
		}
		held := before[s.end()] - before[s.Start]
		largest = max(largest, held)
		require.LessOrEqual(t, len(s.Spans), maxSpans)
		require.InDelta(t, held, s.total(), float64(largest/16))
	}
	s.dropBefore(s.end() + 5)
	assert.Zero(t, s.total())
}

func TestTheLongestLedgerEntryFitsAnOffsetsMetadata(t *testing.T) {
	entry := ledgerEntry{Topic: topicID([16]byte{}), Closing: "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}
	for range 2 * maxSpans {
		entry.Sizes.add(span{math.MaxInt64, 1 << 50})
	}
	text := commit{metadata: commitMetadata{Ledger: &entry}}.encodeMetadata()
	assert.Less(t, len(text), maxMetadata)
	assert.Equal(t, &entry, parseCommit(0, -1, text).metadata.Ledger)
}
