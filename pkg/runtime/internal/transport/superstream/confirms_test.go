package superstream

import (
	"bytes"
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func entered(t *testing.T, c *connection, publishers ...uint8) *batch {
	b := newBatch(c)
	for _, publisher := range publishers {
		require.NoError(t, b.add(publisher, nil))
	}
	require.NoError(t, c.confirms.add(b))
	return b
}

func answer(t *testing.T, c *connection, key command, content fields) error {
	f, err := readFrame(bytes.NewReader(frameOf(key, content)))
	require.NoError(t, err)
	return c.confirms.settle(f)
}

func TestABatchSucceedsOnlyWhenEachOfItsMessagesIsConfirmed(t *testing.T) {
	c := &connection{frameSize: 1024}
	whole, refused, dropped := entered(t, c, 0, 1), entered(t, c, 0, 1), entered(t, c, 0, 2)
	require.NoError(t, answer(t, c, publishConfirm, fields{0}.uint32(5).uint64(1).uint64(1).uint64(2).uint64(3).uint64(5)))
	assert.Empty(t, whole.outcome, "a repeated ID, or another publisher's, does not count")

	require.NoError(t, answer(t, c, publishError, fields{1}.uint32(1).uint64(4).uint16(18)))
	c.confirms.fail(2, errNoAnswer)
	require.NoError(t, answer(t, c, publishConfirm, fields{1}.uint32(1).uint64(2)))
	require.NoError(t, <-whole.outcome)
	require.ErrorContains(t, <-refused.outcome, "not available")
	require.ErrorIs(t, <-dropped.outcome, errNoAnswer)
	assert.Empty(t, c.confirms.open)

	require.ErrorIs(t, answer(t, c, publishConfirm, fields{0}.uint32(math.MaxUint32)), errNotStreams)
}

func TestAConnectionTakesNoMoreWhileTooMuchIsUnconfirmed(t *testing.T) {
	c := &connection{frameSize: 1024}
	full := entered(t, c, make([]uint8, maxUnconfirmed)...)
	require.ErrorIs(t, c.confirms.add(newBatch(c)), errBusy)
	c.confirms.remove(full)
	entered(t, c, 0)
}
