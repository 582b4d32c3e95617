package sweep

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// driver stands for a controller's queue, and notes when each object ran on the fake clock.
type driver struct {
	*Loop

	start time.Time
	mu    sync.Mutex
	runs  map[string][]time.Duration
	fault error
}

func drive(t *testing.T, work SyncFunc, test func(t *testing.T, d *driver)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		d := &driver{start: time.Now(), runs: map[string][]time.Duration{}}
		d.Loop = New("test", DefaultLimits, func(ctx context.Context, key Key) error {
			d.mu.Lock()
			d.runs[key.Name] = append(d.runs[key.Name], time.Since(d.start))
			d.mu.Unlock()
			return work(ctx, key)
		})
		queued := make(chan struct{}, 1)
		requeue := func() {
			select {
			case queued <- struct{}{}:
			default:
			}
		}
		go func() {
			defer d.Close()
			for t.Context().Err() == nil {
				fault := d.Pass(t.Context(), requeue)
				d.mu.Lock()
				d.fault = fault
				d.mu.Unlock()
				select {
				case <-queued:
				case <-t.Context().Done():
				}
			}
		}()
		test(t, d)
	})
}

func (d *driver) after(wait time.Duration, name string) []time.Duration {
	time.Sleep(wait)
	synctest.Wait()
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.runs[name])
}

func key(name string) Key { return Key{Namespace: "ns", Name: name} }

const ms = time.Millisecond

func TestAnObjectRunsAgainOnlyWhenSomethingItReadChanges(t *testing.T) {
	var inputs watch.Values[string, int]
	drive(t, func(ctx context.Context, k Key) error {
		inputs.Get(ctx, k.Name)
		return nil
	}, func(t *testing.T, d *driver) {
		d.Touch(key("a"))
		d.Touch(key("b"))
		assert.Len(t, d.after(time.Hour, "a"), 1)

		inputs.Set("a", 1)
		d.Add(key("b"))
		assert.Len(t, d.after(time.Hour, "a"), 2)
		assert.Len(t, d.after(0, "b"), 1)
	})
}

func TestTouchesDuringARunCauseOneMoreAndNeverOverlap(t *testing.T) {
	drive(t, func(context.Context, Key) error {
		time.Sleep(100 * ms)
		return nil
	}, func(t *testing.T, d *driver) {
		for range 5 {
			d.Touch(key("a"))
			time.Sleep(10 * ms)
		}
		assert.Equal(t, []time.Duration{0, 100 * ms}, d.after(time.Hour, "a"))
	})
}

func TestAFailingObjectBacksOffAloneAndIsNoFault(t *testing.T) {
	drive(t, func(_ context.Context, k Key) error {
		if k.Name == "bad" {
			return errors.New("broken")
		}
		return nil
	}, func(t *testing.T, d *driver) {
		d.Touch(key("bad"))
		assert.Equal(t, []time.Duration{0, 50 * ms, 150 * ms, 350 * ms, 750 * ms}, d.after(time.Second, "bad"))
		d.Touch(key("good"))
		assert.Equal(t, []time.Duration{time.Second}, d.after(0, "good"))

		runs := d.after(time.Hour, "bad")
		assert.Equal(t, time.Minute, runs[len(runs)-1]-runs[len(runs)-2])
		assert.NoError(t, d.fault)
	})
}

func TestChangesShortenABackoffButCannotMakeAFailingObjectSpin(t *testing.T) {
	drive(t, func(context.Context, Key) error { return errors.New("broken") }, func(t *testing.T, d *driver) {
		d.Touch(key("bad"))
		before := len(d.after(time.Hour, "bad"))
		for range 1000 {
			d.Touch(key("bad"))
			time.Sleep(10 * ms)
		}
		assert.InDelta(t, 10, len(d.after(0, "bad"))-before, 1)
	})
}

func TestNeitherABulkImportNorHungCallsDelayAnotherNamespace(t *testing.T) {
	drive(t, func(ctx context.Context, k Key) error {
		switch k.Namespace {
		case "hung":
			<-ctx.Done()
		case "bulk":
			time.Sleep(10 * ms)
		}
		return nil
	}, func(t *testing.T, d *driver) {
		for i := range 5000 {
			d.Touch(Key{Namespace: "bulk", Name: fmt.Sprint("bulk", i)})
		}
		for i := range 500 {
			d.Touch(Key{Namespace: "hung", Name: fmt.Sprint("hung", i)})
		}
		time.Sleep(105 * ms)
		d.Touch(key("mine"))
		assert.Equal(t, []time.Duration{110 * ms}, d.after(time.Second, "mine"), "it takes the first place that frees")
		assert.Len(t, d.after(time.Hour, "hung499"), 1)
		assert.Len(t, d.after(0, "bulk4999"), 1)
	})
}

