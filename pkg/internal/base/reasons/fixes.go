package reasons

import (
	"cmp"
	"strings"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

// The fixes that several reasons share. Fix fills in what stands in braces.
const (
	none         = ""
	edit         = ": kubectl edit -n {namespace} {resource}/{name}"
	describe     = ": kubectl describe -n {namespace} {resource}/{name}"
	listEvents   = "; list them with: millrace events -n {namespace} {kind}/{name} --state "
	followCause  = "do as the cause says; the other conditions and the events have more" + describe
	correctField = "correct the field" + edit
	readLog      = "mend what it connects to, or the spec; the log has more: kubectl logs -n {namespace} -l {pods}"
	awaitPods    = "wait for its pods; if this lasts, see why: kubectl describe pods -n {namespace} -l {pods}"
	makeRoom     = "mend, speed up or delete the reader that the cause names, or give the bus more room" + edit
	resize       = "correct the dispatcher's size, or go back: millrace rollout undo -n {namespace} configmap/" + names.Dispatcher
	dispatcher   = "see why it does not run: kubectl describe -n {namespace} deployments,pods -l " + names.DispatcherLabel
)

// fixes has the fix of every reason.
var fixes = map[string]string{}

func define(reason, fix string) string {
	fixes[reason] = fix
	return reason
}

// Object is what a fix is about.
type Object struct {
	// Kind is in lower case.
	Kind, Namespace, Name string
	// Resource is the kind's name for kubectl, and Pods selects the object's pods. By default both follow from Kind.
	Resource, Pods string
}

// Fix returns the next step for an object that has a reason. The reason may be another project's, such as a backing channel's.
func Fix(reason string, o Object) string {
	payloads := "paths begin at the payload's top level, such as body"
	if o.Kind == "sensor" {
		payloads = "millrace tail -n " + o.Namespace + " eventsource/<name> shows the payloads"
	}
	return strings.NewReplacer("{kind}", o.Kind, "{namespace}", o.Namespace, "{name}", o.Name, "{payloads}", payloads,
		"{resource}", cmp.Or(o.Resource, o.Kind), "{pods}", cmp.Or(o.Pods, o.Kind+"-name="+o.Name)).Replace(cmp.Or(fixes[reason], followCause))
}

// WithFix returns a condition's message: the cause, and then the fix.
func WithFix(cause, reason string, o Object) string { return cause + leadIn(reason) + Fix(reason, o) }

// WithoutFix undoes WithFix, for display. It returns any other message whole.
func WithoutFix(message, reason string) string {
	if i := strings.LastIndex(message, leadIn(reason)); i >= 0 {
		return message[:i]
	}
	return message
}

func leadIn(reason string) string {
	if reason == EventsFailed || reason == Failing {
		return ". To deal with them, "
	}
	return ". To mend that, "
}

// BlamesDispatcher reports whether the object to fix is the dispatcher, and not the one that has the reason.
func BlamesDispatcher(reason string) bool { return fixes[reason] == dispatcher }
