package flow

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Of more than crowd siblings that are alike, the first few are shown.
const crowd, few = 20, 5

// likeness is what the members of a group have in common. Those that differ in health are never in one group, so that
// a broken Trigger cannot hide among a thousand that work.
type likeness struct {
	parent       ID
	role         Role
	kind, reason string
	state        State
	// trouble is a side problem, a warning or a broken destination.
	trouble string
}

// Condensed returns the graph with each crowd of Triggers or EventTypes cut down to a few, and one node for the rest.
// Destinations that only the rest have are left out, unless events go on from there. The problems stay as they are.
func (g Graph) Condensed() Graph {
	nodes, next := g.byID(), g.successors(Role.CarriesEvents)
	groupOf, groups := map[ID]ID{}, []*Node{}
	order, alike := g.siblings(nodes, next)
	for i, like := range order {
		if members := alike[like]; len(members) > crowd {
			group := newGroup(i, like, members[few:], next)
			groups = append(groups, group)
			for _, member := range members[few:] {
				groupOf[member.ID] = group.ID
			}
		}
	}
	if len(groups) == 0 {
		return g
	}

	edges, hidden, joined := sets.New[Edge](), sets.KeySet(groupOf), sets.New[ID]()
	for _, edge := range g.Edges {
		if group, isMember := groupOf[edge.To]; isMember {
			edge.To, edge.Filter = group, ""
		}
		if group, isMember := groupOf[edge.From]; isMember && len(next[edge.To]) == 0 {
			hidden.Insert(edge.To)
			continue
		} else if isMember {
			edge.From = group
		}
		edges.Insert(edge)
		joined.Insert(edge.From, edge.To)
	}
	g.Nodes = append(slices.DeleteFunc(slices.Clone(g.Nodes), func(n *Node) bool { return hidden.Has(n.ID) && !joined.Has(n.ID) }), groups...)
	g.Edges = edges.UnsortedList()
	g.sort()
	return g
}

// siblings sorts the Triggers and EventTypes by their likeness, and lists the likenesses in the graph's order.
func (g Graph) siblings(nodes map[ID]*Node, next map[ID][]Edge) (order []likeness, alike map[likeness][]*Node) {
	alike = map[likeness][]*Node{}
	for _, edge := range g.Edges {
		n := nodes[edge.To]
		if isListed := n.is(kinds.Trigger) && edge.From.is(kinds.Broker) || edge.Role == Catalog; !isListed {
			continue
		}
		like := likeness{parent: edge.From, role: edge.Role, kind: n.Kind, reason: n.Reason, state: n.State}
		switch {
		case len(n.sideProblems) > 0:
			like.trouble = "with problems"
		case slices.ContainsFunc(next[n.ID], func(e Edge) bool { return nodes[e.To].IsBroken() }):
			like.trouble = "with broken destinations"
		case len(n.Warnings) > 0:
			like.trouble = "with warnings"
		}
		if alike[like] == nil {
			order = append(order, like)
		}
		alike[like] = append(alike[like], n)
	}
	return order, alike
}

// newGroup returns the node that stands for some members. The serial number, which is not shown, makes its name unique.
func newGroup(serial int, like likeness, members []*Node, next map[ID][]Edge) *Node {
	name := fmt.Sprintf("%d more %ss#%d", len(members), like.kind, serial)
	group := &Node{ID: ID{groupKind, members[0].Namespace, name}, State: like.state, Reason: like.reason, BecauseOf: members[0].BecauseOf}
	destinations := sets.New[ID]()
	for _, member := range members {
		if member.Backlog != nil {
			group.Backlog = new(ptr.Deref(group.Backlog, 0) + *member.Backlog)
		}
		if !ptr.Equal(member.BecauseOf, group.BecauseOf) {
			group.BecauseOf = nil
		}
		for _, edge := range next[member.ID] {
			destinations.Insert(edge.To)
		}
	}
	if len(destinations) > 0 {
		group.detail("to %s", terminal.Count(len(destinations), "destination"))
	}
	if like.trouble != "" {
		group.detail("%s", like.trouble)
	}
	group.detail("--expand shows them")
	return group
}
