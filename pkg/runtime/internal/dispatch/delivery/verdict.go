package delivery

import (
	"errors"
	"fmt"
	"net"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
)

// Rejects reports whether an error of Deliver is about the event itself, so that sending it again cannot help.
// After a dead-letter sink has failed too it never is, since that is meant to take anything.
func (r Route) Rejects(err error) bool {
	failed, ok := errors.AsType[*failure](err)
	return ok && (r.DeadLetter == nil || failed.isReturned) && !errors.Is(failed.err, addresses.ErrRestricted) &&
		(failed.permanent || !retry.AboutTarget(failed.status))
}

// WasAnswered reports whether an error of Deliver is an answer, and not the lack of one.
func WasAnswered(err error) bool {
	failed, ok := errors.AsType[*failure](err)
	return ok && failed.status != 0
}

// Retries returns how many attempts after the first led to an error of Deliver.
func Retries(err error) int {
	if failed, ok := errors.AsType[*failure](err); ok {
		return failed.retries
	}
	return 0
}

// isServiceGone reports whether the destination is a Service that the cluster's DNS does not know.
func (f *failure) isServiceGone() bool {
	lookup, ok := errors.AsType[*net.DNSError](f.err)
	return ok && lookup.IsNotFound && strings.Contains(lookup.Name+".", ".svc.")
}

// Explain words an error of Deliver for status, without an address or anything that varies between attempts.
func (r Route) Explain(err error) string {
	who, what := "the subscriber", "cannot be reached, or gave no usable answer in time"
	if failed, ok := errors.AsType[*failure](err); ok {
		if failed.to == r.Reply {
			who = "the reply's destination"
		}
		switch {
		case failed.isReentry && !failed.permanent:
			return "the Broker cannot store the subscriber's reply now"
		case failed.status != 0:
			what = fmt.Sprint("answered ", failed.status)
		case errors.Is(failed.err, addresses.ErrRestricted):
			what = "has a restricted address"
		case failed.permanent:
			who, what = "the delivery failed:", failed.err.Error()
		case failed.isServiceGone():
			return who + " is a Service that does not exist"
		}
		if failed.isReturned {
			return who + " " + what + ", and the event is a dead letter already, which its own Broker would bring back"
		}
	}
	if r.DeadLetter != nil {
		what += ", and the dead-letter sink failed too"
	}
	return who + " " + what
}
