package lattice

import (
	"cmp"
	"fmt"
	"net/http"
)

var exceptions = map[int]string{
	http.StatusBadRequest:          "ValidationException",
	http.StatusPaymentRequired:     "ServiceQuotaExceededException",
	http.StatusForbidden:           "AccessDeniedException",
	http.StatusNotFound:            "ResourceNotFoundException",
	http.StatusConflict:            "ConflictException",
	http.StatusTooManyRequests:     "ThrottlingException",
	http.StatusInternalServerError: "InternalServerException",
}

// refusal is the body of an error.
type refusal struct {
	Type         string         `json:"__type"`
	Message      string         `json:"message"`
	Reason       string         `json:"reason,omitempty"`
	Fields       []fieldProblem `json:"fieldList,omitempty"`
	ResourceID   string         `json:"resourceId,omitempty"`
	ResourceType string         `json:"resourceType,omitempty"`
	ServiceCode  string         `json:"serviceCode,omitempty"`
	QuotaCode    string         `json:"quotaCode,omitempty"`

	status, retryAfter int
}

type fieldProblem struct {
	Name    string `json:"name"`
	Message string `json:"message"`
}

// refuse returns the error of a status, with the members that it requires.
func refuse(status int, resource, format string, args ...any) *refusal {
	r := &refusal{status: status, Type: exceptions[status], Message: fmt.Sprintf(format, args...)}
	switch status {
	case http.StatusBadRequest:
		r.Reason = "other"
	case http.StatusPaymentRequired:
		r.ResourceType, r.ServiceCode, r.QuotaCode = "TARGET_GROUP", signingName, "L-STANDIN"
	case http.StatusNotFound, http.StatusConflict:
		r.ResourceType, r.ResourceID = "TARGET_GROUP", cmp.Or(resource, "unknown")
	}
	return r
}

// problems collects what is wrong with a request.
type problems []fieldProblem

func (p *problems) add(field, format string, args ...any) {
	*p = append(*p, fieldProblem{field, fmt.Sprintf(format, args...)})
}

func (p *problems) refusal() *refusal {
	if len(*p) == 0 {
		return nil
	}
	r := refuse(http.StatusBadRequest, "", "%s %s", (*p)[0].Name, (*p)[0].Message)
	r.Reason, r.Fields = "fieldValidationFailed", *p
	return r
}
