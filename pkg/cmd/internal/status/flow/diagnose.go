package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/inputstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/health/readerstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// diagnose groups the broken nodes and the side problems by their root causes.
func (b *builder) diagnose(nodes []*Node) []Problem {
	type key struct {
		subject ID
		cause   string
	}
	problems, places := []Problem{}, map[key]int{}
	add := func(n *Node, p Problem) {
		k := key{p.Subject, p.Cause}
		if p.Subject.Kind == dispatcherKind {
			k.cause = "" // Its channels and Subscriptions tell of one outage in different words.
		}
		if _, known := places[k]; !known {
			places[k], problems = len(problems), append(problems, p)
		}
		if affects := problems[places[k]].Affects; p.Subject != n.ID && (len(affects) == 0 || affects[len(affects)-1] != n.ID) {
			problems[places[k]].Affects = append(problems[places[k]].Affects, n.ID)
		}
	}
	for _, n := range nodes {
		if n.IsBroken() {
			p := b.problemOf(b.rootOf(n))
			add(n, p)
			if p.Subject != n.ID {
				n.BecauseOf = &p.Subject
			}
		}
		for _, p := range n.sideProblems {
			if cause := b.causeOf(n, p.Reason); cause != nil {
				p = b.problemOf(b.rootOf(cause))
			}
			add(n, p)
		}
	}
	slices.SortStableFunc(problems, func(x, y Problem) int { return compareIDs(x.Subject, y.Subject) })
	return problems
}

// rootOf follows causes to the node at their end. In a cycle, that is the first in order.
func (b *builder) rootOf(n *Node) *Node {
	var path []*Node
	for !slices.Contains(path, n) {
		path = append(path, n)
		cause := b.causeOf(n, n.Reason)
		if cause == nil {
			return n
		}
		n = cause
	}
	return slices.MinFunc(path[slices.Index(path, n):], func(x, y *Node) int { return compareIDs(x.ID, y.ID) })
}

// causeOf returns the broken node that explains a reason of n, or nil.
func (b *builder) causeOf(n *Node, reason string) *Node {
	for _, id := range n.causes[reason] {
		if cause := b.nodes[id]; cause != nil && cause.IsBroken() {
			return cause
		}
	}
	return nil
}

const dispatcherKind = "deployment"

func (b *builder) problemOf(n *Node) Problem {
	switch {
	case n.component != "":
		return b.operatorProblem(n.component)
	case n.dispatcher != "" && reasons.BlamesDispatcher(n.Reason):
		fix := reasons.Fix(n.Reason, reasons.Object{Namespace: n.dispatcher})
		if n.dispatcher == b.OperatorNamespace {
			fix = "have an administrator " + fix
		}
		return Problem{Subject: ID{dispatcherKind, n.dispatcher, names.Dispatcher}, Reason: n.Reason, Cause: n.message, Fix: fix}
	}
	return Problem{Subject: n.ID, Reason: n.Reason, Cause: n.message, Fix: n.fix}
}

// operatorProblem explains objects that have no status, or an old one.
func (b *builder) operatorProblem(component string) Problem {
	p := Problem{
		Subject: ID{Kind: "millrace", Name: names.Config}, Reason: reasons.NotReconciled,
		Cause: "the operator has not reported on these objects as they are now",
		Fix: fmt.Sprintf("wait a moment; if this lasts, have an administrator look at: kubectl describe millrace %s; kubectl get pods -n %s",
			names.Config, b.OperatorNamespace),
	}
	if b.Config == nil {
		return p
	}
	if state := b.Config.Spec.ManagementState; cmp.Or(state, operatorv1.Managed) != operatorv1.Managed {
		p.Reason, p.Cause, p.Fix = string(state), "spec.managementState is "+string(state), "set it to Managed: kubectl edit millrace "+names.Config
		return p
	}
	for _, c := range b.Config.Status.Conditions {
		if strings.EqualFold(c.Type, component+"ComponentActive") && c.Status == operatorv1.ConditionFalse {
			p.Reason, p.Cause = c.Reason, fmt.Sprintf("the component %s is off: %s", component, c.Message)
			p.Fix = fmt.Sprintf("to have it served, set spec.components.%s to Enabled: kubectl edit millrace %s", component, names.Config)
		}
	}
	return p
}

// roomLeft is False on an EventBus that a reader is filling.
const roomLeft = "RoomLeft"

var sideProblemDetails = map[string]string{
	readerstatus.NoFailedEvents:       "failed events",
	readerstatus.EventsAccepted:       "held events",
	readerstatus.NoEventsMissed:       "missed events",
	inputstatus.RequestsAuthenticated: "refused requests",
	inputstatus.FilterPathsFound:      "an absent path",
	roomLeft:                          "little room",
}

// isSideProblem reports whether a condition is a problem although it does not count towards Ready.
func isSideProblem(c duckv1.Condition) bool {
	return sideProblemDetails[c.Type] != "" && c.Status == corev1.ConditionFalse
}

func (n *Node) addSideProblem(resource *kinds.Resource, c duckv1.Condition) {
	n.detail("%s", sideProblemDetails[c.Type])
	cause, fix := reasons.WithoutFix(c.Message, c.Reason), reasons.Fix(c.Reason, objectOf(resource, n.ID))
	if n.message == c.Message {
		n.message, n.fix = cause, fix // A Sensor's Ready repeats it.
	} else {
		n.sideProblems = append(n.sideProblems, Problem{Subject: n.ID, Reason: c.Reason, Cause: cause, Fix: fix})
	}
}

// objectOf describes an object for a fix. It spells the group out, since other projects have kinds named Subscription and ServiceExport.
func objectOf(resource *kinds.Resource, id ID) reasons.Object {
	o := reasons.Object{Kind: id.Kind, Namespace: id.Namespace, Name: id.Name, Resource: resource.GroupResource().String()}
	if resource == kinds.Consumer {
		o.Pods = names.SuperStreamLabel
	}
	return o
}

// failWith marks the node as not ready, with the fix of the reason.
func (n *Node) failWith(resource *kinds.Resource, reason, message string) {
	n.fail(reason, message, reasons.Fix(reason, objectOf(resource, n.ID)))
}

func fixForMissing(n *Node) string {
	slices.SortFunc(n.referrers, func(a, b referrer) int { return cmp.Or(compareIDs(a.id, b.id), cmp.Compare(a.field, b.field)) })
	var places []string
	for _, by := range slices.Compact(n.referrers) {
		places = append(places, by.field+" of "+by.id.In(n.Namespace))
	}
	return "create it, or correct " + check.Join(places)
}
