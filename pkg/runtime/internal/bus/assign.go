package bus

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Unit is what one pod serves at a time: a partition of a reader, or the lead.
type Unit struct {
	// Reader is the digest that ends the ID of the whole subscription.
	Reader    string
	Partition Partition
}

var leadUnit = Unit{Reader: "lead"}

// MarshalText returns the form in which other pods read the unit.
func (u Unit) MarshalText() ([]byte, error) { return []byte(u.Reader + u.Partition.suffix()), nil }

// UnmarshalText reads what MarshalText returns.
func (u *Unit) UnmarshalText(text []byte) error {
	reader, _, _ := strings.Cut(string(text), "-")
	partition, ok := ParsePartition(string(text[len(reader):]))
	if !ok {
		return fmt.Errorf("%q names no partition", text)
	}
	*u = Unit{reader, partition}
	return nil
}

func compareUnits(a, b Unit) int {
	return cmp.Or(strings.Compare(a.Reader, b.Reader), a.Partition.Of-b.Partition.Of, strings.Compare(a.Partition.Keying, b.Partition.Keying), a.Partition.Index-b.Partition.Index)
}

// Member is what one of an owner's pods tells the others. Later releases must read it.
type Member struct {
	// ID is set by the Group.
	ID string `json:"id,omitempty"`
	// Since is the Unix millisecond at which the pod began. The newest pod gets a vacant lead, since it outlasts a rollout.
	Since int64 `json:"since"`
	// A pod that is Leaving is assigned nothing. One that is Returning was forgotten by the bus, and starts nothing yet.
	Leaving   bool `json:"leaving,omitempty"`
	Returning bool `json:"returning,omitempty"`
	// Offers has the first partition of each reader that the pod can serve. Assigned is what it is to serve.
	// Holds is what it may be serving, and so no other may. All are sorted.
	Offers   []Unit `json:"offers,omitempty"`
	Assigned []Unit `json:"assigned,omitempty"`
	Holds    []Unit `json:"holds,omitempty"`
}

// Says reports whether two statements of a pod are the same, but for what it is assigned.
func (m *Member) Says(other *Member) bool {
	return m.Leaving == other.Leaving && m.Returning == other.Returning && slices.Equal(m.Holds, other.Holds) && slices.Equal(m.Offers, other.Offers)
}

func (m *Member) canServe(unit Unit) bool { return !m.Leaving && isOffered(m.Offers, unit) }

func isOffered(offers []Unit, unit Unit) bool {
	return unit == leadUnit || contains(offers, Unit{unit.Reader, unit.Partition.first()})
}

func contains(sorted []Unit, unit Unit) bool {
	_, found := slices.BinarySearchFunc(sorted, unit, compareUnits)
	return found
}

// Assign sets what each member is to serve. The members' loads differ by at most one unit, and so do their shares of
// each reader, as far as their offers allow. A unit stays where it is unless that needs it to move.
//
// On Kafka each pod calls Assign and Grant for itself, so later releases must come to the same result.
func Assign(members []Member) {
	before := map[Unit]int{}
	for i, m := range members {
		for _, unit := range m.Assigned {
			// After a pod's return two may have been assigned one unit.
			if other, taken := before[unit]; !taken || contains(m.Holds, unit) && (!m.Returning || !contains(members[other].Holds, unit)) {
				before[unit] = i
			}
		}
	}
	next := nextLeader(members, before)
	a := assignment{members: members, units: make([][]Unit, len(members)), shares: map[string][]int{}}
	// A leader that is stopping may still remove the state of readers that it does not list.
	if leader := slices.IndexFunc(members, func(m Member) bool { return contains(m.Holds, leadUnit) }); leader >= 0 {
		a.place(members[leader].Offers, before)
	} else if next >= 0 {
		a.place(members[next].Offers, before)
	}
	if next >= 0 {
		a.units[next] = append(a.units[next], leadUnit)
	}
	for i, units := range a.units {
		slices.SortFunc(units, compareUnits)
		members[i].Assigned = units
	}
}

// nextLeader returns the member that is to lead, or -1 if all are leaving.
func nextLeader(members []Member, before map[Unit]int) int {
	if i, known := before[leadUnit]; known && !members[i].Leaving {
		return i
	}
	newest := -1
	for i, m := range members {
		if !m.Leaving && (newest < 0 || m.Since > members[newest].Since) {
			newest = i
		}
	}
	return newest
}

