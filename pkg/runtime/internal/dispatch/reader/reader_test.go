package reader

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/time/rate"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

func pass(duration time.Duration) {
	time.Sleep(duration)
	synctest.Wait()
}

// failing gives these offsets that verdict until mended is set.
func failing(verdict Verdict, mended *atomic.Bool, offsets ...int) func(context.Context, int) Verdict {
	return func(ctx context.Context, offset int) Verdict {
		if mended.Load() || len(offsets) > 0 && !slices.Contains(offsets, offset) {
			return Done
		}
		if verdict == Interrupted {
			<-ctx.Done()
		}
		return verdict
	}
}

func TestThroughAnyFaultsEachEventEndsAndEachKeyKeepsItsOrder(t *testing.T) {
	for seed := range uint64(40) {
		synctest.Test(t, func(t *testing.T) {
			const count = 600
			var mu sync.Mutex
			random := rand.New(rand.NewPCG(seed, 0))
			intN := func(n int) int {
				mu.Lock()
				defer mu.Unlock()
				return random.IntN(n)
			}
			var isDown, mended atomic.Bool
			isRejected := func(offset int) bool { return offset%97 == 5 }
			w := newWorld(t, func(ctx context.Context, offset int) Verdict {
				switch {
				case !sleep.For(ctx, time.Duration(intN(200))*time.Millisecond):
					return Interrupted
				case isRejected(offset):
					return Rejected
				case mended.Load():
					return Done
				case isDown.Load():
					return Unanswered
				case offset%151 == 7 || intN(20) == 0:
					return Refused
				}
				return Done
			})
			key := func(offset int) string { return strconv.Itoa(offset % 9)[:min(offset%5, 1)] }
			r := w.start()
			for range 20 {
				w.append(count/20, key)
				isDown.Store(intN(5) == 0)
				w.locked(func() { w.storeIsDown = intN(8) == 0 })
				pass(time.Duration(intN(4000)) * time.Millisecond)
				if w.locked(func() { w.storeIsDown = false }); intN(3) == 0 {
					r.crash(intN(10))
					r = w.start()
				} else if intN(4) == 0 {
					r.stop()
					r = w.start()
				}
			}
			mended.Store(true)
			pass(10 * time.Minute)

			_, taken, position := w.snapshot()
			require.Equal(t, count, position, "seed %d", seed)
			var rejected []string
			for offset := range count {
				if isRejected(offset) {
					rejected = append(rejected, strconv.Itoa(offset))
				} else {
					require.Contains(t, taken, offset, "seed %d", seed)
				}
			}
			assertOrder(t, seed, taken, key)
			assert.Equal(t, rejected, r.ask(tapapi.List, ""), "seed %d", seed)
			w.locked(func() { assert.Len(t, w.items, len(rejected), "seed %d", seed) })
		})
	}
}

// assertOrder checks that each key's events came first in order, and that no repeat came after its last.
func assertOrder(t *testing.T, seed uint64, taken []int, key func(int) string) {
	firsts, lasts := map[string][]int{}, map[string]int{}
	for _, offset := range taken {
		if lasts[key(offset)] = offset; !slices.Contains(firsts[key(offset)], offset) {
			firsts[key(offset)] = append(firsts[key(offset)], offset)
		}
	}
	for key, offsets := range firsts {
		assert.True(t, key == "" || slices.IsSorted(offsets) && lasts[key] == offsets[len(offsets)-1], "seed %d, key %s: %v", seed, key, offsets)
	}
}

func TestABadEventHoldsUpOnlyItsOwnKeyAtAnyDistance(t *testing.T) {
	for name, c := range map[string]struct {
		verdict Verdict
		key     func(int) string
	}{
		"refused among others":        {Refused, func(offset int) string { return strconv.Itoa(offset % 2) }},
		"hung among others":           {Interrupted, func(offset int) string { return strconv.Itoa(offset % 2) }},
		"refused, its key first":      {Refused, func(offset int) string { return strconv.Itoa(offset / 500) }},
		"not answered, its key first": {Unanswered, func(offset int) string { return strconv.Itoa(offset / 500) }},
	} {
		synctest.Test(t, func(t *testing.T) {
			var mended atomic.Bool
			w := newWorld(t, failing(c.verdict, &mended, 0))
			w.append(1000, c.key)
			r := w.start()
			pass(2 * time.Minute)
			_, taken, position := w.snapshot()
			assert.Len(t, taken, 500, name)
			assert.Equal(t, 1000, position, name)
			assert.Equal(t, 500, r.Board.Shown().Held.Count, name)
			assert.Equal(t, "0", r.Board.Shown().Held.OldestID, name)

			r.stop()
			mended.Store(true)
			r = w.start()
			pass(time.Minute)
			_, taken, _ = w.snapshot()
			assert.Equal(t, slices.DeleteFunc(upTo(1000), func(offset int) bool { return c.key(offset) != "0" }), taken[500:], name)
			assert.Zero(t, r.Board.Shown(), name)
			assert.False(t, r.hasAside(), name)
		})
	}
}

