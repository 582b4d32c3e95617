package operand

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// Markers reads the revisions of a series, and records what became of them.
type Markers struct {
	Cluster *cluster.Cluster
	History revision.History
	Events  revision.Events
}

// Open reads a revision's copies.
func (m Markers) Open(ctx context.Context, r *revision.Revision) (revision.Snapshot, error) {
	snapshot, err := m.History.Series.Open(ctx, m.Cluster.Revisions(), r)
	if _, lost := errors.AsType[*revision.LostCopyError](err); lost {
		// The cache may not have the copy yet.
		return m.History.Series.Open(ctx, revision.Live{Client: m.Cluster.Kube.CoreV1()}, r)
	}
	return snapshot, err
}

// Record acts on a verdict. after asks for another look.
func (m Markers) Record(ctx context.Context, v Verdict, after func(time.Duration)) error {
	switch {
	case v.failure != "":
		return m.Fail(ctx, v.target, v.failure)
	case v.wait > 0:
		after(v.wait)
	case v.ready:
		return m.MarkCurrent(ctx, v.target)
	}
	return nil
}

// MarkCurrent records that a revision's pods are ready.
func (m Markers) MarkCurrent(ctx context.Context, r *revision.Revision) error {
	if err := m.write(ctx, m.History.MarkCurrent(r)); err != nil {
		return err
	}
	m.Events.Eventf("RevisionRolledOut", "Revision %d is current", r.Number)
	return nil
}

// Fail records why a revision cannot serve. For the current one, which has no stand-in, that is an error for status to show.
func (m Markers) Fail(ctx context.Context, r *revision.Revision, why string) error {
	if r == m.History.Current() {
		return sweep.Reported(fmt.Errorf("revision %d cannot be run again: %s", r.Number, why))
	}
	if err := m.write(ctx, m.History.MarkFailed(r, why)); err != nil {
		return err
	}
	m.Events.Warningf("RevisionRolloutFailed", "Revision %d cannot serve: %s", r.Number, why)
	return nil
}

// ClearFailure undoes Fail.
func (m Markers) ClearFailure(ctx context.Context, r *revision.Revision) error {
	return m.write(ctx, m.History.MarkSound(r))
}

// SetLeftovers records whether a revision's pods may have left something on a broker.
func (m Markers) SetLeftovers(ctx context.Context, r *revision.Revision, has bool) error {
	return m.write(ctx, m.History.MarkLeftovers(r, has))
}

func (m Markers) write(ctx context.Context, marker *corev1.ConfigMap) error {
	written, err := m.Cluster.Kube.CoreV1().ConfigMaps(marker.Namespace).Update(ctx, marker, metav1.UpdateOptions{})
	if err != nil {
		return fmt.Errorf("update %s: %w", marker.Name, err)
	}
	m.Cluster.Markers().Wrote(written)
	return nil
}
