package triggerspec

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/submitargs"
)

func describeWorkflow(t *eventsv1alpha1.WorkflowTrigger) Kind {
	return Kind{Parameters: &t.Parameters, EditsObject: true, Source: t.Source}
}

func checkWorkflow(at check.At, t *eventsv1alpha1.WorkflowTrigger, later writtenLater) {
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

// checkSubmitArgs checks and returns the flags. Parameters may write only to values, so that no event can supply a flag.
func checkSubmitArgs(at check.At, args []string, later writtenLater) []submitargs.Flag {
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
