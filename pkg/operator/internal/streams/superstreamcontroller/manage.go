package superstreamcontroller

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// manage brings the broker to the spec, and returns why the stream is not ready.
func (r *run) manage(ctx context.Context) error {
	// A stream that has been served gets its finalizer even while its broker is down.
	if !r.deletesData || len(r.partitions) > 0 && rabbitmq.Addressable(r.stream).Reason != reasons.Conflict {
		if err := r.setFinalizer(ctx, r.deletesData); err != nil {
			return err
		}
	}
	if err := r.findings.Err(); err != nil {
		return permanentError{err}
	}
	broker, err := r.find(ctx, r.stream)
	if err != nil {
		return err
	}
	seen, err := r.observe(ctx, broker)
	if err != nil {
		return err
	}
	return r.apply(ctx, broker, seen)
}

// observe reads the broker, and the other SuperStreams that want its names.
func (r *run) observe(ctx context.Context, broker *rabbitmq.Broker) (observation, error) {
	survey, err := broker.Survey(ctx, r.layout)
	if err != nil {
		return observation{}, err
	}
	r.admittedBy = broker
	claim := claimOn(broker, r.layout.Vhost)
	err = r.checkClaim(ctx, claim, r.layout)
	if err != nil && !errors.Is(err, errConflict) && !errors.Is(err, errCannotGrow) {
		return observation{}, err
	}
	return observation{
		survey: survey, collision: err, partitions: r.partitions, notes: r.notes,
		wasComplete:  r.wasComplete || r.stream.Status.Ready().Status == corev1.ConditionTrue,
		hasFinalizer: slices.Contains(r.stream.Finalizers, finalizer), isClaimStored: takeover.StoredClaim(r.stream) == claim,
	}, nil
}

// apply carries out the plan. It plans again after a write that changes what was observed.
func (r *run) apply(ctx context.Context, broker *rabbitmq.Broker, seen observation) error {
	p := planFor(r.desired, seen)
	if p.claim {
		seen.collision = r.takeClaim(ctx, claimOn(broker, r.layout.Vhost))
		p = planFor(r.desired, seen)
	}
	if err := r.setFinalizer(ctx, p.finalizer); err != nil {
		return err
	}
	if p.declare {
		var err error
		seen.survey, err = r.declare(ctx, broker, p, seen.survey)
		if err != nil {
			return err
		}
		p = planFor(r.desired, seen)
	}
	if p.declare {
		sweep.After(ctx, stepInterval)
		return p.failure
	}
	r.wasComplete = true
	if p.failure != nil {
		return p.failure
	}
	r.notes, r.partitions = r.notes.with(p.notes), r.layout.Partitions()
	return r.manageRetention(ctx, broker)
}

// declare makes what is missing on the broker, and returns how that differs afterwards.
func (r *run) declare(ctx context.Context, broker *rabbitmq.Broker, p plan, survey rabbitmq.Survey) (rabbitmq.Survey, error) {
	if p.storeFirst {
		r.notes = r.notes.with(p.notes)
		if err := r.report(ctx, p.failure); err != nil {
			return survey, err
		}
		r.wasComplete = false
	}
	if err := broker.Declare(ctx, r.layout, survey); err != nil || survey.HasMore {
		return survey, err
	}
	return broker.Survey(ctx, r.layout)
}

// manageRetention sets or removes the policy. It looks for one to remove only once,
// since the broker logs each request that a user may not make.
func (r *run) manageRetention(ctx context.Context, broker *rabbitmq.Broker) error {
	wantsNone := r.retention == rabbitmq.Retention{}
	if wantsNone && r.hasNoPolicy {
		return nil
	}
	err := broker.SetRetention(ctx, r.layout, r.retention)
	r.hasNoPolicy = wantsNone && err == nil
	return err
}
