package controller

import (
	"context"
	"errors"
	"fmt"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

// Status is a controller's share of the Millrace object's status.
type Status = applyoperatorv1.OperatorStatusApplyConfiguration

// StatusOf returns a share that holds conditions.
func StatusOf(conditions ...operatorv1.OperatorCondition) *Status {
	status := applyoperatorv1.OperatorStatus()
	for _, c := range conditions {
		status.WithConditions(applyoperatorv1.OperatorCondition().
			WithType(c.Type).WithStatus(c.Status).WithReason(c.Reason).WithMessage(c.Message))
	}
	return status
}

// Condition returns a condition of the Millrace object.
func Condition(conditionType string, holds bool, reason, format string, args ...any) operatorv1.OperatorCondition {
	c := operatorv1.OperatorCondition{
		Type:    conditionType,
		Status:  operatorv1.ConditionFalse,
		Reason:  reason,
		Message: fmt.Sprintf(format, args...),
	}
	if holds {
		c.Status = operatorv1.ConditionTrue
	}
	return c
}

// AsExpected is the reason of a condition that needs no attention.
const AsExpected = "AsExpected"

// DegradedType returns the type of the condition that every running controller has.
func DegradedType(name string) string {
	return strings.ToUpper(name[:1]) + name[1:] + "ControllerDegraded"
}

// WithReason sets the reason under which an error degrades its controller.
func WithReason(reason string, err error) error { return reasoned{err, reason} }

type reasoned struct {
	error
	reason string
}

func (r reasoned) Unwrap() error { return r.error }

// A manager's apply drops what it omits, so the condition that is always written has its own.
func statusManager(name string) string   { return "millrace-" + name }
func degradedManager(name string) string { return statusManager(name) + "-degraded" }

func (f *frame) reportDegraded(ctx context.Context, cause error) error {
	if ctx.Err() != nil {
		return nil
	}
	condition := Condition(DegradedType(f.Name), false, AsExpected, "")
	if cause != nil {
		condition = Condition(condition.Type, true, "SyncError", "%.2048s", cause)
		if r, ok := errors.AsType[reasoned](cause); ok {
			condition.Reason = r.reason
		}
	}
	return f.cluster.Operator.ApplyOperatorStatus(ctx, degradedManager(f.Name), StatusOf(condition))
}

// Withdraw takes a stopped controller's conditions off the Millrace object, since nothing keeps them true.
func Withdraw(ctx context.Context, operator v1helpers.OperatorClient, name string) error {
	for _, manager := range []string{statusManager(name), degradedManager(name)} {
		err := operator.ApplyOperatorStatus(ctx, manager, StatusOf())
		if err != nil && !apierrors.IsNotFound(err) { // Before the object is first made, there are none.
			return err
		}
	}
	return nil
}
