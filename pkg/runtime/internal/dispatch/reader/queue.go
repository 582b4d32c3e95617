package reader

import (
	"container/heap"
	"time"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
)

// queue holds the lanes that are ready, and picks the one to attempt next.
type queue struct {
	pacer Pacer
	// due lanes need no attempt, since their first task has ended or failed.
	due []*lane
	// fresh lanes have not failed, and are in the order in which they became ready.
	fresh   []*lane
	retries retryHeap
	// probed alternates the probes of a target that is down.
	probed bool
}

func (q *queue) waiting() int  { return len(q.due) + len(q.fresh) + len(q.retries) }
func (q *queue) isEmpty() bool { return q.waiting() == 0 }

func (q *queue) push(l *lane) {
	switch first := l.tasks[0]; {
	case first.ended || first.State == tapapi.Failed:
		q.due = append(q.due, l)
	case first.failures > 0:
		heap.Push(&q.retries, retry{l, first.failures, first.turn})
	default:
		q.fresh = append(q.fresh, l)
	}
}

// reclassify sorts the lanes anew, after some of their tasks were skipped.
func (q *queue) reclassify() {
	lanes := q.fresh
	for _, waiting := range q.retries {
		lanes = append(lanes, waiting.lane)
	}
	q.fresh, q.retries = nil, nil
	for _, l := range lanes {
		q.push(l)
	}
}

// popDue returns a lane that needs no attempt, or nil.
func (q *queue) popDue() (l *lane) {
	if len(q.due) > 0 {
		l, q.due[0], q.due = q.due[0], nil, q.due[1:]
	}
	return l
}

// pop returns a lane, or else how long the pacer holds back those that there are.
func (q *queue) pop(now time.Time) (l *lane, wait time.Duration) {
	isDown := q.pacer.IsDown()
	if len(q.retries) > 0 || isDown && len(q.fresh) > 0 {
		wait = q.pacer.Take(now)
		if wait == 0 {
			return q.popPaced(isDown), 0
		}
	}
	if isDown || len(q.fresh) == 0 {
		return nil, wait
	}
	l, q.fresh[0], q.fresh = q.fresh[0], nil, q.fresh[1:]
	return l, 0
}

// popPaced returns the lane to spend a permit on. While the target is down it alternates between a retry and the newest
// event, since a run of bad events looks like a dead target.
func (q *queue) popPaced(isDown bool) (l *lane) {
	q.probed = !q.probed
	if last := len(q.fresh) - 1; isDown && last >= 0 && (q.probed || len(q.retries) == 0) {
		l, q.fresh[last], q.fresh = q.fresh[last], nil, q.fresh[:last]
		return l
	}
	return heap.Pop(&q.retries).(retry).lane
}

type retry struct {
	lane           *lane
	failures, turn int
}

// retryHeap puts first the lane that has failed least, so that bad events do not crowd out one that was merely unlucky.
type retryHeap []retry

func (h retryHeap) Len() int      { return len(h) }
func (h retryHeap) Swap(i, j int) { h[i], h[j] = h[j], h[i] }
func (h retryHeap) Less(i, j int) bool {
	return h[i].failures < h[j].failures || h[i].failures == h[j].failures && h[i].turn < h[j].turn
}

func (h *retryHeap) Push(x any) { *h = append(*h, x.(retry)) }

func (h *retryHeap) Pop() any {
	last := len(*h) - 1
	popped := (*h)[last]
	(*h)[last], *h = retry{}, (*h)[:last]
	return popped
}