func TestADeadTargetGetsPacedProbesAndItsBacklogStaysOnTheBus(t *testing.T) {
	for _, verdict := range []Verdict{Refused, Unanswered} {
		synctest.Test(t, func(t *testing.T) {
			var mended atomic.Bool
			w := newWorld(t, failing(verdict, &mended))
			w.append(1000, keyless)
			r := w.start()
			pass(10 * time.Minute)
			attempts, _, position := w.snapshot()
			assert.InDelta(t, 2*600, len(attempts), 50)
			// One that answers has an event a second set aside, so that a further one can be tried.
			assert.LessOrEqual(t, position, map[Verdict]int{Refused: 600, Unanswered: 0}[verdict])
			assert.InDelta(t, 64+position, r.Board.Shown().Held.Count, 11)

			mended.Store(true)
			pass(map[Verdict]time.Duration{Refused: 13, Unanswered: 2}[verdict] * time.Second)
			_, taken, _ := w.snapshot()
			assert.ElementsMatch(t, upTo(1000), taken)
		})
	}
}

func TestARunOfBadEventsIsNotTakenForADeadTarget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, failing(Refused, new(atomic.Bool), upTo(50)...))
		w.append(500, keyless)
		w.start()
		pass(time.Minute)
		_, taken, position := w.snapshot()
		assert.ElementsMatch(t, upTo(500)[50:], taken)
		assert.Equal(t, 500, position)
	})
}

func TestAnEventIsFailedAfterADayOfWaitingAlsoAcrossRestarts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, failing(Refused, new(atomic.Bool), 0))
		w.append(2, func(int) string { return "k" })
		r := w.start()
		pass(maxHold / 2)
		r.stop()
		r = w.start()
		pass(maxHold/2 - time.Minute)
		assert.Equal(t, []string{"0", "1"}, r.ask(tapapi.List, tapapi.Held))
		pass(2 * time.Minute)
		assert.Equal(t, podstatus.Reader{Failed: podstatus.Unfinished{Count: 1, OldestID: "0", Oldest: time.Unix(0, 0).UTC(), Cause: "for 24 hours: 500"}}, r.Board.Shown())
		_, taken, _ := w.snapshot()
		assert.Equal(t, []int{1}, taken)
	})
}

func TestAFailedEventStaysUntilItIsRetriedOrSkipped(t *testing.T) {
	for _, order := range []Order{ByKey, ByBus, AtMostOnce} {
		synctest.Test(t, func(t *testing.T) {
			var mended atomic.Bool
			w := newWorld(t, failing(Rejected, &mended, 1, 2, 3))
			w.edit = func(c *Config) { c.Order = order }
			w.append(5, keyless)
			r := w.start()
			pass(time.Second)
			r.crash(5)
			r = w.start()
			pass(time.Minute)
			assert.Equal(t, podstatus.Unfinished{Count: 3, OldestID: "1", Oldest: time.Unix(1, 0).UTC(), Cause: "422"}, r.Board.Shown().Failed)

			assert.Equal(t, []string{"1"}, r.ask(tapapi.Retry, "", "1", "4", "unknown"))
			pass(time.Second)
			listed := r.Handle(t.Context(), tapapi.Request{Verb: tapapi.List, Limit: 1})
			assert.Equal(t, 3, listed.Count)
			assert.Equal(t, []tapapi.Event{{ID: "1", State: tapapi.Failed, Time: listed.Events[0].Time, Attempts: 2, Answer: "422"}}, listed.Events)

			mended.Store(true)
			assert.Equal(t, []string{"2"}, r.ask(tapapi.Skip, "", "2"))
			assert.Equal(t, []string{"1", "3"}, r.ask(tapapi.Retry, ""))
			pass(2 * time.Second)
			_, taken, _ := w.snapshot()
			assert.ElementsMatch(t, []int{0, 4, 0, 4, 1, 3}, taken)
			assert.Zero(t, r.Board.Shown())
			w.locked(func() { assert.Empty(t, w.items) })
		})
	}
}

