package flow

import (
	"maps"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// warnOfLoops marks one node of each loop. It is no fault, since a subscriber may stop replying.
func (g Graph) warnOfLoops() {
	const open, closed = 1, 2
	nodes, next, marks := g.byID(), g.successors(Role.CarriesEvents), map[ID]int{}
	through := map[*Node][]string{}
	var visit func(ID)
	visit = func(id ID) {
		marks[id] = open
		for _, edge := range next[id] {
			switch to := nodes[edge.To]; marks[edge.To] {
			case open:
				through[to] = appendNew(through[to], []string{id.In(to.Namespace)})
			case 0:
				visit(edge.To)
			}
		}
		marks[id] = closed
	}
	for _, n := range g.Nodes {
		if marks[n.ID] == 0 {
			visit(n.ID)
		}
	}
	for n, others := range through {
		n.Warnings = append(n.Warnings, "its events can come back to it through "+check.Join(others))
	}
}

func (g Graph) byID() map[ID]*Node {
	nodes := make(map[ID]*Node, len(g.Nodes))
	for _, n := range g.Nodes {
		nodes[n.ID] = n
	}
	return nodes
}

func (g Graph) successors(takes func(Role) bool) map[ID][]Edge {
	next := map[ID][]Edge{}
	for _, edge := range g.Edges {
		if takes(edge.Role) {
			next[edge.From] = append(next[edge.From], edge)
		}
	}
	return next
}

// Branch is a node's place in a tree.
type Branch struct {
	*Node

	// Via is the edge from the parent.
	Via Edge
	// Repeated means that what follows the node is at its first place.
	Repeated bool
	Children []Branch
}

// Trees has every node, and every edge but those of buses, from sources to consumers. A loop begins at its first node.
func (g Graph) Trees() (trees []Branch) {
	nodes, next := g.byID(), g.successors(func(r Role) bool { return r != Bus })
	hasParent, seen := map[ID]bool{}, map[ID]bool{}
	for _, edge := range g.Edges {
		hasParent[edge.To] = hasParent[edge.To] || edge.Role != Bus
	}
	var grow func(ID, Edge) Branch
	grow = func(id ID, via Edge) Branch {
		branch := Branch{Node: nodes[id], Via: via, Repeated: seen[id] && len(next[id]) > 0}
		if !seen[id] {
			seen[id] = true
			for _, edge := range next[id] {
				branch.Children = append(branch.Children, grow(edge.To, edge))
			}
		}
		return branch
	}
	for _, isRoot := range []func(ID) bool{
		func(id ID) bool { return !hasParent[id] },
		func(id ID) bool { return len(next[id]) > 0 },
	} {
		for _, n := range g.Nodes {
			if !seen[n.ID] && isRoot(n.ID) {
				trees = append(trees, grow(n.ID, Edge{}))
			}
		}
	}
	slices.SortStableFunc(trees, func(a, b Branch) int { return compareIDs(a.ID, b.ID) })
	return trees
}

// Find returns the node that stands for an object. A Channel and an InMemoryChannel answer to each other's names.
func (g Graph) Find(id ID) (ID, bool) {
	nodes, other := g.byID(), id
	if id.is(kinds.Channel) {
		other.Kind = kinds.InMemoryChannel.Singular()
	} else if id.is(kinds.InMemoryChannel) {
		other.Kind = kinds.Channel.Singular()
	}
	for _, candidate := range []ID{id, other, g.owners[id], g.owners[other]} {
		if nodes[candidate] != nil {
			return candidate, true
		}
	}
	return id, false
}

// Around keeps what leads to a node and what follows it, with their buses and problems.
func (g Graph) Around(id ID) Graph {
	forward, backward := map[ID][]ID{}, map[ID][]ID{}
	for _, edge := range g.Edges {
		backward[edge.To] = append(backward[edge.To], edge.From)
		forward[edge.From] = append(forward[edge.From], edge.To)
	}
	kept := reach(id, forward)
	maps.Copy(kept, reach(id, backward))
	for _, edge := range g.Edges {
		kept[edge.From] = kept[edge.From] || edge.Role == Bus && kept[edge.To]
	}
	isOut := func(id ID) bool { return !kept[id] }
	part := Graph{
		Nodes:    slices.DeleteFunc(slices.Clone(g.Nodes), func(n *Node) bool { return isOut(n.ID) }),
		Edges:    slices.DeleteFunc(slices.Clone(g.Edges), func(e Edge) bool { return isOut(e.From) || isOut(e.To) }),
		Problems: []Problem{},
		Unread:   g.Unread,
	}
	for _, p := range g.Problems {
		p.Affects = slices.DeleteFunc(slices.Clone(p.Affects), isOut)
		if kept[p.Subject] || len(p.Affects) > 0 {
			part.Problems = append(part.Problems, p)
		}
	}
	return part
}

func reach(start ID, next map[ID][]ID) map[ID]bool {
	reached := map[ID]bool{start: true}
	for queue := []ID{start}; len(queue) > 0; queue = queue[1:] {
		for _, id := range next[queue[0]] {
			if !reached[id] {
				reached[id], queue = true, append(queue, id)
			}
		}
	}
	return reached
}