func TestSlowObjectsGiveUpTheirPlacesAndEndAtTheirDeadline(t *testing.T) {
	var mu sync.Mutex
	var running, most int
	drive(t, func(ctx context.Context, k Key) error {
		if k.Name == "quick" {
			return nil
		}
		mu.Lock()
		running++
		most = max(most, running)
		mu.Unlock()
		<-ctx.Done()
		mu.Lock()
		defer mu.Unlock()
		running--
		return nil
	}, func(t *testing.T, d *driver) {
		for i := range DefaultLimits.Workers / 2 {
			d.Touch(key(strconv.Itoa(i)))
		}
		d.Touch(key("quick"))
		assert.Equal(t, []time.Duration{DefaultLimits.SlowAfter}, d.after(time.Minute, "quick"))

		for i := range 1000 {
			d.Touch(Key{Namespace: strconv.Itoa(i), Name: "slow"})
		}
		assert.Len(t, d.after(time.Hour, "slow"), 1000)
		assert.Equal(t, DefaultLimits.Workers+DefaultLimits.Slow, most)
		assert.Zero(t, running)
	})
}

func TestFaultsAndPanicsAreSummedUpUntilTheyEnd(t *testing.T) {
	var mended watch.Values[string, bool]
	drive(t, func(ctx context.Context, k Key) error {
		switch {
		case mended.Get(ctx, ""):
			return nil
		case k.Name == "0":
			panic("oops")
		}
		return fmt.Errorf("wrapped: %w", Fault(errors.New("forbidden")))
	}, func(t *testing.T, d *driver) {
		for i := range 9 {
			d.Touch(Key{"Kind", "ns", strconv.Itoa(i)})
		}
		d.after(ms, "")
		require.EqualError(t, d.fault, "Kind ns/0: panic: oops\nKind ns/1: wrapped: forbidden\nKind ns/2: wrapped: forbidden\nand more")
		mended.Set("", true)
		d.after(time.Second, "")
		assert.NoError(t, d.fault)
	})
}

func TestAnObjectThatIsGoneIsForgotten(t *testing.T) {
	var inputs watch.Values[string, int]
	drive(t, func(ctx context.Context, _ Key) error {
		inputs.Get(ctx, "")
		return ErrGone
	}, func(t *testing.T, d *driver) {
		d.Touch(key("a"))
		d.after(ms, "a")
		inputs.Set("", 1)
		assert.Len(t, d.after(time.Hour, "a"), 1)
		assert.Empty(t, d.objects)
	})
}

func TestAHoldLastsFromItsFirstRunAndThenHasTheObjectRunOnce(t *testing.T) {
	var held []bool
	drive(t, func(ctx context.Context, _ Key) error {
		held = append(held, Hold(ctx, time.Second))
		return nil
	}, func(t *testing.T, d *driver) {
		d.Touch(key("a"))
		time.Sleep(600 * ms)
		d.Touch(key("a"))
		assert.Equal(t, []time.Duration{0, 600 * ms, time.Second}, d.after(time.Hour, "a"))
		assert.Equal(t, []bool{true, true, false}, held)
	})
}

func TestAnObjectRemembersABacklogForAsLongAsItHolds(t *testing.T) {
	var backlogged []bool
	drive(t, func(ctx context.Context, k Key) error {
		if k.Name == "a" {
			backlogged = append(backlogged, HasBacklog(ctx))
			if len(backlogged) == 2 {
				Hold(ctx, time.Minute)
			}
		}
		time.Sleep(10 * ms)
		return nil
	}, func(t *testing.T, d *driver) {
		d.Touch(key("a"))
		d.after(time.Hour, "a")
		for i := range 200 {
			d.Touch(key(strconv.Itoa(i)))
			if i == 100 {
				d.Touch(key("a"))
			}
		}
		d.after(time.Hour, "a")
		d.Touch(key("a"))
		d.after(time.Hour, "a")
		assert.Equal(t, []bool{false, true, true, false}, backlogged)
	})
}

func TestAnObjectIsNotGoneBecauseItsCacheHasNotSynced(t *testing.T) {
	work := func(ctx context.Context, key Key) error {
		unstarted := cache.NewSharedIndexInformer(&cache.ListWatch{}, &corev1.Pod{}, 0, cache.Indexers{})
		if _, exists := watch.NewCache(unstarted, watch.Options[*corev1.Pod]{}).Get(ctx, key.Namespace, key.Name); !exists {
			return ErrGone
		}
		return nil
	}
	drive(t, work, func(t *testing.T, d *driver) {
		d.Touch(Key{Kind: "Pod", Namespace: "ns", Name: "a"})
		time.Sleep(DefaultLimits.Deadline + time.Second)
		d.mu.Lock()
		defer d.mu.Unlock()
		assert.Len(t, d.runs["a"], 2, "it is tried again")
		assert.ErrorContains(t, d.fault, "has not synced", "the operator is degraded")
	})
}
