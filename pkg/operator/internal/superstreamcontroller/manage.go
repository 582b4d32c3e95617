package superstreamcontroller

import (
	"context"
	"errors"
	"fmt"

	"github.com/millrace-dev/millrace/pkg/internal/check"
	"github.com/millrace-dev/millrace/pkg/operator/internal/rabbitmq"
	"github.com/millrace-dev/millrace/pkg/operator/internal/sweep"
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
	if err := r.checkClaim(ctx, broker); err != nil {
		return err
	}
	if len(r.partitions) == 0 && len(survey.Misfits) > 0 {
		// To add to a stream of another shape would move its publishers' keys.
		return misfit(survey)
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
	r.notePartitions()
	return r.manageRetention(ctx, broker)
}

func misfit(survey rabbitmq.Survey) error {
	return verdict{fmt.Errorf("the broker's partitions differ from the spec's: %s. Change the spec to match, or remove those bindings",
		check.Join(survey.Misfits))}
}

// declare returns how the broker differs afterwards.
func (r *run) declare(ctx context.Context, broker *rabbitmq.Broker, survey rabbitmq.Survey) (rabbitmq.Survey, error) {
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

// notePartitions is called once the broker has been seen to list exactly ours.
func (r *run) notePartitions() {
	had := len(r.partitions)
	if r.partitions = r.layout.Partitions(); had > 0 && had < len(r.partitions) {
		r.note("PartitionsAdded", fmt.Sprintf("grew from %d to %d partitions: most keys move to another partition, "+
			"so order by key does not hold across this change", had, len(r.partitions)))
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
