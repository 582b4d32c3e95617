package reader

import (
	"context"
	"sync"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/limits"
)

// Verdict is how an attempt has ended.
type Verdict int

// The verdicts.
const (
	// Done is an event that was delivered, filtered out or dead-lettered.
	Done Verdict = iota
	// Rejected is an answer about the event, which is failed.
	Rejected
	// Refused is an answer about the target, and Unanswered the lack of any. Both are waited out.
	Refused
	Unanswered
	// Interrupted is an attempt that was cut short, and says nothing.
	Interrupted
)

// Result is what came of an attempt.
type Result struct {
	Verdict Verdict
	// Answer is shown to users, and holds no credential and no payload.
	Answer string
	// Retries counts the further attempts that this one included.
	Retries int
	// MaxPause, if set, bounds the pause before the next attempt.
	MaxPause time.Duration
}

// Work is what is to be done about an event.
type Work interface {
	// Attempt is never called twice at once.
	Attempt(context.Context) Result
	// Encode returns what Config.Decode takes, also in a later release. It may be called during an attempt.
	Encode() []byte
}

// Task is one piece of work that a record has given rise to.
type Task struct {
	// ID is the event's.
	ID string
	// Key is empty for a task that waits for no other.
	Key string
	// Variant tells it from the record's other tasks, and is the same each time that the record is read.
	Variant string
	Work    Work
	// Failure, if set, makes it failed without an attempt.
	Failure string
}

// task is a Task until it has ended. The Reader's lock guards it, but for item.
type task struct {
	summary

	// name is empty until it is first needed, and is then made from record and variant.
	name, variant string
	// work and slot are nil once the task has been set aside. lane is nil while it is failed.
	work Work
	slot *slot
	lane *lane

	// place numbers the tasks of a term as they are read, and turn as they begin.
	place, turn int
	// began is the start of its first attempt, and failures counts the attempts since it was read or retried.
	began    time.Time
	failures int
	// maxPause is that of its last Result.
	maxPause time.Duration
	// wasAnswered means that its last failure was Refused.
	wasAnswered bool
	ended       bool
	// size is what it takes in the store.
	size int

	// writing is held for each use of item, which is nil until the bus has been asked to store it.
	writing sync.Mutex
	item    *bus.Item
}

// slot is a record in the window.
type slot struct {
	record *bus.Record
	kept   bus.Kept
	claim  limits.Claim
	// unfinished counts the tasks that have neither ended nor been set aside.
	unfinished int
	tasks      []*task
	// one saves the usual slot an allocation for tasks.
	one [1]*task
	// users counts the window and the attempts under way, which hold the memory of the claim.
	users int
}

// lane is the unfinished tasks of one key, in order.
type lane struct {
	key   string
	tasks []*task
	// unsaved are those of them that are in the window.
	unsaved []*task
	// first saves a lane of one task the allocations for both.
	first [2]*task

	// cancel is set during an attempt, and pause between two. With neither, the lane is in the queue.
	cancel context.CancelFunc
	pause  *time.Timer
	// stuck has its tasks set aside as they come, and saving is set while that is being done.
	stuck, saving bool
}

// newTask returns the task for a record, from which it takes time, partition and offset.
func newTask(given *Task, record *bus.Record, epoch string) *task {
	t := &task{variant: given.Variant, work: given.Work, summary: summary{
		ID: given.ID, Key: storable(given.Key), State: tapapi.Held, Time: record.Stored, Partition: record.Partition, Offset: record.Offset, Index: record.Index, Epoch: epoch,
	}}
	if given.Failure != "" {
		t.State, t.Answer, t.Attempts = tapapi.Failed, given.Failure, 1
	}
	return t
}
