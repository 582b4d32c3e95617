package rollout

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"
	"time"

	"k8s.io/apimachinery/pkg/util/duration"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

// Entry describes one revision.
type Entry struct {
	Revision int32     `json:"revision"`
	State    string    `json:"state"`
	Created  time.Time `json:"created"`
	Reason   string    `json:"reason"`
	Failure  string    `json:"failure,omitempty"`
}

// Entries returns one for each revision, or with a number for that one.
func (t Target) Entries(ctx context.Context, number int32) ([]Entry, error) {
	history, err := t.history(ctx)
	if err != nil {
		return nil, err
	}
	shown := history.Revisions
	if number != 0 {
		r, err := numbered(history, number)
		if err != nil {
			return nil, err
		}
		shown = []*revision.Revision{r}
	}
	entries := make([]Entry, len(shown))
	for i, r := range shown {
		entries[i] = Entry{r.Number, stateOf(history, r), r.Marker.CreationTimestamp.UTC(), r.Reason, r.Failure}
	}
	return entries, nil
}

// History prints Entries as a table.
func (t Target) History(ctx context.Context, out io.Writer, number int32) error {
	entries, err := t.Entries(ctx, number)
	if err != nil {
		return err
	}
	table := tabwriter.NewWriter(out, 0, 0, 3, ' ', 0)
	fmt.Fprintln(table, "REVISION\tSTATE\tAGE\tREASON")
	for _, e := range entries {
		fmt.Fprintf(table, "%d\t%s\t%s\t%s\n", e.Revision, e.State, duration.HumanDuration(time.Since(e.Created)), terminal.Printable(e.Reason))
	}
	for _, e := range entries {
		if e.Failure != "" {
			fmt.Fprintf(table, "\nRevision %d failed: %s\n", e.Revision, terminal.Printable(e.Failure))
		}
	}
	return table.Flush()
}

func stateOf(history revision.History, r *revision.Revision) string {
	var state []string
	switch {
	case r == history.Current():
		state = append(state, "Current")
	case r.Failure != "":
		state = append(state, "Failed")
	case r == history.Wanted():
		state = append(state, "RollingOut")
	case r.HasServed():
		state = append(state, "Superseded")
	default:
		state = append(state, "Skipped")
	}
	if r == history.Wanted() && history.IsPinned() {
		state = append(state, "Pinned")
	}
	return strings.Join(state, ",")
}

// Diff prints how two revisions differ. Zero stands for the wanted revision; with both zero it is compared with
// the one before, or if it is pinned with the latest.
func (t Target) Diff(ctx context.Context, out io.Writer, fromNumber, toNumber int32) error {
	history, err := t.history(ctx)
	if err != nil {
		return err
	}
	wanted := history.Wanted()
	if fromNumber == 0 && toNumber == 0 {
		switch i := slices.Index(history.Revisions, wanted); {
		case history.IsPinned():
			fromNumber = history.LatestNumber()
		case i == 0:
			return fmt.Errorf("revision %d is the only one, so there is nothing to compare", wanted.Number)
		default:
			fromNumber = history.Revisions[i-1].Number
		}
	}
	fromNumber, toNumber = cmp.Or(fromNumber, wanted.Number), cmp.Or(toNumber, wanted.Number)

	from, fromErr := t.open(ctx, history, fromNumber)
	to, toErr := t.open(ctx, history, toNumber)
	if err := errors.Join(fromErr, toErr); err != nil {
		return err
	}
	diff := cmp.Or(terminal.PrintableLines(revision.Diff(from, to)), "no difference\n")
	_, err = fmt.Fprintf(out, "--- revision %d\n+++ revision %d\n%s", fromNumber, toNumber, diff)
	return err
}

func (t Target) open(ctx context.Context, history revision.History, number int32) (revision.Snapshot, error) {
	r, err := numbered(history, number)
	if err != nil {
		return nil, err
	}
	return t.series.Open(ctx, t.live(), r)
}
