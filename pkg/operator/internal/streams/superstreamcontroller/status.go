package superstreamcontroller

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/status"
)

const (

	// conditionClaimed holds the claim under someone else's CRD, which keeps conditions but not status.claim.
	conditionClaimed = "Claimed"
)

var errRemoved = errors.New("the operator's managementState is Removed, so the broker is not checked; what it holds is left as it is")

func claimedCondition(stream *superStream) rabbitmqv1alpha1.Condition {
	for _, c := range stream.Status.Conditions {
		if c.Type == conditionClaimed {
			return c
		}
	}
	return rabbitmqv1alpha1.Condition{Type: conditionClaimed, Status: corev1.ConditionTrue, Reason: reasons.Served, LastTransitionTime: metav1.Now()}
}

// storedClaim returns the claim in status, which a tenant cannot write.
func storedClaim(stream *superStream) string {
	return cmp.Or(stream.Status.Claim, claimedCondition(stream).Message)
}

func (r *run) storeClaim(ctx context.Context, status *rabbitmqv1alpha1.SuperStreamStatus) {
	status.Claim = r.claimOf(r.stream)
	if status.Claim != "" && r.cluster.IsForeignCRD(ctx, kinds.SuperStream.CRD()) {
		claimed := claimedCondition(r.stream)
		claimed.Message, status.Claim = status.Claim, ""
		status.Conditions = append(status.Conditions, claimed)
	}
}

// report stores the status if it has changed. A new failure, and each new note, also becomes a Warning event.
func (r *run) report(ctx context.Context, failure error) error {
	reason, cause := reasons.SuccessfulCreateOrUpdate, ""
	if failure != nil {
		reason, cause = reasons.FailedCreateOrUpdate, strings.ReplaceAll(failure.Error(), "\n", "; ")
	}
	if errors.Is(failure, errRemoved) {
		reason = reasons.Removed
	}
	lines := slices.DeleteFunc([]string{cause, r.findings.Warning()}, func(line string) bool { return line == "" })
	next := r.stream.DeepCopy()
	next.Status.Partitions = r.partitions
	next.Status.SetReady(next.Generation, failure == nil, reason, strings.Join(append(lines, r.notes.lines()...), "\n"))
	r.storeClaim(ctx, &next.Status)
	r.storeAddress(ctx, &next.Status, failure)
	if equality.Semantic.DeepEqual(next.Status, r.stream.Status) {
		return nil
	}

	var update status.Update
	isProgress := errors.Is(failure, errDeclaring) || errors.Is(failure, errDeleting)
	if reason == reasons.FailedCreateOrUpdate && !isProgress && !strings.HasPrefix(r.stream.Status.Ready().Message, cause) {
		update.Warn(reasons.FailedCreateOrUpdate, cause)
	}
	for _, n := range r.notes {
		if n.event != "" {
			update.Warn(n.event, n.text)
		}
	}
	written, err := r.streams.UpdateStatus(ctx, next, update)
	if err != nil {
		return err
	}
	for i := range r.notes {
		r.notes[i].event = ""
	}
	r.stream = written
	return nil
}
