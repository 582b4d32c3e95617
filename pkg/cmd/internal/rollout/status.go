package rollout

import (
	"context"
	"fmt"
	"io"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

const pollInterval = 500 * time.Millisecond

// Status prints where the rollout stands, and with watch each change until it has ended. A failed rollout is an error,
// and so is that of any revision but number, unless that is zero.
func (t Target) Status(ctx context.Context, out io.Writer, number int32, watch bool) error {
	for last := ""; ; {
		line, done, err := t.progress(ctx, number)
		if ctx.Err() != nil {
			return context.Cause(ctx)
		}
		if err != nil {
			return err
		}
		if line != last {
			last = line
			if _, err := fmt.Fprintln(out, terminal.Printable(line)); err != nil {
				return err
			}
		}
		if done || !watch {
			return nil
		}
		sleep.For(ctx, pollInterval)
	}
}

// progress says where the rollout stands. It compares the inputs itself, or right after an edit it would report on the revision before.
func (t Target) progress(ctx context.Context, number int32) (line string, done bool, err error) {
	inputs, err := t.inputs(ctx)
	if err != nil {
		return "", false, err
	}
	change, err := t.series.Compare(ctx, t.live(), inputs, 0)
	if err != nil {
		return "", false, err
	}
	deployment, err := t.client.AppsV1().Deployments(t.series.Namespace).Get(ctx, t.deployment, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return "", false, err
	}
	var rolledOut int32
	if err == nil && revision.IsRolledOut(deployment) {
		rolledOut = t.runs(deployment)
	}

	history := change.History
	switch wanted, current := history.Wanted(), history.Current(); {
	case change.Reason != "":
		return "Waiting for a new revision: " + change.Reason, false, nil
	case number != 0 && wanted.Number != number:
		return "", false, fmt.Errorf("%s is at revision %d, not %d", t.name, wanted.Number, number)
	case wanted.Failure != "" && current != nil:
		return "", false, fmt.Errorf("revision %d failed, and revision %d keeps serving: %s", wanted.Number, current.Number, wanted.Failure)
	case wanted.Failure != "":
		return "", false, fmt.Errorf("revision %d failed: %s", wanted.Number, wanted.Failure)
	case wanted != current || rolledOut != wanted.Number:
		return fmt.Sprintf("Waiting for the pods of revision %d to become ready", wanted.Number), false, nil
	case history.IsPinned():
		return fmt.Sprintf("%s: revision %d is current, pinned in place of %d until the inputs next change",
			t.name, current.Number, history.LatestNumber()), true, nil
	default:
		return fmt.Sprintf("%s: revision %d is current", t.name, current.Number), true, nil
	}
}
