package bus

import (
	"cmp"
	"slices"
)

// Interest is a set of event names, in which an empty Subject stands for all of its Source. Without names it is everything.
type Interest []EventName

// Interest returns the events that the subscription reads.
func (s *Subscription) Interest() Interest {
	switch {
	case s.Window == nil:
		return Interest(s.Events).normalized()
	case s.Window.Store == nil:
		return Interest{{Source: s.Window.Source}}
	default:
		return nil
	}
}

// has reports whether a name is in the set. The empty name, of a message that has none, is in every set.
func (i Interest) has(name EventName) bool {
	for _, own := range i {
		if own.Source == name.Source && (own.Subject == name.Subject || own.Subject == "") {
			return true
		}
	}
	return len(i) == 0 || name == EventName{}
}

func (i Interest) covers(other Interest) bool {
	return len(i) == 0 || len(other) > 0 && !slices.ContainsFunc(other, func(name EventName) bool { return !i.has(name) })
}

func (i Interest) overlaps(other Interest) bool {
	return slices.ContainsFunc(other, i.has) || slices.ContainsFunc(i, other.has)
}

// normalized returns the set sorted, and with no name that another includes.
func (i Interest) normalized() (names Interest) {
	byName := func(a, b EventName) int {
		return cmp.Or(cmp.Compare(a.Source, b.Source), cmp.Compare(a.Subject, b.Subject))
	}
	for _, name := range slices.SortedFunc(slices.Values(i), byName) {
		if len(names) == 0 || !names.has(name) {
			names = append(names, name)
		}
	}
	return names
}

// Offsets is a place in a stream: the next offset of each partition.
type Offsets []int64

// distanceTo counts the offsets that lie between o and a later place. It is 0 if o is nowhere behind.
func (o Offsets) distanceTo(later Offsets) (distance int64) {
	for partition, offset := range o {
		distance += max(later[partition]-offset, 0)
	}
	return distance
}
