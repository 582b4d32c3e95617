package revision

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
)

// Events takes the events about a series' owner.
type Events interface {
	Eventf(reason, format string, args ...any)
	Warningf(reason, format string, args ...any)
}

// Keeper makes and prunes the revisions of one series. While nothing changes it makes no API request.
type Keeper struct {
	Series Series
	Client corev1client.CoreV1Interface
	Cache  Reader
	Events Events
}

// Change is how the inputs differ from the latest revision.
type Change struct {
	History History
	// Reason is empty when they do not.
	Reason   string
	snapshot Snapshot
	replaces int32
}

// Compare reads the inputs and the latest revision. counter is the highest number known to have been used.
func (s Series) Compare(ctx context.Context, reader Reader, inputs []Input, counter int32) (change Change, err error) {
	if change.History, err = reader.History(ctx, s); err != nil {
		return change, fmt.Errorf("list revisions: %w", err)
	}
	if change.snapshot, err = s.Capture(ctx, reader, inputs); err != nil {
		return change, err
	}
	latest := change.History.Latest()
	switch {
	case change.History.LatestNumber() < counter:
		change.Reason, change.replaces = fmt.Sprintf("revision %d has been deleted", counter), counter
	case latest == nil:
		change.Reason = "first revision"
	default:
		stored, err := s.Open(ctx, reader, latest)
		if lost, ok := errors.AsType[*LostCopyError](err); ok {
			change.Reason, change.replaces = lost.Error(), latest.inputsSince
		} else if err != nil {
			return change, err
		} else {
			change.Reason = strings.Join(changes(stored, change.snapshot), ", ")
		}
	}
	return change, nil
}

// Sync makes a revision if the inputs have changed. It returns the new value of the counter, also with an error.
func (k Keeper) Sync(ctx context.Context, inputs []Input, counter int32) (int32, error) {
	change, err := k.Series.Compare(ctx, k.Cache, inputs, counter)
	if err != nil || change.Reason != "" {
		// A cache may be behind, and a number is never taken on its word.
		change, err = k.Series.Compare(ctx, Live{k.Client}, inputs, counter)
	}
	counter = max(counter, change.History.LatestNumber())
	if err != nil || change.Reason == "" {
		return counter, err
	}

	number, err := k.create(ctx, counter+1, change)
	if err != nil {
		k.Events.Warningf("RevisionCreateFailed", "Failed to create revision %d: %v", number, err)
		return counter, &CreationError{Number: number, Err: err}
	}
	k.Events.Eventf("RevisionCreate", "Revision %d created because %s", number, change.Reason)
	return number, nil
}

// CreationError is a revision that could not be written. It stays invisible, and is redone under the same number.
type CreationError struct {
	Number int32
	Err    error
}

func (e *CreationError) Error() string { return fmt.Sprintf("create revision %d: %v", e.Number, e.Err) }
func (e *CreationError) Unwrap() error { return e.Err }
