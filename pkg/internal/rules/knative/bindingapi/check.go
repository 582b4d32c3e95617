package bindingapi

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
)

// maxSelectorTerms bounds the keys and values of a selector together.
const maxSelectorTerms = 128

// CheckSinkBinding returns what is wrong with a SinkBinding.
func CheckSinkBinding(b *sourcesv1.SinkBinding) *check.Findings {
	findings := CheckSubject(b)
	sourceapi.CheckSourceSpec(findings.At("spec"), b.Spec.SourceSpec)
	return findings
}

// CheckSubject returns what is wrong with a SinkBinding's subject. Only a cluster can tell whether a custom kind has pods.
func CheckSubject(b *sourcesv1.SinkBinding) *check.Findings {
	findings := &check.Findings{}
	at, subject, kind := findings.At("spec.subject"), b.Spec.Subject, SubjectKind(b)
	if at.Require("apiVersion", subject.APIVersion != "") && at.Require("kind", subject.Kind != "") {
		// The group of a custom kind has a dot.
		if _, isBuiltIn := FindBuiltIn(kind); !isBuiltIn && (!strings.Contains(kind.Group, ".") || kinds.Find(kind) != nil) {
			at.Field("kind").Invalid("is %.100s, which cannot be bound; name a Deployment, StatefulSet, DaemonSet, ReplicaSet, Job or CronJob, "+
				"or a kind whose CRD has the label %s=true", kind, PodSpecableLabel)
		}
	}
	if subject.Namespace != "" && subject.Namespace != b.Namespace {
		at.Field("namespace").Invalid("must be the SinkBinding's own; remove it")
	}
	if (subject.Name == "") == (subject.Selector == nil) {
		at.Invalid("set either name or selector")
	}
	if subject.Selector != nil && at.Field("selector").Within(termsOf(subject.Selector), maxSelectorTerms, "keys and values") {
		_, err := metav1.LabelSelectorAsSelector(subject.Selector)
		at.Field("selector").Check(err)
	}
	return findings
}

func termsOf(selector *metav1.LabelSelector) int {
	count := 2 * len(selector.MatchLabels)
	for _, e := range selector.MatchExpressions {
		count += 1 + len(e.Values)
	}
	return count
}
