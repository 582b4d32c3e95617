package configcontroller

import (
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/configspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

const controllersAvailable = "ControllersAvailable"

// summaries maps each summing condition to its status when all is well.
var summaries = map[string]operatorv1.ConditionStatus{
	operatorv1.OperatorStatusTypeAvailable:   operatorv1.ConditionTrue,
	operatorv1.OperatorStatusTypeProgressing: operatorv1.ConditionFalse,
	operatorv1.OperatorStatusTypeDegraded:    operatorv1.ConditionFalse,
}

type componentState struct {
	components.State

	name        string
	controllers []string
}

func computeConditions(config *operatorv1alpha1.Millrace, states []componentState, stored []operatorv1.OperatorCondition) []operatorv1.OperatorCondition {
	own := []operatorv1.OperatorCondition{computeSupported(config.Spec)}
	own = append(own, computeControllers(config, states, stored)...)
	for _, s := range states {
		conditionType := strings.ToUpper(s.name[:1]) + s.name[1:] + "ComponentActive"
		own = append(own, controller.Condition(conditionType, s.Active, s.Reason, "%s", s.Message))
	}

	parts := slices.DeleteFunc(withoutSummaries(stored), func(c operatorv1.OperatorCondition) bool {
		return v1helpers.FindOperatorCondition(own, c.Type) != nil
	})
	parts = append(parts, own...)
	for conditionType, allWell := range summaries {
		summary := status.UnionCondition(conditionType, allWell, nil, parts...)
		if config.Spec.ManagementState == operatorv1.Unmanaged {
			summary.Status, summary.Reason, summary.Message = operatorv1.ConditionUnknown, "Unmanaged", "managementState is Unmanaged"
		}
		own = append(own, summary)
	}
	return own
}

// withoutSummaries returns what may be summed up. A stored Degraded matches its own suffix, and would hold itself True.
func withoutSummaries(conditions []operatorv1.OperatorCondition) []operatorv1.OperatorCondition {
	return slices.DeleteFunc(slices.Clone(conditions), func(c operatorv1.OperatorCondition) bool { return summaries[c.Type] != "" })
}

// computeControllers returns the conditions that keep the operator from being Available until each controller has reported.
func computeControllers(config *operatorv1alpha1.Millrace, states []componentState, stored []operatorv1.OperatorCondition) []operatorv1.OperatorCondition {
	const progressing = "ControllersProgressing"
	if controller.IsRemoved(config) {
		return []operatorv1.OperatorCondition{
			controller.Condition(controllersAvailable, false, "Removed", "managementState is Removed"),
			controller.Condition(progressing, false, "Removed", ""),
		}
	}
	var starting []string
	for _, s := range states {
		for _, name := range s.controllers {
			if s.Wanted && (!s.Active || v1helpers.FindOperatorCondition(stored, controller.DegradedType(name)) == nil) {
				starting = append(starting, name)
			}
		}
	}
	slices.Sort(starting)
	reason, message := controller.AsExpected, ""
	if len(starting) > 0 {
		reason, message = "Starting", "these controllers have not run yet: "+strings.Join(starting, ", ")
	}
	return []operatorv1.OperatorCondition{
		controller.Condition(controllersAvailable, len(starting) == 0, reason, "%s", message),
		controller.Condition(progressing, len(starting) > 0, reason, "%s", message),
	}
}

func computeSupported(spec operatorv1alpha1.MillraceSpec) operatorv1.OperatorCondition {
	const supported = "FieldsSupported"
	ignored := configspec.Ignored(spec)
	if len(ignored) == 0 {
		return controller.Condition(supported, true, controller.AsExpected, "")
	}
	return controller.Condition(supported, false, "Unsupported", "this version does nothing with %s; remove it", strings.Join(ignored, ", "))
}
