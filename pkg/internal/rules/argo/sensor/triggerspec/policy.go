package triggerspec

import (
	"slices"

	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

func checkPolicy(at check.At, policy *eventsv1alpha1.Policy, kind Kind) {
	switch at := at.Field("k8s"); {
	case policy.K8s == nil:
	case kind.EditsObject:
		checkK8sPolicy(at, policy.K8s)
	default:
		at.Warn("has no effect on a trigger of kind %s", kind.Key)
	}
	switch at := at.Field("status"); {
	case policy.Status == nil:
	case !kind.hasStatus:
		at.Warn("has no effect on a trigger of kind %s", kind.Key)
	case at.Require("allow", len(policy.Status.Allow) > 0):
		if i := slices.IndexFunc(policy.Status.Allow, func(code int32) bool { return code < 100 || code > 599 }); i >= 0 {
			at.Field("allow").Index(i).Invalid("is %d; it must be a status code, from 100 to 599", policy.Status.Allow[i])
		}
	}
}

func checkK8sPolicy(at check.At, policy *eventsv1alpha1.K8sPolicy) {
	at.Require("labels", len(policy.Labels) > 0)
	if len(metav1validation.ValidateLabels(policy.Labels, nil)) > 0 {
		at.Field("labels").Invalid("must be valid Kubernetes labels, or no object can have them")
	}
	_, err := connspec.Backoff(policy.Backoff)
	at.Field("backoff").Check(err)
}
