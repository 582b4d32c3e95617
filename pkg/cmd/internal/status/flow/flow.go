// Package flow works out, from listed objects alone, how events flow and what keeps them from it.
package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// ID names a node. Kind is in lower case. It has its group if it is somebody else's.
type ID struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

// The kinds of nodes that are no objects.
const (
	// triggerKind is a Sensor's trigger. Its name is the Sensor's, a slash and its own, which tells it from a Broker's Trigger.
	triggerKind = "trigger"
	urlKind     = "url"
	// groupKind stands for many objects in a condensed graph.
	groupKind = "group"
)

// IDOf names an object.
func IDOf(resource *kinds.Resource, namespace, name string) ID {
	return ID{resource.Singular(), namespace, name}
}

// In returns the name as seen from a namespace.
func (id ID) In(namespace string) string {
	switch {
	case id.Kind == urlKind:
		return id.Name
	case id.Kind == groupKind:
		shown, _, _ := strings.Cut(id.Name, "#")
		return shown
	case id.Namespace == "" || id.Namespace == namespace:
		return id.Kind + "/" + id.Name
	}
	return fmt.Sprintf("%s/%s (in %s)", id.Kind, id.Name, id.Namespace)
}

func (id ID) is(resource *kinds.Resource) bool {
	return strings.EqualFold(id.Kind, resource.Kind) && !strings.Contains(id.Name, "/")
}

func compareIDs(a, b ID) int {
	return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name))
}

func rank(id ID) int {
	if i := slices.IndexFunc(kinds.Served, id.is); i >= 0 {
		return i
	}
	return len(kinds.Served)
}

// State says whether a node works.
type State string

// The states.
const (
	Ready    State = "Ready"
	NotReady State = "NotReady"
	Missing  State = "Missing"
	// Unchecked is for what was not read: a URL, somebody else's kind, another namespace, or a kind that could not be listed.
	Unchecked State = "Unchecked"
)

// Node is an object, a trigger or a URL.
type Node struct {
	ID

	State State `json:"state"`
	// Reason is that of the condition that is not True.
	Reason  string   `json:"reason,omitempty"`
	Details []string `json:"details,omitempty"`
	// Backlog counts the events that a Subscription, a Trigger or a flow has yet to finish, and Lag those that a consumer has yet to get.
	Backlog  *int64   `json:"backlog,omitempty"`
	Lag      *int64   `json:"lag,omitempty"`
	Warnings []string `json:"warnings,omitempty"`
	// BecauseOf is the subject of the problem of which this node's state is only an effect.
	BecauseOf *ID `json:"becauseOf,omitempty"`

	status       duckv1.Status
	message, fix string
	// causes has, by reason, the nodes that explain it if they are broken.
	causes map[string][]ID
	// dispatcher is the namespace of the one that serves the node, if any does.
	dispatcher string
	// component is set when the operator has not reported on the spec as it stands.
	component string
	// sideProblems are problems that the node has whether or not it is ready.
	sideProblems []Problem
	// referrers say which fields of which objects name the node.
	referrers []referrer
}

type referrer struct {
	id    ID
	field string
}

// IsBroken reports whether the node is known not to work.
func (n *Node) IsBroken() bool { return n.State == NotReady || n.State == Missing }

func (n *Node) fail(reason, message, fix string) {
	n.State, n.Reason, n.message, n.fix = NotReady, reason, message, fix
}

// attributeTo notes that another node, if it is broken, explains some of this one's reasons.
func (n *Node) attributeTo(of ID, reasons ...string) {
	if n.causes == nil {
		n.causes = map[string][]ID{}
	}
	for _, reason := range reasons {
		n.causes[reason] = append(n.causes[reason], of)
	}
}

func (n *Node) detail(format string, args ...any) {
	n.Details = append(n.Details, fmt.Sprintf(format, args...))
}

// list adds a detail for each of the first few items, and counts the others.
func (n *Node) list(items []string) {
	const shown = 4
	n.Details = append(n.Details, items[:min(len(items), shown)]...)
	if len(items) > shown {
		n.detail("%d more", len(items)-shown)
	}
}

// reasonOf returns the reason of a condition that is not True, unless that blames the object's own spec.
func (n *Node) reasonOf(conditionType string) string {
	if c := n.status.Condition(conditionType); !c.IsTrue() && c.Reason != reasons.InvalidSpec {
		return c.Reason
	}
	return ""
}

// Facts returns what is worth saying of a node besides its name and state.
func (n *Node) Facts() string {
	var facts []string
	if n.Backlog != nil {
		facts = append(facts, fmt.Sprint("backlog ", *n.Backlog))
	}
	if n.Lag != nil {
		facts = append(facts, fmt.Sprint("lag ", *n.Lag))
	}
	return strings.Join(append(facts, n.Details...), ", ")
}

// Role tells the ways in which events can take an edge. It is empty for the usual way.
type Role string

// The roles. No event takes the last four.
const (
	Reply      Role = "reply"
	DeadLetter Role = "dead letter"
	Bus        Role = "bus"
	Export     Role = "export"
	Policy     Role = "policy"
	Catalog    Role = "event type"
)

// CarriesEvents reports whether events go along such an edge.
func (r Role) CarriesEvents() bool { return r == "" || r == Reply || r == DeadLetter }

// Edge leads from one node to another.
type Edge struct {
	From ID   `json:"from"`
	To   ID   `json:"to"`
	Role Role `json:"role,omitempty"`
	// Part is the step or branch of a flow that the edge belongs to, such as "step 0".
	Part string `json:"part,omitempty"`
	// Filter says which events take the edge. It is empty if all do.
	Filter string `json:"filter,omitempty"`

	// place keeps the edges of a flow in the order of its spec.
	place int
}

// Caption returns the edge's part and role, such as "step 0, dead letter".
func (e Edge) Caption() string {
	if e.Part != "" && e.Role != "" {
		return e.Part + ", " + string(e.Role)
	}
	return e.Part + string(e.Role)
}

func compareEdges(a, b Edge) int {
	return cmp.Or(compareIDs(a.From, b.From), cmp.Compare(a.place, b.place), cmp.Compare(a.Role.order(), b.Role.order()), compareIDs(a.To, b.To))
}

func (r Role) order() int {
	return slices.Index([]Role{"", Reply, DeadLetter, Export, Policy, Catalog, Bus}, r)
}

// Problem is a root cause.
type Problem struct {
	Subject ID     `json:"subject"`
	Reason  string `json:"reason"`
	Cause   string `json:"cause"`
	Fix     string `json:"fix"`
	// Affects has the other nodes that are not ready because of it.
	Affects []ID `json:"affects,omitempty"`
}

// Graph is the whole picture. Its order does not depend on that of the lists it was made from.
type Graph struct {
	Nodes    []*Node   `json:"nodes"`
	Edges    []Edge    `json:"edges"`
	Problems []Problem `json:"problems"`
	// Unread says what could not be read, and so may hide a problem.
	Unread []string `json:"unread,omitempty"`

	// owners has, for each object that is folded into another's node, that node.
	owners map[ID]ID
}
