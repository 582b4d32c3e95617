package controller

import (
	"context"
	"errors"
	"fmt"
	"net/url"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/millrace-dev/millrace/pkg/operator/internal/sweep"
)

// IsRequestError reports whether a request failed, which is worth another try. Any other error
// follows from what was read, and a change of that wakes the object.
func IsRequestError(err error) bool {
	_, refused := errors.AsType[*apierrors.StatusError](err)
	_, unanswered := errors.AsType[*url.Error](err)
	return refused || unanswered || errors.Is(err, context.DeadlineExceeded)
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
	}
	return fmt.Errorf("%s: %w", what, err)
}
