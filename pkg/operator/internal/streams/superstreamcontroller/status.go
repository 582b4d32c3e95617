package superstreamcontroller

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

var errRemoved = errors.New("the operator's managementState is Removed, so the broker is not checked; what it holds is left as it is")

// report stores the status if it has changed. A new failure, and each new note, also becomes a Warning event.
func (r *run) report(ctx context.Context, failure error) error {
	reason, cause := reasons.SuccessfulCreateOrUpdate, ""
	if failure != nil {
		reason, cause = reasons.FailedCreateOrUpdate, strings.ReplaceAll(failure.Error(), "\n", "; ")
	}
	if errors.Is(failure, errRemoved) {
		reason = reasons.Removed
	}
	lines := slices.DeleteFunc([]string{cause, r.findings.Warning()}, func(line string) bool { return line == "" })
	next := r.stream.DeepCopy()
	next.Status.Partitions = r.partitions
	next.Status.SetReady(next.Generation, failure == nil, reason, strings.Join(append(lines, r.notes.lines()...), "\n"))
	takeover.StoreClaim(ctx, r.cluster, r.stream, &next.Status, r.claimOf(r.stream))
	r.storeAddress(ctx, &next.Status, failure)
	if equality.Semantic.DeepEqual(next.Status, r.stream.Status) {
		return nil
	}

	var update controller.StatusUpdate
	isProgress := errors.Is(failure, errDeclaring) || errors.Is(failure, errDeleting)
	storedCause, _, _ := strings.Cut(r.stream.Status.Ready().Message, "\n")
	if reason == reasons.FailedCreateOrUpdate && !isProgress && cause != storedCause {
		update.Warn(reasons.FailedCreateOrUpdate, cause)
	}
	for _, n := range r.notes {
		if n.event != "" {
			update.Warn(n.event, n.text)
		}
	}
	written, err := r.streams.UpdateStatus(ctx, next, update)
	if err != nil {
		return err
	}
	for i := range r.notes {
		r.notes[i].event = ""
	}
	r.stream = written
	return nil
}

const (
	noteLifetime = 24 * time.Hour
	maxNotes     = 5
)

// note is something that happened to a stream, and that its owner should see after the stream is ready again.
// It is stored as a line of Ready's message: a time, and then a text that is never parsed.
type note struct {
	at   time.Time
	text string
	// event is the reason of an event that has yet to be sent.
	event string
}

type notes []note

func notesIn(message string) (found notes) {
	for line := range strings.SplitSeq(message, "\n") {
		stamp, text, _ := strings.Cut(line, " ")
		if at, err := time.Parse(time.RFC3339, stamp); err == nil && time.Since(at) < noteLifetime {
			found = append(found, note{at: at, text: text})
		}
	}
	return found
}

// with adds notes as of now, and drops the oldest beyond maxNotes.
func (all notes) with(more []note) notes {
	for _, n := range more {
		n.at = time.Now()
		all = append(all, n)
	}
	return all[max(len(all)-maxNotes, 0):]
}

func (all notes) has(text string) bool {
	return slices.ContainsFunc(all, func(n note) bool { return n.text == text })
}

func (all notes) lines() (lines []string) {
	for _, n := range all {
		lines = append(lines, n.at.UTC().Format(time.RFC3339)+" "+n.text)
	}
	return lines
}
