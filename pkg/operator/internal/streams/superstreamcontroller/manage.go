package superstreamcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

var errDeclaring = verdict{errors.New("partitions are being declared on the broker")}

// manage returns why the stream is not ready.
func (r *run) manage(ctx context.Context) error {
	// A stream that has been ours can be asked to go even while its broker is away.
	if !r.deletesData || len(r.partitions) > 0 && !isConflict(r.stream) {
		if err := r.setFinalizer(ctx, r.deletesData); err != nil {
			return err
		}
	}
	if err := r.findings.Err(); err != nil {
		return verdict{err}
	}
	broker, err := r.find(ctx, r.stream)
	if err != nil {
		return err
	}
	survey, err := broker.Survey(ctx, r.layout)
	if err != nil {
		return err
	}
	r.memories.update(r.stream, func(m *memory) { m.admittedBy = broker })
	if err := r.claim(ctx, broker, survey); err != nil {
		return err
	}
	if err := r.setFinalizer(ctx, r.deletesData); err != nil {
		return err
	}
	if !survey.IsComplete() {
		if survey, err = r.declare(ctx, broker, survey); err != nil {
			return err
		}
	}
	switch {
	case !survey.IsComplete():
		sweep.After(ctx, stepInterval)
		return errDeclaring
	case len(survey.Misfits) > 0:
		return misfit(survey)
	}
	r.noteGrowth("grew", len(r.partitions))
	r.partitions = r.layout.Partitions()
	return r.manageRetention(ctx, broker)
}

// claim returns why the names on the broker are not this stream's to change.
func (r *run) claim(ctx context.Context, broker *rabbitmq.Broker, survey rabbitmq.Survey) error {
	claim := claimOn(broker, r.layout.Vhost)
	err := r.checkClaim(ctx, claim, r.layout)
	if err == nil && len(r.partitions) == 0 && len(survey.Misfits) > 0 {
		// To add to a stream of another shape would move its publishers' keys.
		return misfit(survey)
	} else if err == nil {
		err = r.takeClaim(ctx, claim)
	}
	if errors.Is(err, errConflict) {
		return cmp.Or(r.setFinalizer(ctx, false), err)
	}
	return err
}

func misfit(survey rabbitmq.Survey) error {
	return verdict{fmt.Errorf("the broker's partitions differ from the spec's: %s. Change the spec to match, or remove those bindings",
		check.Join(survey.Misfits))}
}

// declare returns how the broker differs afterwards.
func (r *run) declare(ctx context.Context, broker *rabbitmq.Broker, survey rabbitmq.Survey) (rabbitmq.Survey, error) {
	if len(r.partitions) == 0 && storedClaim(r.stream) != r.claimOf(r.stream) {
		// Only before our first change can the partitions that were found be told from those that we add.
		r.noteGrowth("was adopted, and grows", survey.Bound)
		if err := r.report(ctx, errDeclaring); err != nil {
			return survey, err
		}
	}
	var lost []string
	for _, gap := range survey.Gaps {
		if gap.LacksStream && gap.Index < len(r.partitions) {
			lost = append(lost, fmt.Sprintf("%q", r.partitions[gap.Index]))
		}
	}
	if len(lost) > 0 {
		// The repair removes the evidence, so the loss is stored first.
		text := "data was lost: the messages and stored offsets of " + check.Join(lost) + " were deleted on the broker; what is declared again starts empty"
		if r.wasReady() || !r.notes.has(text) {
			r.note("DataLost", text)
			if err := r.report(ctx, errDeclaring); err != nil {
				return survey, err
			}
		}
	}
	if err := broker.Declare(ctx, r.layout, survey); err != nil || survey.HasMore {
		return survey, err
	}
	return broker.Survey(ctx, r.layout)
}

func (r *run) noteGrowth(how string, had int) {
	if had > 0 && had < len(r.layout.Keys) {
		r.note("PartitionsAdded", fmt.Sprintf("%s from %d to %d partitions: most keys move to another partition, "+
			"so order by key does not hold across this change", how, had, len(r.layout.Keys)))
	}
}

// manageRetention looks for a policy to remove only once, since the broker logs each request that a user may not make.
func (r *run) manageRetention(ctx context.Context, broker *rabbitmq.Broker) error {
	wantsNone := r.retention == rabbitmq.Retention{}
	if wantsNone && r.memories.of(r.stream).hasNoPolicy {
		return nil
	}
	err := broker.SetRetention(ctx, r.layout, r.retention)
	r.memories.update(r.stream, func(m *memory) { m.hasNoPolicy = wantsNone && err == nil })
	return err
}