// assignment has each member's units, the latest last, and for each reader how many of its partitions each member has.
type assignment struct {
	members []Member
	units   [][]Unit
	shares  map[string][]int
}

func (a *assignment) place(readers []Unit, before map[Unit]int) {
	var homeless []Unit
	for _, first := range readers {
		a.shares[first.Reader] = make([]int, len(a.members))
		for _, partition := range first.Partition.all() {
			unit := Unit{first.Reader, partition}
			if i, known := before[unit]; known && a.members[i].canServe(unit) {
				a.add(i, unit)
			} else {
				homeless = append(homeless, unit)
			}
		}
	}
	for _, unit := range homeless {
		if least, _ := a.extremes(unit); least >= 0 {
			a.add(least, unit)
		}
	}
	for _, first := range readers {
		for shares := a.shares[first.Reader]; first.Partition.Of > 1; {
			least, most := a.extremes(first)
			if least < 0 || shares[most]-shares[least] <= 1 {
				break
			}
			a.move(most, least, func(unit Unit) bool { return unit.Reader == first.Reader })
		}
	}
	for moved := true; moved; {
		moved = a.level()
	}
}

func (a *assignment) add(member int, unit Unit) {
	a.units[member] = append(a.units[member], unit)
	a.shares[unit.Reader][member]++
}

// move hands over the latest unit that fits, and reports whether there was one.
func (a *assignment) move(from, to int, fits func(Unit) bool) bool {
	for i, unit := range slices.Backward(a.units[from]) {
		if fits(unit) {
			a.units[from] = slices.Delete(a.units[from], i, i+1)
			a.shares[unit.Reader][from]--
			a.add(to, unit)
			return true
		}
	}
	return false
}

// extremes returns, of the members that can serve a unit, those with the least and the most of its reader, or -1.
// Their loads break a tie.
func (a *assignment) extremes(unit Unit) (least, most int) {
	shares := a.shares[unit.Reader]
	compare := func(i, j int) int { return cmp.Or(shares[i]-shares[j], len(a.units[i])-len(a.units[j])) }
	least, most = -1, -1
	for i := range a.members {
		if !a.members[i].canServe(unit) {
			continue
		}
		if least < 0 || compare(i, least) < 0 {
			least = i
		}
		if most < 0 || compare(i, most) > 0 {
			most = i
		}
	}
	return least, most
}

// level moves one unit from a busy member to an idle one, and reports whether it could.
func (a *assignment) level() bool {
	var byLoad []int
	for i, m := range a.members {
		if !m.Leaving {
			byLoad = append(byLoad, i)
		}
	}
	slices.SortStableFunc(byLoad, func(i, j int) int { return len(a.units[i]) - len(a.units[j]) })
	for _, from := range slices.Backward(byLoad) {
		for _, to := range byLoad {
			fits := func(unit Unit) bool {
				return a.shares[unit.Reader][to] < a.shares[unit.Reader][from] && a.members[to].canServe(unit)
			}
			if len(a.units[from])-len(a.units[to]) > 1 && a.move(from, to, fits) {
				return true
			}
		}
	}
	return false
}

// holdings has the partitions that are held of each reader.
type holdings map[string][]Partition

func holdingsOf(members []Member) holdings {
	held := holdings{}
	for _, m := range members {
		for _, unit := range m.Holds {
			held[unit.Reader] = append(held[unit.Reader], unit.Partition)
		}
	}
	return held
}

// overlap reports whether some of a unit's events are held. Partitions of different divisions have events in common.
func (h holdings) overlap(unit Unit) bool {
	return slices.ContainsFunc(h[unit.Reader], func(p Partition) bool { return p == unit.Partition || p.first() != unit.Partition.first() })
}

// Grant adds to what a member holds the units that it is assigned and that are free.
func Grant(members []Member, to int) {
	m, held := &members[to], holdingsOf(members)
	if m.Returning {
		return
	}
	free := slices.DeleteFunc(slices.Clone(m.Assigned), held.overlap)
	m.Holds = slices.SortedFunc(slices.Values(append(free, m.Holds...)), compareUnits)
}
