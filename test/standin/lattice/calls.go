package lattice

import (
	"slices"
	"time"
)

// Operation is the name of a call in the API.
type Operation string

// The operations that are served.
const (
	CreateTargetGroup   Operation = "CreateTargetGroup"
	GetTargetGroup      Operation = "GetTargetGroup"
	ListTargetGroups    Operation = "ListTargetGroups"
	UpdateTargetGroup   Operation = "UpdateTargetGroup"
	DeleteTargetGroup   Operation = "DeleteTargetGroup"
	RegisterTargets     Operation = "RegisterTargets"
	DeregisterTargets   Operation = "DeregisterTargets"
	ListTargets         Operation = "ListTargets"
	ListTagsForResource Operation = "ListTagsForResource"
	TagResource         Operation = "TagResource"
	UntagResource       Operation = "UntagResource"
)

// Writes says whether the operation can change anything.
func (o Operation) Writes() bool {
	return !slices.Contains([]Operation{GetTargetGroup, ListTargetGroups, ListTargets, ListTagsForResource}, o)
}

// Call is one HTTP request, so each retry is another.
type Call struct {
	Operation Operation
	At        time.Time
	AccessKey string
	// Group and Name are the ID and name of the group concerned, as far as they are known.
	Group, Name string
	// Targets are the address:port pairs in the request.
	Targets []string
	// Status is that of the answer, even a lost one. It is 0 before the call takes effect.
	Status int
}

// Log is a list of calls in the order in which they were answered.
type Log []Call

// Where returns the calls that pass a test.
func (l Log) Where(keep func(Call) bool) Log {
	return slices.DeleteFunc(slices.Clone(l), func(call Call) bool { return !keep(call) })
}

// Of returns the calls of some operations.
func (l Log) Of(operations ...Operation) Log {
	return l.Where(func(call Call) bool { return slices.Contains(operations, call.Operation) })
}

// Writes returns the calls that tried to change something.
func (l Log) Writes() Log {
	return l.Where(func(call Call) bool { return call.Operation.Writes() })
}

// Counts returns the number of calls of each operation that has any.
func (l Log) Counts() map[Operation]int {
	counts := map[Operation]int{}
	for _, call := range l {
		counts[call.Operation]++
	}
	return counts
}

// Calls returns the calls since ResetCalls, refused ones included.
func (s *Server) Calls() Log {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.calls)
}

// ResetCalls empties the log.
func (s *Server) ResetCalls() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls = nil
}
