package superstreamcontroller

import (
	"errors"
	"fmt"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

var errDeclaring = permanentError{errors.New("partitions are being declared on the broker")}

// observation is what a plan follows from, besides the spec.
type observation struct {
	survey rabbitmq.Survey
	// collision is errConflict or errCannotGrow if one of the names is another SuperStream's.
	collision error
	// partitions is the stored status.partitions.
	partitions                  []string
	hasFinalizer, isClaimStored bool
	// notes are the stored ones. With wasComplete, any loss that they tell of has been repaired.
	notes       notes
	wasComplete bool
}

// plan is the next step for a stream, in the order of its writes.
type plan struct {
	claim, finalizer bool
	notes            []note
	// storeFirst has the status written before the broker is changed, since that removes the evidence of an adoption or a loss.
	storeFirst, declare bool
	// failure is why the stream is not ready. Without one, the broker has every partition.
	failure error
}

func planFor(want desired, seen observation) plan {
	isNew, isMismatched := len(seen.partitions) == 0, len(seen.survey.Mismatches) > 0
	switch {
	case seen.collision != nil:
		return plan{finalizer: want.deletesData && !errors.Is(seen.collision, errConflict), failure: seen.collision}
	case isNew && isMismatched:
		// To add to a stream of another shape would move its publishers' keys.
		return plan{finalizer: seen.hasFinalizer, failure: mismatch(seen.survey)}
	}
	p := plan{claim: true, finalizer: want.deletesData}
	switch {
	case seen.survey.IsComplete() && isMismatched:
		p.failure = mismatch(seen.survey)
	case seen.survey.IsComplete():
		p.notes = growthNote("grew", len(seen.partitions), len(want.layout.Keys))
	case isNew && !seen.isClaimStored:
		p.storeFirst, p.declare, p.failure = true, true, errDeclaring
		p.notes = growthNote("was adopted, and grows", seen.survey.Bound, len(want.layout.Keys))
	default:
		p.declare, p.failure, p.notes = true, errDeclaring, lossNote(seen)
		p.storeFirst = len(p.notes) > 0
	}
	return p
}

// lossNote tells of the partitions that were served and are gone, unless status tells of this loss already.
func lossNote(seen observation) []note {
	var lost []string
	for _, gap := range seen.survey.Gaps {
		if gap.LacksStream && gap.Index < len(seen.partitions) {
			lost = append(lost, fmt.Sprintf("%q", seen.partitions[gap.Index]))
		}
	}
	text := "data was lost: the messages and stored offsets of " + check.Join(lost) + " were deleted on the broker; what is declared again starts empty"
	if len(lost) == 0 || !seen.wasComplete && seen.notes.has(text) {
		return nil
	}
	return []note{{event: "DataLost", text: text}}
}

func mismatch(survey rabbitmq.Survey) error {
	return permanentError{fmt.Errorf("the broker's partitions differ from the spec's: %s. Change the spec to match, or remove those bindings",
		check.Join(survey.Mismatches))}
}

func growthNote(how string, had, wanted int) []note {
	if had == 0 || had >= wanted {
		return nil
	}
	return []note{{event: "PartitionsAdded", text: fmt.Sprintf("%s from %d to %d partitions: most keys move to another partition, "+
		"so order by key does not hold across this change", how, had, wanted)}}
}

// desired is what a SuperStream asks for.
type desired struct {
	findings    *check.Findings
	layout      rabbitmq.Layout
	retention   rabbitmq.Retention
	deletesData bool
}

func desiredFor(stream *superStream) desired {
	d := desired{findings: &check.Findings{}, layout: rabbitmq.Layout{Vhost: rabbitmq.VhostOrDefault(stream.Spec.Vhost), Name: stream.Name}}
	d.layout.Keys = streamspec.Check(d.findings, stream)
	if d.findings.Err() == nil {
		checkOnlyGrows(d.findings.At("spec"), stream.Status.Partitions, d.layout.Partitions())
	}
	options := streamspec.OptionsOf(d.findings, stream)
	d.retention, d.deletesData = rabbitmq.Retention{MaxAge: options.MaxAge, MaxBytes: options.MaxBytes}, options.DeletesData
	return d
}

func checkOnlyGrows(spec check.At, had, wanted []string) {
	if len(wanted) < len(had) {
		spec.Field("partitions").Invalid("is %d, but the stream has %d; it may only grow", len(wanted), len(had))
		return
	}
	for i, name := range had {
		if wanted[i] != name {
			spec.Field("routingKeys").Index(i).Invalid("would replace partition %q; keys can only be appended", name)
			return
		}
	}
}
