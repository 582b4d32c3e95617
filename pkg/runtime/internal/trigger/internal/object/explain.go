package object

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
)

var (
	// The API server's answer is the only place that names the account however the pod authenticates.
	denial = regexp.MustCompile(`User "([^"]+)" cannot (\w+) resource`)
	// value matches what the server quotes from an object, and the word before those quotes that are no values.
	value = regexp.MustCompile(`(?s)(webhook |field |namespaces |serviceaccount )?"(?:[^"\\]|\\.)*"|\{.*\}`)
)

// explained has a text of its own, and keeps its cause for errors.Is and apierrors.
type explained struct {
	text  string
	cause error
}

func (e *explained) Error() string { return e.text }
func (e *explained) Unwrap() error { return e.cause }

// explain words a failed request for status: without the object's name and values, so the same fault reads the same in every firing.
func (t *Target) explain(verb string, err error) error {
	if err == nil {
		return nil
	}
	if match := denial.FindStringSubmatch(err.Error()); match != nil && apierrors.IsForbidden(err) {
		return &explained{fmt.Sprintf("Forbidden: %s may not %s %s; grant it that verb, or set template.serviceAccountName to an account that has it",
			match[1], match[2], t.describe()), err}
	}
	reason := err.Error()
	if request, failed := errors.AsType[*url.Error](err); failed {
		reason = request.Err.Error()
	}
	reason = redact(strings.ReplaceAll(reason, fmt.Sprintf(" %q", t.name), ""))
	if len(t.name) > digestLength {
		// Admission webhooks may give a generated name without quotes. A short name could be part of any word.
		reason = strings.ReplaceAll(reason, t.name, "(omitted)")
	}
	return trigger.ByStatus(statusOf(err), &explained{fmt.Sprintf("%s %s: %.600s", verb, t.describe(), reason), err})
}

// statusOf returns the HTTP status of a failed request, or 0 if there was no answer.
func statusOf(err error) int {
	if refusal, is := errors.AsType[*apierrors.StatusError](err); is {
		return int(refusal.Status().Code)
	}
	return 0
}

func (t *Target) describe() string {
	if t.namespace == "" {
		return t.resource.String() + " at cluster scope"
	}
	return t.resource.String() + " in namespace " + t.namespace
}

// redact leaves out quoted values, which may come from an event or belong in a Secret.
func redact(message string) string {
	return value.ReplaceAllStringFunc(message, func(match string) string {
		if match[0] == '"' || match[0] == '{' {
			return "(omitted)"
		}
		return match
	})
}
