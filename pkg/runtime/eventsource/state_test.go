package eventsource

import (
	"bytes"
	"compress/flate"
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// stateOn returns the state of the EventSource that the tests run.
func stateOn(t *testing.T, on testBus) *bus.Aside {
	p := newPod(t, on, "", nil)
	require.NoError(t, p.Connect())
	t.Cleanup(p.Bus.Close)
	eventually(t, func(c *assert.CollectT) { assert.Empty(c, p.health().BusFault) })
	return p.Bus.Aside(p.stateOwner())
}

func entriesOf(t *testing.T, j *journal) (entries map[string][]byte) {
	t.Helper()
	eventually(t, func(c *assert.CollectT) {
		var err error
		entries, err = j.load(t.Context())
		assert.NoError(c, err)
	})
	return entries
}

func save(t *testing.T, j *journal) {
	t.Helper()
	eventually(t, func(c *assert.CollectT) { assert.NoError(c, j.save(t.Context(), noTerm{})) })
}

// failingTerm is lost after so many writes.
type failingTerm struct {
	bus.Term

	writes int
}

func (f *failingTerm) Confirm(context.Context) error {
	if f.writes--; f.writes < 0 {
		return errDown
	}
	return nil
}

func TestAJournalGivesTheNextPodItsEntriesFromABoundedNumberOfRecords(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		state, random := stateOn(t, on), rand.New(rand.NewPCG(1, 2))
		j, want := newJournal(state, "g"), map[string][]byte{}
		entriesOf(t, j)
		for round := range 150 {
			key := strconv.Itoa(random.IntN(20))
			if want[key] = bytes.Repeat([]byte{byte(round)}, random.IntN(3)); random.IntN(4) == 0 {
				delete(want, key)
			}
			j.keep(key, want[key])
			// Every third save is cut short, some of them within a rewrite, whose records are then read as they are.
			if round%3 == 0 && j.save(t.Context(), &failingTerm{writes: 2}) != nil {
				require.Equal(t, want, entriesOf(t, newJournal(state, "g")))
			}
			save(t, j)
		}
		assert.Less(t, len(j.records), 100)
		want["large"] = bytes.Repeat([]byte("x"), 3*recordBytes)
		j.keep("large", want["large"])
		save(t, j)
		assert.True(t, maps.EqualFunc(want, entriesOf(t, newJournal(state, "g")), bytes.Equal))
	})
}

func TestAPodKeepsEntriesThatItCouldNotStoreUnlessAnotherHasStoredAny(t *testing.T) {
	t.Parallel()
	state := stateOn(t, bustest.JetStream(t))
	first, second := newJournal(state, "g"), newJournal(state, "g")
	entriesOf(t, first)
	first.keep("a", []byte("1"))
	require.Error(t, first.save(t.Context(), &failingTerm{}))
	assert.Nil(t, entriesOf(t, first))
	save(t, first)

	assert.Equal(t, map[string][]byte{"a": []byte("1")}, entriesOf(t, second))
	first.keep("a", []byte("2"))
	second.keep("a", []byte("3"))
	save(t, second)
	assert.Equal(t, map[string][]byte{"a": []byte("3")}, entriesOf(t, first))
}

func TestTheStoredFormOfARecordIsStillReadAndADamagedOneIsAnError(t *testing.T) {
	t.Parallel()
	apply := func(entries map[string][]byte, record string) error {
		var deflated bytes.Buffer
		writer, _ := flate.NewWriter(&deflated, flate.BestSpeed)
		_, _ = writer.Write([]byte(record))
		require.NoError(t, writer.Close())
		_, err := applyRecord(entries, deflated.Bytes())
		return err
	}
	entries := map[string][]byte{"gone": {}}
	require.NoError(t, apply(entries, "\x01a\x03xy\x04gone\x00\x01b\x01"))
	assert.Equal(t, map[string][]byte{"a": []byte("xy"), "b": {}}, entries)
	for _, damaged := range []string{"\x05a", "\x01a", "\x01a\x09x", "\xff\xff\xff\xff\xff\xff\xff\xff\xff\x01"} {
		assert.Error(t, apply(entries, damaged), "%q", damaged)
	}
}

func fileSpec(directory string) string {
	return fmt.Sprintf(`file: {in: {eventType: CREATE, watchPathConfig: {directory: %q, pathRegexp: .}}}`, directory)
}

func TestRolloutsOfAFileSourceUnderLoadMissNothingAndRepeatNothing(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		directory := t.TempDir()
		require.NoError(t, os.WriteFile(filepath.Join(directory, "old"), nil, 0o600))
		p := runPod(t, on, "a", fileSpec(directory)).awaitListening()
		var want []string
		stopWriting := inBackground(t, func(ctx context.Context) error {
			for number := 0; pause(ctx); number++ {
				path := filepath.Join(directory, strconv.Itoa(number))
				want = append(want, fmt.Sprintf(`{"name":%q,"op":1,"metadata":null}`, path))
				if err := os.WriteFile(path, []byte("content"), 0o600); err != nil {
					return err
				}
			}
			return nil
		})
		for range 3 {
			next := runPod(t, on, "a", fileSpec(directory))
			p.stop()
			p = next.awaitListening()
		}
		stopWriting()
		eventually(t, func(c *assert.CollectT) { assert.GreaterOrEqual(c, len(p.events()), len(want)) })
		p.stop()
		var got []string
		for _, event := range p.events() {
			got = append(got, string(event.Data))
		}
		assert.Equal(t, slices.Sorted(slices.Values(want)), slices.Sorted(slices.Values(got)))
	})
}

func TestStateGoesWithItsEventAndWithTheEventSource(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		state, spec := stateOn(t, on), fileSpec(t.TempDir())
		awaitRecords := func(some bool) {
			t.Helper()
			eventually(t, func(c *assert.CollectT) {
				records, err := state.List(t.Context(), "")
				require.NoError(c, err)
				assert.Equal(c, some, len(records) > 0)
			})
		}
		runPod(t, on, "a", spec).awaitListening().stop()
		awaitRecords(true)
		edited := runPod(t, on, "a", eachSecond).awaitListening()
		awaitRecords(false)
		edited.stop()

		runPod(t, on, "a", spec).awaitListening().stop()
		awaitRecords(true)
		last := newPod(t, on, spec, nil).launch(true)
		eventually(t, func(c *assert.CollectT) { assert.True(c, last.health().Finished) })
		awaitRecords(false)
	})
}