func TestASkipEndsAnEventThatIsHeldOrHangsAndItsKeyGoesOn(t *testing.T) {
	for _, verdict := range []Verdict{Refused, Unanswered, Interrupted} {
		for _, order := range []Order{ByKey, ByBus} {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, failing(verdict, new(atomic.Bool), 0))
				w.edit = func(c *Config) { c.Order = order }
				w.append(4, func(int) string { return "k" })
				r := w.start()
				pass(20 * time.Second)
				assert.Equal(t, []string{"0", "2"}, r.ask(tapapi.Skip, "", "0", "2"))
				pass(time.Second)
				_, taken, position := w.snapshot()
				assert.Equal(t, []int{1, 3}, taken)
				assert.Equal(t, 4, position)
				w.locked(func() { assert.Empty(t, w.items) })
			})
		}
	}
}

func TestAReplayTriesAFailedEventAgain(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mended atomic.Bool
		w := newWorld(t, failing(Rejected, &mended, 1))
		w.append(3, func(int) string { return "k" })
		r := w.start()
		pass(time.Second)
		r.stop()
		mended.Store(true)
		w.position, w.edit = 0, func(c *Config) { c.Epoch = "replayed" }
		r = w.start()
		pass(time.Second)
		_, taken, _ := w.snapshot()
		assert.Equal(t, []int{0, 2, 0, 1, 2}, taken)
		assert.False(t, r.hasAside())
	})
}

func TestThePositionWaitsForAFailedEventThatCannotBeSetAside(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, failing(Rejected, new(atomic.Bool), 1))
		r := w.start()
		w.locked(func() { w.storeIsDown = true })
		w.append(3, keyless)
		pass(time.Minute)
		_, _, position := w.snapshot()
		assert.Equal(t, 1, position)
		assert.Equal(t, podstatus.Unfinished{Count: 1, OldestID: "1", Oldest: time.Unix(1, 0).UTC(), Cause: "422; the bus cannot be reached"}, r.Board.Shown().Held)
		assert.Zero(t, r.Board.Shown().Failed)

		w.locked(func() { w.storeIsDown = false })
		pass(2 * time.Second)
		_, _, position = w.snapshot()
		assert.Equal(t, 3, position)
		assert.Equal(t, []string{"1"}, r.ask(tapapi.List, tapapi.Failed))
	})
}

func TestAGracefulStopRepeatsNothing(t *testing.T) {
	for seed := range 10 {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(t, func(_ context.Context, offset int) Verdict {
				if time.Sleep(time.Duration(offset*(7+seed)%50) * time.Millisecond); offset == 3 {
					return Unanswered
				}
				return Done
			})
			w.append(500, func(offset int) string { return strconv.Itoa(offset % (seed + 2))[:min(seed, 1)] })
			for range 5 {
				r := w.start()
				pass(150 * time.Millisecond)
				r.stop()
			}
			_, taken, _ := w.snapshot()
			assert.NotEmpty(t, taken)
			assert.Len(t, slices.Compact(slices.Sorted(slices.Values(taken))), len(taken), "seed %d", seed)
		})
	}
}

func TestAtMostOnceAcknowledgesFirstAndFailsAfterOneAttempt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, func(ctx context.Context, offset int) Verdict {
			if offset == 0 {
				<-ctx.Done()
				return Interrupted
			}
			return Refused
		})
		w.edit = func(c *Config) { c.Order = AtMostOnce }
		w.append(2, keyless)
		r := w.start()
		pass(time.Minute)
		attempts, _, position := w.snapshot()
		assert.ElementsMatch(t, upTo(2), attempts)
		assert.Equal(t, 2, position)
		r.stop()
		assert.Equal(t, []string{"0", "1"}, w.start().ask(tapapi.List, tapapi.Failed))
	})
}

func TestALimiterSpacesTheAttemptsOutInOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, func(context.Context, int) Verdict { return Done })
		w.edit = func(c *Config) { c.Limiter = rate.NewLimiter(rate.Every(time.Minute), 1) }
		w.append(50, keyless)
		r := w.start()
		pass(10*time.Minute + time.Second)
		_, taken, _ := w.snapshot()
		assert.Equal(t, upTo(11), taken)
		assert.Zero(t, r.Board.Shown().Held)
		assert.Zero(t, r.Board.Shown().Failed)
	})
}

func TestAReaderIsBoundedInEventsWorkersAndMemory(t *testing.T) {
	for name, c := range map[string]struct{ buffer, admitted, running int }{
		"events":                {buffer: 1 << 20, admitted: 64, running: 16},
		"memory":                {buffer: 16 << 10, admitted: 5, running: 5},
		"one beyond its buffer": {buffer: 100, admitted: 1, running: 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(t, failing(Interrupted, new(atomic.Bool)))
			w.edit = func(config *Config) { config.Buffer = limits.NewBuffer(c.buffer) }
			w.append(1000, keyless)
			r := w.start()
			pass(time.Hour)
			attempts, _, position := w.snapshot()
			assert.Equal(t, c.admitted, r.Backlog(), name)
			assert.Len(t, attempts, c.running, name)
			assert.Zero(t, position, name)
			assert.Equal(t, "no answer yet", r.Board.Shown().Held.Cause, name)
		})
	}
}

