package validate

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func checkExport(_ context.Context, s *subject, export *networkingv1alpha1.ServiceExport) {
	findings := exportspec.CheckExport(export)
	s.Add(findings)
	service, err := decode[corev1.Service](s.set.find(exportspec.ServiceKind, export.Namespace, exportspec.ServiceName(export)))
	if err != nil || findings.Err() != nil {
		return
	}
	// A fault in a policy is reported on the policy.
	switch plan := exportspec.PlanFor(exportspec.Inputs{Export: export, Service: service}); plan.Validity.Reason {
	case reasons.Valid:
	case reasons.InvalidPort:
		s.Invalid = append(s.Invalid, plan.PortFaults...)
	default:
		s.At("").Invalid("%s", plan.Validity.Message)
	}
}

func checkPolicy(_ context.Context, s *subject, policy *networkingv1alpha1.TargetGroupPolicy) {
	s.Add(exportspec.CheckPolicy(policy))
	if verdict := exportspec.Judge(policy, s.set.policiesIn(policy.Namespace), true); verdict.Reason == reasons.Conflicted {
		s.At("spec.targetRef").Invalid("%s", verdict.Message)
	}
}

func (all *set) policiesIn(namespace string) []*networkingv1alpha1.TargetGroupPolicy {
	if all.policies == nil {
		all.policies = map[string][]*networkingv1alpha1.TargetGroupPolicy{}
		for key := range all.byName {
			if policy, err := decode[networkingv1alpha1.TargetGroupPolicy](all.find(kinds.TargetGroupPolicy.GroupKind(), key.namespace, key.name)); err == nil {
				all.policies[key.namespace] = append(all.policies[key.namespace], policy)
			}
		}
	}
	return all.policies[namespace]
}
