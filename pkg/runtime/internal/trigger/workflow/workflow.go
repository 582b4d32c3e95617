// Package workflow is the trigger that submits or controls an Argo Workflow, by API calls.
package workflow

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/object"
)

const (
	apiVersion   = "argoproj.io/v1alpha1"
	workflowKind = "Workflow"
	// keyPrefix starts the labels and annotations that Argo Workflows reads.
	keyPrefix = "workflows.argoproj.io/"
	// instanceLabel says which of several Workflow controllers runs a Workflow.
	instanceLabel = keyPrefix + "controller-instanceid"
)

var errDash = trigger.Rejected(errors.New("the name of a Workflow or template must not start with a dash"))

type action struct {
	*object.Client

	// instance is the value of instanceLabel for new Workflows, if the pod's environment has one.
	instance string
}

// New returns the action of an argoWorkflow trigger.
func New(env trigger.Env) (trigger.Action, error) {
	client, err := object.NewClient(env)
	if err != nil {
		return nil, err
	}
	return action{client, os.Getenv("ARGO_INSTANCEID")}, nil
}

func (a action) Run(ctx context.Context, attempt *trigger.Attempt) error {
	spec := attempt.Template.ArgoWorkflow
	source, err := a.Read(spec.Source, attempt.EditObject)
	if err != nil {
		return err
	}
	if strings.HasPrefix(source.GetName(), "-") {
		return errDash
	}
	source.SetAPIVersion(apiVersion)
	switch spec.Operation {
	case "submit":
		return a.submit(ctx, attempt, source)
	case "submit-from":
		workflow, err := a.instantiate(ctx, source)
		if err != nil {
			return err
		}
		return a.submit(ctx, attempt, workflow)
	}
	control, exists := controls[spec.Operation]
	if !exists {
		return trigger.Rejected(errors.New("operation must be submit, submit-from, suspend, stop or terminate"))
	}
	if len(spec.Args) > 0 {
		return trigger.Rejected(fmt.Errorf("%s takes no args", spec.Operation))
	}
	source.SetKind(workflowKind)
	target, err := a.Locate(ctx, source)
	if err != nil {
		return err
	}
	return target.Write(ctx, attempt.Firing, func() error { return control(ctx, target) })
}

func (a action) submit(ctx context.Context, attempt *trigger.Attempt, workflow *unstructured.Unstructured) error {
	if workflow.GetKind() != workflowKind {
		return trigger.Rejected(errors.New("submit needs the kind Workflow; for a template use submit-from"))
	}
	if err := applyArgs(workflow, attempt.Template.ArgoWorkflow.Args); err != nil {
		return trigger.Rejected(err)
	}
	if a.instance != "" {
		workflow.SetLabels(labels.Merge(workflow.GetLabels(), labels.Set{instanceLabel: a.instance}))
	}
	if strings.HasPrefix(workflow.GetName(), "-") || strings.HasPrefix(workflow.GetGenerateName(), "-") {
		return errDash
	}
	return a.CreateOnce(ctx, attempt.Firing, workflow)
}

// control is an operation on a Workflow that exists.
type control func(context.Context, *object.Target) error

var controls = map[string]control{"suspend": suspend, "stop": shutdown("Stop"), "terminate": shutdown("Terminate")}

func suspend(ctx context.Context, target *object.Target) error {
	workflow, err := target.Get(ctx)
	if err != nil {
		return err
	}
	// An earlier attempt may have done it, and the Workflow may have ended since.
	if suspended, _, _ := unstructured.NestedBool(workflow.Object, "spec", "suspend"); suspended {
		return nil
	}
	if workflow.GetLabels()[keyPrefix+"completed"] == "true" {
		return trigger.Rejected(errors.New("the Workflow has completed and cannot be suspended"))
	}
	if err := unstructured.SetNestedField(workflow.Object, true, "spec", "suspend"); err != nil {
		return err
	}
	return target.Update(ctx, workflow)
}

func shutdown(strategy string) control {
	return func(ctx context.Context, target *object.Target) error {
		return target.Patch(ctx, types.MergePatchType, fmt.Appendf(nil, `{"spec":{"shutdown":%q}}`, strategy))
	}
}