func TestAReaderStopsReadingAtTheLimitOfWhatIsSetAside(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, func(context.Context, int) Verdict { return Rejected })
		w.append(maxAside+200, keyless)
		r := w.start()
		pass(11 * time.Second)
		assert.InDelta(t, maxAside+32, r.Board.Shown().Failed.Count, 32)
		assert.Contains(t, r.Board.Shown().Failed.Cause, "no new ones are taken")

		r.ask(tapapi.Skip, tapapi.Failed)
		pass(2 * time.Second)
		_, _, position := w.snapshot()
		assert.Equal(t, maxAside+200, position)
	})
}

func TestManyBadKeysAreNotTakenForADeadTarget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, failing(Refused, new(atomic.Bool), upTo(downAfter)...))
		w.append(200, func(offset int) string { return strconv.Itoa(offset % downAfter) })
		w.append(400, keyless)
		w.start()
		pass(time.Minute)
		_, taken, position := w.snapshot()
		assert.ElementsMatch(t, upTo(600)[200:], taken)
		assert.Equal(t, 600, position)
	})
}

func TestAStoreThatTakesNothingDoesNotHoldUpAnEventThatGoesThrough(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mended atomic.Bool
		w := newWorld(t, failing(Refused, &mended, 0))
		r := w.start()
		w.locked(func() { w.storeIsDown = true })
		w.append(500, keyless)
		pass(time.Minute)
		mended.Store(true)
		pass(time.Minute)
		_, _, position := w.snapshot()
		assert.Equal(t, 500, position)
		assert.Zero(t, r.Board.Shown())
	})
}

func TestAnEventThatCannotBeRemovedFromTheStoreShows(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, nil)
		w.answer = func(context.Context, int) Verdict { return Rejected }
		w.append(1, keyless)
		r := w.start()
		pass(time.Second)
		w.answer = func(context.Context, int) Verdict {
			w.locked(func() { w.storeIsDown = true })
			return Done
		}
		r.ask(tapapi.Retry, "")
		pass(time.Minute)
		assert.Contains(t, r.Board.Shown().Held.Cause, errUnreachable.Error())
	})
}

func TestAtMostOnceIsBoundedInMemoryToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, failing(Interrupted, new(atomic.Bool)))
		w.edit = func(c *Config) { c.Order, c.Buffer = AtMostOnce, limits.NewBuffer(100) }
		w.append(10, keyless)
		w.start()
		pass(time.Minute)
		attempts, _, _ := w.snapshot()
		assert.Len(t, attempts, 1)
	})
}

func TestASkipBehindAHeldEventOutlastsARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var mended atomic.Bool
		w := newWorld(t, failing(Unanswered, &mended))
		w.edit = func(c *Config) { c.Order = ByBus }
		w.append(5, keyless)
		r := w.start()
		pass(time.Minute)
		r.ask(tapapi.Skip, "", "3")
		r.stop()
		mended.Store(true)
		w.start()
		pass(time.Second)
		_, taken, _ := w.snapshot()
		assert.Equal(t, []int{0, 1, 2, 4}, taken)
	})
}

func TestAKeyThatIsLongOrNoTextKeepsItsOrderAcrossARestart(t *testing.T) {
	for _, key := range []string{strings.Repeat("<", 30<<10), "\xff"} {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(t, failing(Refused, new(atomic.Bool), 0))
			w.append(1, func(int) string { return key })
			r := w.start()
			pass(time.Minute)
			r.stop()
			w.append(2, func(offset int) string { return key + "x"[:offset-1] })
			w.start()
			pass(time.Minute)
			_, taken, _ := w.snapshot()
			assert.Equal(t, []int{2}, taken)
			w.locked(func() {
				for _, item := range w.items {
					assert.Less(t, len(item.summary), 4<<10)
				}
			})
		})
	}
}

func TestThePauseOfAHeldEventStopsGrowingAtItsMaximum(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var last time.Time
		var longest time.Duration
		w := newWorld(t, func(context.Context, int) Verdict {
			if !last.IsZero() {
				longest = max(longest, time.Since(last))
			}
			last = time.Now()
			return Refused
		})
		w.maxPause = 2 * time.Second
		w.append(1, keyless)
		w.start()
		pass(time.Minute)
		assert.Equal(t, 2*time.Second, longest)
	})
}
