package lattice

import (
	"errors"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/smithy-go"
	smithyhttp "github.com/aws/smithy-go/transport/http"
)

const (
	maxRetryAfter = 15 * time.Minute
	maxMessage    = 400
)

// callError is a Failure with the details that decide when to retry.
type callError struct {
	Failure
	// status is the HTTP status, and 0 without a usable answer.
	status     int
	retryAfter time.Duration
}

// refusal returns a permanent failure, which is retried only after slowInterval.
func refusal(operation, code, message string) *callError {
	return &callError{Failure: Failure{Operation: operation, Code: code, Message: message}, status: http.StatusBadRequest}
}

// mayHaveApplied reports whether a write that failed can have taken effect all the same.
func mayHaveApplied(err error) bool {
	e, ok := errors.AsType[*callError](err)
	return ok && (e.Code == CodeUnreachable || e.status >= http.StatusInternalServerError)
}

func (e *callError) isTransient() bool {
	return mayHaveApplied(e) || e.status == http.StatusTooManyRequests || e.status == http.StatusConflict || e.status == http.StatusNotFound
}

func hasStatus(err error, status int) bool {
	e, ok := errors.AsType[*callError](err)
	return ok && e.status == status
}

// notFound reports whether the resource is missing. It tests the code, since a wrong endpoint answers 404 too.
func notFound(err error) bool {
	e, ok := errors.AsType[*callError](err)
	return ok && e.Code == "ResourceNotFoundException"
}

func describe(operation string, err error, keys aws.Credentials) *callError {
	e := &callError{Failure: Failure{Operation: operation, Code: CodeUnreachable, Message: rootCause(err)}}
	answer, answered := errors.AsType[smithy.APIError](err)
	if response, ok := errors.AsType[*smithyhttp.ResponseError](err); ok && answered {
		e.Code, e.Message, e.status = answer.ErrorCode(), answer.ErrorMessage(), response.HTTPStatusCode()
		seconds, _ := strconv.ParseInt(response.Response.Header.Get("Retry-After"), 10, 32)
		e.retryAfter = min(time.Duration(max(seconds, 0))*time.Second, maxRetryAfter)
	}
	e.Code, e.Message = brief(withoutKeys(e.Code, keys)), brief(withoutKeys(e.Message, keys))
	return e
}

// withoutKeys masks the credentials in text. AWS quotes the request when it rejects a signature.
func withoutKeys(text string, keys aws.Credentials) string {
	text = strings.ToValidUTF8(text, "")
	for _, secret := range []string{keys.SessionToken, keys.SecretAccessKey, keys.AccessKeyID} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "(hidden)")
		}
	}
	return text
}

// credentialsProblem words a failure to get credentials. It drops the server's message, which may quote a token.
func credentialsProblem(err error) string {
	if answer, ok := errors.AsType[smithy.APIError](err); ok {
		return strings.TrimSpace("the source of credentials refused the request " + brief(answer.ErrorCode()))
	}
	return brief(rootCause(err))
}

// rootCause leaves out the URLs, request ids and local ports that the wrappers of an error add.
func rootCause(err error) string {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return err.Error()
}

func brief(message string) string {
	message, _, _ = strings.Cut(message, "\n")
	return strings.ToValidUTF8(message[:min(len(message), maxMessage)], "")
}
