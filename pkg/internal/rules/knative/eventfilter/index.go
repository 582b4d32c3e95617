package eventfilter

import (
	"maps"
	"slices"
)

const (
	// fewFilters is how many are tried in turn sooner than they are looked up.
	fewFilters = 4
	// maxLevels bounds the lookups on the way to a filter.
	maxLevels = 8
	// fewAttributes is how many attributes are looked for in an event. With more, the event's own are looked up instead.
	fewAttributes = 8
)

// Index finds the filters that match an event, at a cost that grows with those that do and not with all.
//
// Each filter is listed under a comparison that it cannot match without, the one that the fewest others have. Those that
// end up under the same one are indexed again by another. A filter that has none, such as CESQL or a "not", is always tried.
type Index struct {
	filters []*Filter
	root    *node
}

// node has the filters that an event can still match, by their positions.
type node struct {
	tried      []int
	attributes []*attribute
	byName     map[string]*attribute
}

// attribute has the comparisons of one attribute.
type attribute struct {
	name                    string
	values, starts, endings map[string]*node
	// These are the lengths of the keys of starts and of endings, in order.
	startLengths, endingLengths []int
}

// NewIndex indexes filters. The index is immutable.
func NewIndex(filters []*Filter) *Index {
	x := &Index{filters: filters}
	all := make([]int, len(filters))
	for i := range all {
		all[i] = i
	}
	x.root = x.build(all, maxLevels)
	return x
}

func (x *Index) build(members []int, levels int) *node {
	if len(members) <= fewFilters || levels == 0 {
		return &node{tried: members}
	}
	users := map[test]int{}
	for _, i := range members {
		x.filters[i].countTests(users)
	}
	// A filter that is listed under several comparisons is not indexed again, or its entries would multiply.
	type listed struct{ alone, among []int }
	n, lists := &node{}, map[test]listed{}
	for _, i := range members {
		keys, rivals, isBound := x.filters[i].keys(users)
		// Below the top, the comparison that led here is one that all have.
		if !isBound || levels < maxLevels && rivals >= len(members) {
			n.tried = append(n.tried, i)
			continue
		}
		for _, key := range keys {
			list := lists[key]
			if len(keys) == 1 {
				list.alone = append(list.alone, i)
			} else {
				list.among = append(list.among, i)
			}
			lists[key] = list
		}
	}
	for key, list := range lists {
		child := x.build(list.alone, levels-1)
		child.tried = append(child.tried, list.among...)
		n.add(key, child)
	}
	for _, a := range n.attributes {
		a.startLengths, a.endingLengths = lengthsOf(a.starts), lengthsOf(a.endings)
	}
	return n
}

func (f *Filter) countTests(users map[test]int) {
	switch f.dialect {
	case exact, prefix, suffix:
		users[f.test]++
	case allOf, anyOf:
		for i := range f.parts {
			f.parts[i].countTests(users)
		}
	}
}

// keys returns comparisons of which every event that matches passes one, and the most users that any of them has.
// isBound is false if there are none such.
func (f *Filter) keys(users map[test]int) (keys []test, rivals int, isBound bool) {
	switch f.dialect {
	case exact, prefix, suffix:
		return []test{f.test}, users[f.test], true
	case allOf:
		for i := range f.parts {
			if own, ownRivals, ok := f.parts[i].keys(users); ok && (!isBound || ownRivals < rivals) {
				keys, rivals, isBound = own, ownRivals, true
			}
		}
		return keys, rivals, isBound
	case anyOf:
		for i := range f.parts {
			own, ownRivals, ok := f.parts[i].keys(users)
			if !ok {
				return nil, 0, false
			}
			keys, rivals = append(keys, own...), max(rivals, ownRivals)
		}
		return keys, rivals, true
	}
	return nil, 0, false
}

func (n *node) add(key test, child *node) {
	a := n.byName[key.name]
	if a == nil {
		if n.byName == nil {
			n.byName = map[string]*attribute{}
		}
		a = &attribute{name: key.name, values: map[string]*node{}, starts: map[string]*node{}, endings: map[string]*node{}}
		n.byName[key.name], n.attributes = a, append(n.attributes, a)
	}
	switch key.dialect {
	case exact:
		a.values[key.value] = child
	case prefix:
		a.starts[key.value] = child
	default:
		a.endings[key.value] = child
	}
}

func lengthsOf(nodes map[string]*node) []int {
	lengths := map[int]bool{}
	for key := range nodes {
		lengths[len(key)] = true
	}
	return slices.Sorted(maps.Keys(lengths))
}

// Match returns the positions of the filters that match an event, in order. It overwrites buffer, which may be nil.
func (x *Index) Match(e Attributes, buffer []int) []int {
	candidates := x.root.collect(e, buffer[:0])
	slices.Sort(candidates)
	return slices.DeleteFunc(slices.Compact(candidates), func(i int) bool { return !x.filters[i].Matches(e) })
}

func (n *node) collect(e Attributes, found []int) []int {
	if n == nil {
		return found
	}
	found = append(found, n.tried...)
	if len(n.attributes) <= fewAttributes {
		for _, a := range n.attributes {
			found = a.collect(e, found)
		}
		return found
	}
	for i := 0; ; i++ {
		switch name := e.AttributeName(i); name {
		case "":
			return found
		case schemaURL:
			found = n.byName[dataSchema].collect(e, found)
		case contentType:
			found = n.byName[mediaType].collect(e, n.byName[name].collect(e, found))
		default:
			found = n.byName[name].collect(e, found)
		}
	}
}

func (a *attribute) collect(e Attributes, found []int) []int {
	if a == nil {
		return found
	}
	text := textOf(e, a.name)
	found = a.values[text].collect(e, found)
	for _, length := range a.startLengths {
		if length > len(text) {
			break
		}
		found = a.starts[text[:length]].collect(e, found)
	}
	for _, length := range a.endingLengths {
		if length > len(text) {
			break
		}
		found = a.endings[text[len(text)-length:]].collect(e, found)
	}
	return found
}
