package takeover

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Adapter is the Deployments in which Knative sends for the sources that one of our workloads is to serve.
//
// Our record is made with Knative as its holder. Once our pod stands by, the record gets the present moment, and
// Knative's Deployments are scaled to zero. When their pods have gone, the record is let go, and our pod sends all
// that came after that moment.
type Adapter struct {
	cluster     *cluster.Cluster
	records     func() *watch.Cache[*corev1.Secret]
	cache       *watch.Cache[*appsv1.Deployment]
	deployments []*appsv1.Deployment
	// isShared means that it is part of Knative's installation, and so is not ours to delete.
	isShared bool
}

// PingAdapter returns Knative's adapter for all PingSources.
func PingAdapter(ctx context.Context, c *cluster.Cluster, caches cluster.SourceCaches) Adapter {
	a := Adapter{cluster: c, records: caches.Secrets, cache: caches.KnativePings(), isShared: true}
	if d, exists := a.cache.Get(ctx, names.KnativeNamespace, cluster.KnativePingAdapter); exists {
		a.deployments = append(a.deployments, d)
	}
	return a
}

// APIServerAdapter returns Knative's adapter for an ApiServerSource.
func APIServerAdapter(ctx context.Context, c *cluster.Cluster, caches cluster.SourceCaches, source metav1.Object) Adapter {
	a := Adapter{cluster: c, records: caches.Secrets, cache: caches.KnativeAPIServers()}
	a.deployments = a.cache.List(ctx, cluster.ByController, source.GetNamespace()+"/"+string(source.GetUID()))
	return a
}

func isScaledUp(d *appsv1.Deployment) bool { return ptr.Deref(d.Spec.Replicas, 1) > 0 }

// IsRunning reports whether it has yet to be told to stop.
func (a Adapter) IsRunning() bool { return slices.ContainsFunc(a.deployments, isScaledUp) }

// IsSending reports whether it runs and has a pod that works.
func (a Adapter) IsSending() bool {
	return slices.ContainsFunc(a.deployments, func(d *appsv1.Deployment) bool { return isScaledUp(d) && d.Status.ReadyReplicas > 0 })
}

// Replace takes the next step. Call it while our pod is ready. untilQuiet says how long to put off stopping the adapter.
func (a Adapter) Replace(ctx context.Context, record *corev1.Secret, untilQuiet func() time.Duration) error {
	isHeld := record.Annotations[sourcepod.HolderAnnotation] == sourcepod.KnativeHolder
	switch {
	case a.IsRunning():
		if wait := untilQuiet(); wait > 0 {
			sweep.After(ctx, wait)
			return nil
		}
		return a.stop(ctx, record, isHeld)
	case !a.isShared && len(a.deployments) > 0:
		return Retire(ctx, a.cluster, slices.DeleteFunc(slices.Clone(a.deployments), func(d *appsv1.Deployment) bool { return d.DeletionTimestamp != nil }))
	case !isHeld || a.isShared && a.cluster.KnativeRuns(ctx, cluster.KnativePingAdapter):
		return nil
	}
	return a.editRecord(ctx, record, func(annotations map[string]string) { delete(annotations, sourcepod.HolderAnnotation) })
}

// stop notes the moment first, so that nothing is lost. What Knative's pod sends before it hears of its end is repeated.
func (a Adapter) stop(ctx context.Context, record *corev1.Secret, isHeld bool) error {
	if isHeld {
		handover := sourcepod.Handover{Time: time.Now()}
		if !a.isShared {
			// All kinds in one etcd share its revisions.
			list, err := a.cluster.Kube.CoreV1().Pods(record.Namespace).List(ctx, metav1.ListOptions{Limit: 1})
			if err != nil {
				return fmt.Errorf("read the present resourceVersion: %w", err)
			}
			handover.ResourceVersion = list.ResourceVersion
		}
		text, _ := json.Marshal(handover) // Both fields can be encoded.
		if err := a.editRecord(ctx, record, func(annotations map[string]string) { annotations[sourcepod.HandoverAnnotation] = string(text) }); err != nil {
			return err
		}
	}
	for _, d := range a.deployments {
		d = d.DeepCopy()
		d.Spec.Replicas = new(int32(0))
		if _, err := a.cache.Record(a.cluster.Kube.AppsV1().Deployments(d.Namespace).Update(ctx, d, metav1.UpdateOptions{})); err != nil {
			return fmt.Errorf("stop Knative's deployment/%s: %w", d.Name, err)
		}
	}
	return nil
}

// editRecord changes a record that Knative holds. No pod has written that yet, so the cache has all of it.
func (a Adapter) editRecord(ctx context.Context, record *corev1.Secret, edit func(annotations map[string]string)) error {
	record = record.DeepCopy()
	edit(record.Annotations)
	if _, err := a.records().Record(a.cluster.Kube.CoreV1().Secrets(record.Namespace).Update(ctx, record, metav1.UpdateOptions{})); err != nil {
		return fmt.Errorf("write secret/%s: %w", record.Name, err)
	}
	return nil
}

// UntilQuiet returns how long to wait for a moment at which Knative's adapter has the most time to stop before its
// next tick. next returns the first tick of any PingSource after a moment.
func UntilQuiet(now time.Time, next func(after time.Time) time.Time) time.Duration {
	const (
		enough = 5 * time.Second
		// settle lets the adapter begin the tick that has just come, and slack allows for a late timer.
		settle, slack = 50 * time.Millisecond, 200 * time.Millisecond
		// From second 56 on, the adapter puts off its end until the next minute has begun.
		lastSecond = 49
	)
	quietAfter := func(moment time.Time) time.Duration {
		tick := next(moment.Add(-settle))
		switch {
		case moment.Second() > lastSecond:
			return -time.Hour
		case tick.IsZero():
			return enough
		}
		return min(tick.Sub(moment), enough)
	}
	var moments []time.Time
	var quiet []time.Duration
	for i := range 61 {
		moment := later(now, now.Truncate(time.Second).Add(time.Duration(i)*time.Second+settle))
		moments, quiet = append(moments, moment), append(quiet, quietAfter(moment))
	}
	best := slices.Max(quiet)
	return moments[slices.IndexFunc(quiet, func(q time.Duration) bool { return q >= best-slack })].Sub(now)
}

func later(a, b time.Time) time.Time { return slices.MaxFunc([]time.Time{a, b}, time.Time.Compare) }
