package hooks

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// world is a server with a log of one page, and the pod.
type world struct {
	Target
	Pod

	log []Attempt
	// status answers redeliveries. With -1 they never happen.
	status, asked int
	failed        []source.Message
}

func (w *world) String() string       { return "repos/team/app" }
func (w *world) MaxRedeliveries() int { return 30 }

func (w *world) add(key string, status int) {
	w.log = slices.Insert(w.log, 0, Attempt{ID: int64(len(w.log) + 1), Key: key, At: time.Now(), Status: status})
}

func (w *world) Attempts(context.Context, int64, Query) (Page[Attempt], error) {
	return Page[Attempt]{Items: slices.Clone(w.log)}, nil
}

func (w *world) Redeliver(_ context.Context, _, attempt int64) error {
	if w.asked++; w.status >= 0 {
		w.add(w.log[len(w.log)-int(attempt)].Key, w.status)
	}
	return nil
}

func (w *world) Stored(context.Context, []string, time.Time) ([]string, error) { return nil, nil }

func (w *world) Fail(_ context.Context, failure source.Message) error {
	w.failed = append(w.failed, failure)
	return nil
}

func inWorld(t *testing.T, failures int, test func(t *testing.T, w *world, r *recovery, check func(minutes int))) {
	synctest.Test(t, func(t *testing.T) {
		w := &world{}
		r := newRecovery(w, w, time.Minute, time.Time{})
		for i := range failures {
			w.add(fmt.Sprint(i), http.StatusServiceUnavailable)
		}
		test(t, w, &r, func(minutes int) {
			for range minutes {
				_ = r.check(t.Context(), 1) // It only says that they keep failing.
				time.Sleep(time.Minute)
			}
		})
	})
}

func TestARouteThatIsDownGetsOneRedeliveryACheckAndThenAllTheRest(t *testing.T) {
	inWorld(t, 100, func(t *testing.T, w *world, r *recovery, check func(int)) {
		start := time.Now()
		check(60)
		assert.Equal(t, 60, w.asked)
		assert.Equal(t, start, r.reached(), "another pod would find them all")

		w.status = http.StatusOK
		check(6)
		assert.Equal(t, 160, w.asked)
		assert.Empty(t, r.open)
		assert.Empty(t, w.failed)
		assert.Equal(t, time.Now().Add(-time.Minute-overlap), r.reached())
	})
}

func TestARedeliveryThatIsLateIsNotAskedForAgainSoon(t *testing.T) {
	inWorld(t, 1, func(t *testing.T, w *world, _ *recovery, check func(int)) {
		w.status = -1
		check(16)
		assert.Equal(t, 1, w.asked)
		check(1)
		assert.Equal(t, 2, w.asked)
	})
}

func TestADeliveryThatNeverArrivesIsRecordedAfterThreeDays(t *testing.T) {
	inWorld(t, 1, func(t *testing.T, w *world, r *recovery, check func(int)) {
		check(72 * 60)
		require.Empty(t, w.failed)
		assert.Less(t, w.asked, 280)
		check(30)
		require.Len(t, w.failed, 1)
		assert.Equal(t, "delivery 0 of hook 1 of repos/team/app", w.failed[0].Origin)
		assert.Empty(t, r.open)
	})
}

func TestWhatHasArrivedOnceIsNeverAskedFor(t *testing.T) {
	inWorld(t, 1, func(t *testing.T, w *world, _ *recovery, check func(int)) {
		w.add("0", http.StatusOK)
		w.add("0", 0)
		w.add("older than the log", 0)
		w.log[0].IsRepeat = true
		check(30)
		assert.Zero(t, w.asked)
	})
}
