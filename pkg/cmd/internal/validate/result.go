package validate

import (
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/manifest"
)

// Verdict sums up an object, and ranks a finding.
type Verdict string

// A finding is Invalid, Unsupported or a Warning. An object with only warnings is Valid, and one that is not ours is Skipped.
const (
	Valid       Verdict = "Valid"
	Invalid     Verdict = "Invalid"
	Unsupported Verdict = "Unsupported"
	Warning     Verdict = "Warning"
	Skipped     Verdict = "Skipped"
)

// Result is all that was found in one object.
type Result struct {
	manifest.Position

	APIVersion string    `json:"apiVersion,omitempty"`
	Kind       string    `json:"kind,omitempty"`
	Namespace  string    `json:"namespace,omitempty"`
	Name       string    `json:"name,omitempty"`
	Verdict    Verdict   `json:"verdict"`
	Findings   []Finding `json:"findings,omitempty"`
	// Object is, when Valid, as the API server would store it, and a Broker with its defaults; when Skipped, as it was written.
	Object *unstructured.Unstructured `json:"-"`
}

// Finding is one fault or warning.
type Finding struct {
	Severity Verdict `json:"severity"`
	// Field is empty when the finding is about the object as a whole.
	Field   string `json:"field,omitempty"`
	Message string `json:"message"`
}

// Unreadable returns the result of a file or a document that could not be read.
func Unreadable(err manifest.Error) Result {
	if err.IsStray {
		return Result{Position: err.Position, Verdict: Skipped, Findings: []Finding{{Severity: Warning, Message: manifest.StrayNote}}}
	}
	return Result{Position: err.Position, Verdict: Invalid, Findings: []Finding{{Severity: Invalid, Message: err.Err.Error()}}}
}

// IsRefused reports whether an object of ours would not be served.
func (r Result) IsRefused() bool { return r.Verdict == Invalid || r.Verdict == Unsupported }

// Subject says where an object stands and which it is.
func (r Result) Subject() string {
	if r.Kind == "" {
		return fmt.Sprint(r.Position)
	}
	return fmt.Sprintf("%s: %s/%s", r.Position, strings.ToLower(r.Kind), r.Name)
}

// Lines returns one for each finding, in the form of a compiler's.
func (r Result) Lines() []string {
	lines := make([]string, len(r.Findings))
	for i, f := range r.Findings {
		lines[i] = strings.Join(slices.DeleteFunc([]string{r.Subject(), string(f.Severity), f.Field, f.Message}, func(part string) bool { return part == "" }), ": ")
	}
	return lines
}

func (s *subject) result() Result {
	r := Result{Position: s.Position, APIVersion: s.GetAPIVersion(), Kind: s.GetKind(), Namespace: s.GetNamespace(), Name: s.GetName(), Object: s.Unstructured}
	if s.generated {
		r.Name = s.GetGenerateName()
	}
	switch {
	case len(s.Unsupported) > 0:
		r.Verdict = Unsupported
	case len(s.Invalid) > 0:
		r.Verdict = Invalid
	case s.kind == nil && !s.isOurConfigMap:
		r.Verdict = Skipped
	default:
		r.Verdict = Valid
	}
	add := func(severity Verdict, findings []check.Finding) {
		// The API server's come in no fixed order.
		slices.SortFunc(findings, func(a, b check.Finding) int { return strings.Compare(a.String(), b.String()) })
		for _, f := range slices.Compact(findings) {
			r.Findings = append(r.Findings, Finding{severity, f.Field, f.Message})
		}
	}
	add(Unsupported, s.Unsupported)
	add(Invalid, s.Invalid)
	add(Warning, s.Warnings)
	return r
}
