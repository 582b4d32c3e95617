package sweep

import (
	"context"
	"errors"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// Fault marks an error as the operator's own, which degrades it. Any other is the object's problem.
func Fault(err error) error { return fault{err} }

type fault struct{ error }

func (f fault) Unwrap() error { return f.error }

// Reported marks an error whose cause is a user's to mend, and which the object's status shows.
func Reported(err error) error { return reported{err} }

type reported struct{ error }

func (r reported) Unwrap() error { return r.error }

// IsRefusal reports whether the API server has judged a request and turned it down, so that one with other content may
// pass. Any other failure says nothing about the content, and is a reason to send less.
func IsRefusal(err error) bool {
	return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) || apierrors.IsRequestEntityTooLargeError(err) ||
		apierrors.IsForbidden(err) && !lacksPermission(err) || isTooLargeToStore(err)
}

// lacksPermission tells RBAC's answers from those of admission, such as a quota's. Only the wording differs.
func lacksPermission(err error) bool {
	return strings.Contains(err.Error(), `" cannot `) && strings.Contains(err.Error(), `is forbidden: User "`) ||
		strings.Contains(err.Error(), "is attempting to grant RBAC permissions") || strings.Contains(err.Error(), "an ownerReference")
}

// isTooLargeToStore recognises etcd's two refusals of a large object, which the API server passes on as 500.
func isTooLargeToStore(err error) bool {
	return apierrors.IsInternalError(err) &&
		(strings.Contains(err.Error(), "request is too large") || strings.Contains(err.Error(), "message larger than max"))
}

// IsExpected reports whether a healthy operator meets an error: a race with another writer, or a user's mistake.
// Of errors that are joined, each must be so.
func IsExpected(err error) bool {
	switch e := err.(type) { //nolint:errorlint // It walks the tree itself, since one match must not excuse the rest.
	case fault:
		return false
	case reported, *owned.ForeignError:
		return true
	case interface{ Unwrap() []error }:
		return !slices.ContainsFunc(e.Unwrap(), func(part error) bool { return !IsExpected(part) })
	case interface{ Unwrap() error }:
		return IsExpected(e.Unwrap())
	}
	return errors.Is(err, ErrGone) || errors.Is(err, context.Canceled) ||
		apierrors.IsConflict(err) || apierrors.IsNotFound(err) || apierrors.IsAlreadyExists(err) || IsRefusal(err)
}

// Log records a failed sync. It is an error in the log only if the operator's administrator should look at it.
func Log(err error, keysAndValues ...any) {
	switch {
	case err == nil:
	case !IsExpected(err):
		klog.ErrorSDepth(1, err, "Sync failed", keysAndValues...)
	case !errors.Is(err, ErrGone) && !apierrors.IsConflict(err):
		klog.InfoSDepth(1, "Sync will be tried again", append(keysAndValues, "cause", err)...)
	}
}
