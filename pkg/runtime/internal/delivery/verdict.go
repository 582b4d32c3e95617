package delivery

import (
	"errors"
	"fmt"

	"github.com/millrace-dev/millrace/pkg/internal/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/retry"
)

// IsFinal reports whether an error of Deliver is about the event itself, so that sending it again cannot help.
// With a dead-letter sink it never is, since that is meant to take anything.
func (r Route) IsFinal(err error) bool {
	failed, ok := errors.AsType[*failure](err)
	return ok && r.DeadLetter == nil && !errors.Is(failed.err, addresses.ErrRestricted) && (failed.permanent || !retry.Retryable(failed.status))
}

// Explain words an error of Deliver for status, without an address or anything that varies between attempts.
func (r Route) Explain(err error) string {
	who, what := "the subscriber", "cannot be reached, or gave no usable answer in time"
	if failed, ok := errors.AsType[*failure](err); ok {
		if failed.to == r.Reply {
			who = "the reply's destination"
		}
		if failed.status != 0 {
			what = fmt.Sprint("answered ", failed.status)
		} else if errors.Is(failed.err, addresses.ErrRestricted) {
			what = "has a restricted address"
		}
	}
	if r.DeadLetter != nil {
		what += ", and the dead-letter sink failed too"
	}
	return who + " " + what
}
