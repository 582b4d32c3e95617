package superstreamcontroller

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// steps words a plan in the order of its writes.
func (p plan) steps() string {
	var steps []string
	add := func(step string, isPlanned bool) {
		if isPlanned {
			steps = append(steps, step)
		}
	}
	add("claim", p.claim)
	add("finalizer", p.finalizer)
	for _, n := range p.notes {
		add(n.event+" "+n.text, true)
	}
	add("store", p.storeFirst)
	add("declare", p.declare)
	add("ready", p.failure == nil)
	add(fmt.Sprint(p.failure), p.failure != nil && !p.declare)
	return strings.Join(steps, " > ")
}

func TestThePlanOfAStream(t *testing.T) {
	type survey = rabbitmq.Survey
	all, extra := []string{"s-0", "s-1", "s-2"}, []string{"an extra partition"}
	last, lastUnbound := []rabbitmq.Gap{{Index: 2, LacksStream: true}}, []rabbitmq.Gap{{Index: 2}}
	lossOf := func(index int) notes {
		return lossNote(observation{survey: survey{Gaps: []rabbitmq.Gap{{Index: index, LacksStream: true}}}, partitions: all})
	}
	for name, c := range map[string]struct {
		seen observation
		want string
	}{
		"one that is in place is ready": {observation{partitions: all}, "claim > finalizer > ready"},
		"a new one stores its claim before it is declared": {
			observation{survey: survey{LacksExchange: true}}, "claim > finalizer > store > declare",
		},
		"an adoption that grows it is noted first": {
			observation{survey: survey{Bound: 2, Gaps: last}}, "claim > finalizer > PartitionsAdded was adopted, and grows from 2 to 3 .* > store > declare",
		},
		"what we declared ourselves is no adoption": {
			observation{survey: survey{Bound: 2, Gaps: last}, isClaimStored: true}, "claim > finalizer > declare",
		},
		"a partition to add is no loss": {observation{survey: survey{Gaps: last}, partitions: all[:2]}, "claim > finalizer > declare"},
		"growth is noted once it is done": {
			observation{partitions: all[:2]}, "claim > finalizer > PartitionsAdded grew from 2 to 3 .* > ready",
		},
		"a loss is stored before its repair": {
			observation{survey: survey{Gaps: last}, partitions: all}, `claim > finalizer > DataLost .* of "s-2" were .* > store > declare`,
		},
		"a loss is noted once": {
			observation{survey: survey{Gaps: last}, partitions: all, notes: lossOf(2)}, "claim > finalizer > declare",
		},
		"the same loss after a repair is noted again": {
			observation{survey: survey{Gaps: last}, partitions: all, notes: lossOf(2), wasComplete: true}, "claim > finalizer > DataLost .* > store > declare",
		},
		"a further loss is noted too": {
			observation{survey: survey{Gaps: last}, partitions: all, notes: lossOf(1)}, "claim > finalizer > DataLost .* > store > declare",
		},
		"a missing binding is no loss": {observation{survey: survey{Gaps: lastUnbound}, partitions: all}, "claim > finalizer > declare"},
		"a new one leaves a stream of another shape alone": {
			observation{survey: survey{Gaps: last, Mismatches: extra}}, "the broker's partitions differ[^>]*",
		},
		"a served one is repaired despite an extra partition": {
			observation{survey: survey{Gaps: lastUnbound, Mismatches: extra}, partitions: all}, "claim > finalizer > declare",
		},
		"and then names that": {observation{survey: survey{Mismatches: extra}, partitions: all}, "claim > finalizer > .*an extra partition[^>]*"},
		"a conflict changes nothing and releases the finalizer": {
			observation{survey: survey{Gaps: last}, collision: errConflict, partitions: all, hasFinalizer: true}, "conflict",
		},
		"one that cannot grow still deletes its own": {
			observation{survey: survey{Gaps: last}, collision: errCannotGrow, partitions: all[:2]}, "finalizer > the stream cannot grow",
		},
	} {
		want := desired{layout: rabbitmq.Layout{Name: "s", Keys: []string{"0", "1", "2"}}, deletesData: true}
		assert.Regexp(t, "^"+c.want+"$", planFor(want, c.seen).steps(), name)
		want.deletesData = false
		assert.False(t, planFor(want, c.seen).finalizer, name)
	}
}
