package rollout

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

// Undo pins a revision, or with zero the previous one that served. It changes nothing but that revision's marker.
func (t Target) Undo(ctx context.Context, out io.Writer, number int32) error {
	inputs, err := t.inputs(ctx)
	if err != nil {
		return err
	}
	pending := t.awaitRevision(ctx, inputs)
	if pending != "" && number == 0 {
		return fmt.Errorf("the last edit has no revision yet (%s); see %s, or name one with --to-revision", pending, t.conditions)
	}
	if pending != "" {
		fmt.Fprintf(out, "Warning: the last edit has no revision yet (%s), and getting one will release the pin\n", terminal.Printable(pending))
	}
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		history, err := t.history(ctx)
		if err != nil {
			return err
		}
		r, err := t.chooseUndo(ctx, history, number)
		if err != nil {
			return err
		}
		if r == history.Wanted() && r.Failure == "" {
			_, err = fmt.Fprintf(out, "%s is at revision %d already\n", t.name, r.Number)
			return err
		}
		if _, err := t.client.CoreV1().ConfigMaps(t.series.Namespace).Update(ctx, history.MarkPinned(r), metav1.UpdateOptions{}); err != nil {
			return err
		}
		if r == history.Latest() {
			_, err = fmt.Fprintf(out, "%s goes to its latest revision, %d, and is not pinned\n", t.name, r.Number)
			return err
		}
		_, err = fmt.Fprintf(out, "%s is pinned to revision %d until its inputs next change\n", t.name, r.Number)
		return err
	})
}

// awaitRevision gives an edit that was just made the time to become a revision. Otherwise the undo would go one
// too far, and that revision would release it. Inputs that cannot be read make no revision, and hold nothing up.
func (t Target) awaitRevision(ctx context.Context, inputs []revision.Input) (pending string) {
	const timeout = 20 * time.Second // A standby has taken over by then.
	_ = wait.PollUntilContextTimeout(ctx, pollInterval, timeout, true, func(context.Context) (bool, error) {
		change, _ := t.series.Compare(ctx, t.live(), inputs, 0)
		pending = change.Reason
		return pending == "", nil
	})
	return pending
}

func (t Target) chooseUndo(ctx context.Context, history revision.History, number int32) (*revision.Revision, error) {
	if number == 0 {
		previous := history.Previous()
		if previous == nil {
			return nil, errors.New("no earlier revision that has served is kept; see the history, and name one with --to-revision")
		}
		number = previous.Number
	}
	snapshot, err := t.open(ctx, history, number)
	if err != nil {
		return nil, err
	}
	if err := t.check(snapshot); err != nil {
		return nil, fmt.Errorf("revision %d cannot be run: %w", number, err)
	}
	return history.Get(number), nil
}
