package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	operatorv1 "github.com/openshift/api/operator/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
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
