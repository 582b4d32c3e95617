package hooks

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// retention is how long GitHub can redeliver. GitLab can for longer.
	retention = 72 * time.Hour
	// overlap is how much of a log is read again, for entries that appear late and clocks that differ.
	overlap     = 10 * time.Minute
	maxLogPages = 1000
	// A delivery is given up after maxRefusals answers about itself. A wrong secret gives such an answer too, hence more than one.
	maxRefusals = 4
	// A delivery that has failed faultAttempts times shows in status.
	faultAttempts = 3
	// longestWait is in intervals. It also applies while a redelivery that was asked for is not in the log.
	longestWait = 16
)

// recovery has one target's server send again what did not arrive. The server's log is the only record, so that a new pod
// can go on from nothing but a time.
type recovery struct {
	target   Target
	pod      Pod
	interval time.Duration

	hook int64
	// from is where the next read of the log ends, etag is that of its first page, and seen has the failed attempts after from.
	from time.Time
	etag string
	seen map[int64]bool
	// isDown means that the newest attempt did not reach a working route.
	isDown bool
	open   map[string]*failure
}

// failure is a delivery that has not arrived.
type failure struct {
	// Attempt is the last one.
	Attempt

	first, due         time.Time
	attempts, refusals int
	// maybeStored, unless it is zero, is the time of an attempt since which the bus may have the event.
	maybeStored time.Time
}

func newRecovery(target Target, pod Pod, interval time.Duration, since time.Time) recovery {
	if oldest := time.Now().Add(-retention); since.Before(oldest) {
		since = oldest
	}
	return recovery{target: target, pod: pod, interval: interval, from: since, open: map[string]*failure{}}
}

func earlier(a, b time.Time) time.Time { return slices.MinFunc([]time.Time{a, b}, time.Time.Compare) }

// reached is the time from which another pod would have to read the log.
func (r *recovery) reached() time.Time {
	reached := r.from
	for _, f := range r.open {
		reached = earlier(reached, f.first)
	}
	return reached
}

// check reads a hook's log and asks for the redeliveries that are due. hook is 0 if it has just been created.
func (r *recovery) check(ctx context.Context, hook int64) error {
	if hook != r.hook {
		if err := r.giveUp(ctx, func(*failure) string { return "its hook was deleted" }); err != nil {
			return err
		}
		r.hook, r.etag = hook, ""
	}
	if hook == 0 {
		return nil
	}
	if err := r.read(ctx); err != nil {
		return fmt.Errorf("list the deliveries of %s: %w", r.target, err)
	}
	if err := r.dropStored(ctx); err != nil {
		return fmt.Errorf("look on the bus for failed deliveries of %s: %w", r.target, err)
	}
	if err := r.giveUp(ctx, (*failure).whyGiveUp); err != nil {
		return err
	}
	if err := r.redeliver(ctx); err != nil {
		return fmt.Errorf("ask for a redelivery of %s: %w", r.target, err)
	}
	for _, f := range r.open {
		if f.attempts >= faultAttempts && retry.AboutTarget(f.Status) {
			return fmt.Errorf("deliveries of %s keep failing, and are asked for again for 3 days; check that webhook.url leads to this route", r.target)
		}
	}
	return nil
}

// read records the new entries of the log, or none of them if a page fails.
func (r *recovery) read(ctx context.Context) error {
	next := time.Now().Add(-overlap)
	attempts, etag, err := r.fetch(ctx)
	switch {
	case err == nil:
		r.etag = etag
		r.note(attempts)
	// An older server keeps no log.
	case !errors.Is(err, ErrNotModified) && !errors.Is(err, ErrNotFound):
		return err
	}
	if next.After(r.from) {
		r.from = next
	}
	return nil
}

func (r *recovery) fetch(ctx context.Context) (attempts []Attempt, etag string, err error) {
	query := Query{ETag: r.etag}
	for range maxLogPages {
		page, err := r.target.Attempts(ctx, r.hook, query)
		if err != nil {
			return nil, "", err
		}
		if query.Cursor == "" {
			etag = page.ETag
		}
		isLast := page.Next == "" || len(page.Items) == 0 || page.Items[len(page.Items)-1].At.Before(r.from)
		attempts = append(attempts, slices.DeleteFunc(page.Items, func(a Attempt) bool { return a.At.Before(r.from) || a.Key == "" })...)
		if isLast {
			return attempts, etag, nil
		}
		query = Query{Cursor: page.Next}
	}
	r.pod.Skip(fmt.Errorf("the log of %s has over %d unread pages, and failures in the older ones are not asked for", r.target, maxLogPages))
	return attempts, etag, nil
}

