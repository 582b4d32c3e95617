package exportcontroller

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/exportspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

type condition = networkingv1alpha1.Condition

// outcome is what one run has found out.
type outcome struct {
	// isDeleting means that the groups are being deleted, so that there is no plan.
	isDeleting bool
	plan       exportspec.Plan
	// setupErr is why AWS was not called, so that there is no result.
	setupErr error
	// finalizerEvent is the reason of the event for a setupErr that comes from setFinalizer.
	finalizerEvent string
	result         lattice.Result
}

func (o outcome) isInvalid() bool { return !o.isDeleting && o.plan.Validity.Reason != reasons.Valid }

func newCondition(conditionType string, holds bool, reason, message string) condition {
	c := condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: reason, Message: message}
	if holds {
		c.Status = metav1.ConditionTrue
	}
	return c
}

func notReady(reason, format string, args ...any) condition {
	return newCondition(networkingv1alpha1.ConditionReady, false, reason, fmt.Sprintf(format, args...))
}

func computeConditions(o outcome, before networkingv1alpha1.ServiceExportStatus) []condition {
	valid := newCondition(networkingv1alpha1.ConditionValid, !o.isInvalid(), o.plan.Validity.Reason, o.plan.Validity.Message)
	ready, conflict := computeReady(o), computeConflict(o)
	if o.isDeleting {
		valid = before.Condition(valid.Type)
	}
	// After a restart, keep the stored conditions until AWS has been read.
	isUnread := o.result.State == lattice.Unknown && !o.isDeleting && !o.isInvalid()
	if was := before.Condition(ready.Type); was.Reason != "" && was.Reason != reasons.Removed && isUnread {
		ready = was
	}
	if was := before.Condition(conflict.Type); was.Reason != "" && (isUnread || o.isDeleting) {
		conflict = was
	}
	return slices.DeleteFunc([]condition{valid, ready, conflict}, func(c condition) bool { return c.Reason == "" })
}

func computeReady(o outcome) condition {
	switch {
	case errors.Is(o.setupErr, lattice.ErrUnconfigured):
		return notReady(reasons.Pending, "%v", o.setupErr)
	case o.setupErr != nil:
		return notReady(reasons.Failed, "%v", o.setupErr)
	case o.isDeleting:
		return computeDeleting(o.result)
	case o.isInvalid() && o.result.Failure != nil:
		return notReady(reasons.Failed, "%s; %v", o.plan.Validity.Message, o.result.Failure)
	case o.isInvalid():
		return notReady(reasons.Failed, "%s", o.plan.Validity.Message)
	case o.result.Failure != nil:
		return notReady(reasons.Failed, "%v", o.result.Failure)
	case o.result.State != lattice.Settled:
		return notReady(reasons.Pending, "the target groups are being created or changed")
	}

	var wanted, replaced []string
	for _, group := range o.result.Groups {
		if group.Wanted {
			wanted = append(wanted, group.ARN)
		} else if len(group.Services) > 0 {
			replaced = append(replaced, describeUse(group))
		}
	}
	message := "exported as " + strings.Join(wanted, ", ")
	if len(replaced) > 0 {
		message += "; replaced groups follow the endpoints until their importers look again: " + check.Join(replaced)
	}
	return newCondition(networkingv1alpha1.ConditionReady, true, reasons.Exported, message)
}

func computeDeleting(result lattice.Result) condition {
	var uses []string
	for _, group := range result.Groups {
		if len(group.Services) > 0 {
			uses = append(uses, describeUse(group))
		}
	}
	switch {
	case result.Failure != nil:
		return notReady(reasons.Failed, "%v", result.Failure)
	case result.State == lattice.InUse:
		return notReady(reasons.InUse, "%s. Deletion goes on once no route or listener rule names a group", check.Join(uses))
	}
	return notReady(reasons.Draining, "the targets are draining, after which the groups are deleted")
}

func describeUse(group targetgroup.GroupStatus) string {
	return group.ARN + " is used by " + strings.Join(slices.Sorted(slices.Values(group.Services)), ", ")
}

func computeConflict(o outcome) condition {
	conflict := func(reason, message string) condition {
		return newCondition(networkingv1alpha1.ConditionConflict, true, reason, message)
	}
	importable := len(o.plan.Wanted.Groups)
	if o.isInvalid() {
		importable = len(slices.DeleteFunc(slices.Clone(o.result.Groups), func(g targetgroup.GroupStatus) bool { return g.Retired }))
	}
	switch failure := o.result.Failure; {
	case failure != nil && failure.Code == lattice.CodeNotOwned:
		return conflict(reasons.NotOwned, failure.Message)
	case len(o.result.Foreign) > 0:
		return conflict(reasons.NotOwned, "an import may find another owner's group, which is tagged with the names of this export and this cluster; "+
			"delete it, or give each cluster its own clusterName: "+check.Join(slices.Sorted(slices.Values(o.result.Foreign))))
	case importable > 1:
		return conflict(reasons.AmbiguousImport, exportspec.AmbiguousPorts)
	}
	return newCondition(networkingv1alpha1.ConditionConflict, false, reasons.NoConflicts, "")
}
