package sensorspec

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/internal/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/submitargs"
)

func checkK8s(at check.At, t *eventsv1alpha1.K8sTrigger, later Later) {
	object := checkObjectSource(at, t.Source, later)
	if !later("patchStrategy") {
		checkPatchStrategy(at.Field("patchStrategy"), t, later)
	}
	if later("operation") {
		return
	}
	at.Field("operation").OneOf(t.Operation, "create", "update", "patch", "delete")
	if t.LiveObject && t.Operation != "update" {
		at.Field("liveObject").Warn("has no effect unless operation is update")
	}
	if !t.LiveObject || t.Operation != "update" {
		object.parameters = t.Parameters
	}
	object.require("apiVersion")
	object.require("kind")
	object.requireName(t.Operation == "" || t.Operation == "create")
}

func checkPatchStrategy(at check.At, t *eventsv1alpha1.K8sTrigger, later Later) {
	switch {
	case t.PatchStrategy == "":
	case t.Operation != "patch" && !later("operation"):
		at.Warn("has no effect unless operation is patch")
	case t.PatchStrategy == string(types.JSONPatchType):
		at.Unsupported("a source holds an object and %s needs a list; use %s, or update with liveObject", types.JSONPatchType, types.MergePatchType)
	default:
		at.OneOf(t.PatchStrategy, string(types.MergePatchType), string(types.StrategicMergePatchType), string(types.ApplyYAMLPatchType))
	}
}

func checkWorkflow(at check.At, t *eventsv1alpha1.WorkflowTrigger, later Later) {
	object := checkObjectSource(at, t.Source, later)
	object.parameters = t.Parameters
	if later("operation") {
		checkSubmitArgs(at.Field("args"), t.Args, later)
		return
	}
	switch t.Operation {
	case "submit":
		flags := checkSubmitArgs(at.Field("args"), t.Args, later)
		object.requireKind(func(a, b string) bool { return a == b }, "Workflow")
		if !slices.ContainsFunc(flags, func(f submitargs.Flag) bool { return f.Name == submitargs.Name || f.Name == submitargs.GenerateName }) {
			object.requireName(true)
		}
	case "submit-from":
		checkSubmitArgs(at.Field("args"), t.Args, later)
		object.requireKind(strings.EqualFold, "WorkflowTemplate", "ClusterWorkflowTemplate", "CronWorkflow")
		object.requireName(false)
	case "suspend", "stop", "terminate":
		if len(t.Args) > 0 || later("args") {
			at.Field("args").Unsupported("%s takes no args", t.Operation)
		}
		object.requireName(false)
	case "retry", "resume", "resubmit":
		at.Field("operation").Unsupported("in place of %s, call the Argo Server with an http trigger", t.Operation)
	default:
		at.Require("operation", t.Operation != "")
		at.Field("operation").OneOf(t.Operation, "submit", "submit-from", "suspend", "stop", "terminate")
	}
}

// checkSubmitArgs also sees to it that parameters write only to values, so that no event can supply a flag.
func checkSubmitArgs(at check.At, args []string, later Later) []submitargs.Flag {
	const onlyValues = "a parameter may write only to a flag's value, which must be an item of its own, as in [-p, name=]"
	written := func(i int) bool { return later(fmt.Sprintf("args.%d", i)) }
	flags, err := submitargs.Parse(args)
	if fault, failed := errors.AsType[*submitargs.Error](err); failed {
		if errors.Is(err, submitargs.ErrUnsupported) {
			at.Index(fault.At).Unsupported("%q cannot be used: %v", fault.Name, fault.Err)
		} else {
			at.Index(fault.At).Check(fault.Err)
		}
		return nil
	}
	if written(-1) || written(len(args)) || slices.ContainsFunc(flags, func(f submitargs.Flag) bool { return written(f.At) }) ||
		later("args") && !slices.ContainsFunc(flags, func(f submitargs.Flag) bool { return written(f.ValueAt) }) {
		at.Invalid(onlyValues)
	}
	for _, flag := range flags {
		switch {
		case flag.Name == submitargs.NodeFieldSelector:
			at.Index(flag.At).Warn("%s has no effect on a submit", flag.Name)
		case written(flag.ValueAt):
		case flag.Name == submitargs.Parameter:
			_, _, err := flag.Parameter()
			at.Index(flag.ValueAt).Check(err)
		case flag.Name == submitargs.Labels:
			_, err := flag.Labels()
			at.Index(flag.ValueAt).Check(err)
		}
	}
	return flags
}

func checkK8sPolicy(at check.At, policy *eventsv1alpha1.K8sPolicy) {
	if policy == nil {
		return
	}
	at.Require("labels", len(policy.Labels) > 0)
	if len(metav1validation.ValidateLabels(policy.Labels, nil)) > 0 {
		at.Field("labels").Invalid("must be valid Kubernetes labels, or no object can have them")
	}
	_, err := connspec.Backoff(policy.Backoff)
	at.Field("backoff").Check(err)
}
