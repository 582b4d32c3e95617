package cluster

import (
	"context"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
)

// Revisions returns a reader over the caches Markers, ConfigMaps and Secrets.
func (c *Cluster) Revisions() revision.Reader { return cachedRevisions{c} }

// DispatcherHistory reads the dispatchers' revisions from the cache Markers.
func (c *Cluster) DispatcherHistory(ctx context.Context) revision.History {
	return c.History(ctx, dispatcherinputs.Series(c.Namespace))
}

// HasLostLatest reports whether the dispatchers' newest marker has been deleted and not yet replaced.
func (c *Cluster) HasLostLatest(history revision.History) bool {
	_, status, _, err := c.Operator.GetOperatorState()
	return err == nil && status.LatestAvailableRevision > history.LatestNumber()
}

// History reads a series from the cache Markers.
func (c *Cluster) History(ctx context.Context, series revision.Series) revision.History {
	return series.HistoryOf(c.Markers().List(ctx, BySeries, series.Namespace+"/"+series.ID))
}

type cachedRevisions struct{ cluster *Cluster }

func (r cachedRevisions) ConfigMap(ctx context.Context, namespace, name string) (*corev1.ConfigMap, error) {
	return r.cluster.ConfigMaps().Read(ctx, namespace, name)
}

func (r cachedRevisions) Secret(ctx context.Context, namespace, name string) (*corev1.Secret, error) {
	return r.cluster.Secrets().Read(ctx, namespace, name)
}

func (r cachedRevisions) History(ctx context.Context, series revision.Series) (revision.History, error) {
	return r.cluster.History(ctx, series), nil
}
