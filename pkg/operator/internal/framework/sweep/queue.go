package sweep

import "slices"

// fairQueue hands out places to the namespaces in turn, and within one in order of arrival.
type fairQueue struct {
	places, placesPerNamespace int

	turns   []string // the namespaces that have objects waiting, the next first
	waiting map[string][]*object
	busy    map[string]int
	taken   int
}

func newFairQueue(places, placesPerNamespace int) fairQueue {
	return fairQueue{
		places:             places,
		placesPerNamespace: placesPerNamespace,
		waiting:            map[string][]*object{},
		busy:               map[string]int{},
	}
}

func (q *fairQueue) add(o *object) {
	namespace := o.key.Namespace
	if len(q.waiting[namespace]) == 0 {
		q.turns = append(q.turns, namespace)
	}
	q.waiting[namespace] = append(q.waiting[namespace], o)
}

// remove takes out an object that is waiting.
func (q *fairQueue) remove(o *object) {
	namespace := o.key.Namespace
	q.waiting[namespace] = slices.DeleteFunc(q.waiting[namespace], func(other *object) bool { return other == o })
	if len(q.waiting[namespace]) == 0 {
		delete(q.waiting, namespace)
		q.turns = slices.DeleteFunc(q.turns, func(other string) bool { return other == namespace })
	}
}

// start gives the next object a worker. It returns nil when none can have one.
func (q *fairQueue) start() *object {
	turn := slices.IndexFunc(q.turns, func(namespace string) bool { return q.busy[namespace] < q.placesPerNamespace })
	if turn < 0 || q.taken == q.places {
		return nil
	}
	namespace := q.turns[turn]
	q.turns = slices.Delete(q.turns, turn, turn+1)

	o, rest := q.waiting[namespace][0], q.waiting[namespace][1:]
	if len(rest) == 0 {
		delete(q.waiting, namespace)
	} else {
		q.waiting[namespace] = rest
		q.turns = append(q.turns, namespace)
	}
	q.busy[namespace]++
	q.taken++
	return o
}

// finish frees an object's worker.
func (q *fairQueue) finish(o *object) {
	q.taken--
	q.busy[o.key.Namespace]--
	if q.busy[o.key.Namespace] == 0 {
		delete(q.busy, o.key.Namespace)
	}
}

func (q *fairQueue) idle() bool { return q.taken == 0 && len(q.turns) == 0 }

// hasBacklog reports whether more objects of a namespace are waiting than it has places.
func (q *fairQueue) hasBacklog(namespace string) bool {
	return len(q.waiting[namespace]) > q.placesPerNamespace
}
