package controller

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// IsRequestError reports whether a request failed, which is worth another try. Any other error
// follows from what was read, and a change of that wakes the object.
func IsRequestError(err error) bool {
	_, refused := errors.AsType[*apierrors.StatusError](err)
	_, unanswered := errors.AsType[*url.Error](err)
	return refused || unanswered || errors.Is(err, context.DeadlineExceeded)
}

// IsUnavailable reports whether a request failed through no fault of its own, so that the next is likely to fail too.
func IsUnavailable(err error) bool {
	status, answered := errors.AsType[*apierrors.StatusError](err)
	if !answered {
		return IsRequestError(err)
	}
	code := status.Status().Code
	return code == http.StatusUnauthorized || code == http.StatusTooManyRequests || code >= http.StatusInternalServerError && !sweep.IsRefusal(err)
}

// outageGrace is how long the API server may fail before the objects that wait for a write are told.
const outageGrace = 3 * time.Second

// HoldForBriefOutage reports whether to keep an outage of the API server out of status for now, and if so asks for another
// sync. The status and events of many objects would turn one failed request into hundreds, just when the API server needs fewer.
func HoldForBriefOutage(ctx context.Context, err error) bool {
	return IsUnavailable(err) && sweep.Hold(ctx, outageGrace)
}

// IsPassing reports whether an error only means that a cache was behind, which is not worth showing in status.
func IsPassing(err error) bool { return apierrors.IsConflict(err) || errors.Is(err, context.Canceled) }

// WriteError says what a failed write of a user's object means to the loop: the object is gone, the operator lacks a
// right, or the write is to be tried again. what names the write.
func WriteError(what string, err error) error {
	switch {
	case err == nil:
		return nil
	case apierrors.IsNotFound(err):
		return sweep.ErrGone
	case apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err):
		return sweep.Fault(fmt.Errorf("%s: %w", what, err))
	case sweep.IsRefusal(err):
		return fmt.Errorf("%s: %s", what, err.Error()) // Status cannot show this one, so the log must not pass it as expected.
	}
	return fmt.Errorf("%s: %w", what, err)
}
