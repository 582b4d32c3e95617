package trigger

import (
	"errors"

	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/retry"
)

type rejection struct{ error }

func (r rejection) Unwrap() error { return r.error }

// Rejected marks an error of Run as one about the event, which the same attempt would meet again. The event is then
// failed at once. Any other error is taken to be about the target, and is waited out. Rejected(nil) is nil.
func Rejected(err error) error {
	if err == nil {
		return nil
	}
	return rejection{err}
}

// ByStatus returns the error of an HTTP answer, as Rejected unless the status is about the target.
func ByStatus(status int, err error) error {
	if retry.AboutTarget(status) {
		return err
	}
	return Rejected(err)
}

// IsRejected reports whether err is, or wraps, a result of Rejected.
func IsRejected(err error) bool { return errors.As(err, new(rejection)) }