func (r *recovery) note(newestFirst []Attempt) {
	arrived := map[string]bool{}
	for _, attempt := range newestFirst {
		if attempt.Status/100 == 2 {
			arrived[attempt.Key] = true
			delete(r.open, attempt.Key)
		}
	}
	seen := map[int64]bool{}
	for _, attempt := range slices.Backward(newestFirst) {
		r.isDown = retry.AboutTarget(attempt.Status)
		if attempt.Status/100 == 2 {
			continue
		}
		// The pages shift while they are read, so an entry can come twice.
		isNew := !r.seen[attempt.ID] && !seen[attempt.ID]
		seen[attempt.ID] = true
		if isNew && !arrived[attempt.Key] {
			r.noteFailure(attempt)
		}
	}
	r.seen = seen
}

func (r *recovery) noteFailure(attempt Attempt) {
	f := r.open[attempt.Key]
	if f == nil {
		if attempt.IsRepeat {
			return // Its first attempt has been dealt with.
		}
		f = &failure{first: attempt.At}
		r.open[attempt.Key] = f
	}
	f.Attempt, f.attempts = attempt, f.attempts+1
	if f.attempts > 1 {
		f.due = attempt.At.Add(backoff.Doubled(r.interval, f.attempts-2, r.interval*longestWait))
	}
	if !retry.AboutTarget(attempt.Status) {
		f.refusals++
	} else if f.maybeStored.IsZero() {
		f.maybeStored = attempt.At
	}
}

// dropStored forgets deliveries that are on the bus although their answer did not say so. To ask again would fire them twice.
func (r *recovery) dropStored(ctx context.Context) error {
	var keys []string
	since := time.Now()
	for key, f := range r.open {
		if !f.maybeStored.IsZero() {
			keys, since = append(keys, key), earlier(since, f.maybeStored)
		}
	}
	if len(keys) == 0 {
		return nil
	}
	stored, err := r.pod.Stored(ctx, keys, since.Add(-overlap))
	if err != nil {
		return err
	}
	for _, key := range keys {
		r.open[key].maybeStored = time.Time{}
	}
	for _, key := range stored {
		delete(r.open, key)
	}
	return nil
}

func (f *failure) whyGiveUp() string {
	switch {
	case f.refusals >= maxRefusals:
		return fmt.Sprintf("it was refused %d times, and last got %d", f.refusals, f.Status)
	case time.Since(f.first) > retention:
		return "it has not arrived in 3 days"
	}
	return ""
}

// giveUp ends the deliveries for which why has a reason.
func (r *recovery) giveUp(ctx context.Context, why func(*failure) string) error {
	for key, f := range r.open {
		reason := why(f)
		if reason == "" {
			continue
		}
		origin := fmt.Sprintf("delivery %.100s of hook %d of %s", key, r.hook, r.target)
		if err := r.pod.Fail(ctx, source.Message{Key: key, Origin: origin, Err: errors.New("the delivery is given up: " + reason)}); err != nil {
			return fmt.Errorf("record a failed delivery of %s: %w", r.target, err)
		}
		delete(r.open, key)
	}
	return nil
}

// redeliver asks for the oldest deliveries that are due. While the route is down it tries only one, and each in turn.
func (r *recovery) redeliver(ctx context.Context) error {
	now := time.Now()
	due := slices.DeleteFunc(slices.Collect(maps.Values(r.open)), func(f *failure) bool { return f.due.After(now) })
	order, most := func(a, b *failure) int { return a.first.Compare(b.first) }, r.target.MaxRedeliveries()
	if r.isDown {
		order, most = func(a, b *failure) int { return a.At.Compare(b.At) }, 1
	}
	slices.SortFunc(due, order)
	for _, f := range due[:min(len(due), most)] {
		// A request that fails may have been carried out all the same.
		f.due = time.Now().Add(longestWait * r.interval)
		if err := r.target.Redeliver(ctx, r.hook, f.ID); err != nil {
			return err
		}
	}
	return nil
}
