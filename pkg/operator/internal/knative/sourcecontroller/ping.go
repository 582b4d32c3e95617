package sourcecontroller

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/sourcesink"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

// PingName is the name of the PingSources' controller.
const PingName = "pingsource"

// pingController writes each source's sink to its status, where the shared pod reads it.
type pingController struct {
	workload

	sources controller.Objects[*sourcesv1.PingSource]
	// applyError tells the sources why the workload could not be written.
	applyError watch.Values[struct{}, string]
}

// NewPing returns the controller of PingSources.
func NewPing(ctx context.Context, c *cluster.Cluster) factory.Controller {
	p := &pingController{
		workload: workload{base: new(newBase(ctx, c, sourcepod.PingKind)), namespace: c.Namespace, name: sourcepod.PingWorkload, account: sourcepod.PingWorkload},
		sources:  controller.NewObjects(c, c.PingSources(), c.Millrace.SourcesV1().PingSources),
	}
	adapter := sweep.Key{Kind: "Deployment", Namespace: p.namespace, Name: p.name}
	loop := controller.NewLoop(c, PingName, sweep.DefaultLimits, func(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
		if key == adapter {
			return p.syncAdapter(ctx, config)
		}
		return p.syncSource(ctx, config, key)
	})
	controller.Serve(ctx, loop, kinds.PingSource.Kind, c.PingSources(), func(s *sourcesv1.PingSource) corev1.ConditionStatus {
		return s.Status.Condition(duckv1.ConditionReady).Status
	})
	c.PingSources().Follow(ctx, func(*sourcesv1.PingSource) { loop.Touch(adapter) })
	loop.Add(adapter)
	return loop.Controller(c.PingSources(), c.Deployments())
}

func (p *pingController) syncAdapter(ctx context.Context, config *operatorv1alpha1.Millrace) error {
	if len(p.sources.GetStore().ListKeys()) == 0 {
		return p.removeAdapter(ctx)
	}
	if controller.IsRemoved(config) {
		return p.stop(ctx)
	}
	knative := takeover.PingAdapter(ctx, p.cluster, p.caches)
	a, err := p.apply(ctx, config, nil, knative)
	if err == nil && hasReadyPod(p.pods.Members(ctx, p.namespace, p.name), a.digest) {
		err = knative.Replace(ctx, a.record, p.untilQuiet)
	}
	switch {
	case err == nil:
		p.applyError.Set(struct{}{}, "")
	case !controller.IsPassing(err) && !controller.HoldForBriefOutage(ctx, err):
		p.applyError.Set(struct{}{}, err.Error())
	}
	return err
}

// removeAdapter deletes the Deployment last, since without that it looks for nothing else, and so starts no cache.
func (p *pingController) removeAdapter(ctx context.Context) error {
	if _, exists := p.cluster.Deployments().Get(ctx, p.namespace, p.name); !exists {
		return nil
	}
	if err := errors.Join(
		p.secrets().Remove(ctx, &corev1.Secret{ObjectMeta: p.meta(sourcepod.ConfigName(p.name))}),
		p.secrets().Remove(ctx, &corev1.Secret{ObjectMeta: p.meta(sourcepod.ProgressName(p.name))}),
		owned.Roles(p.cluster.Kube, p.caches.Roles()).Remove(ctx, &rbacv1.Role{ObjectMeta: p.meta(p.name)}),
		owned.RoleBindings(p.cluster.Kube, p.cluster.RoleBindings()).Remove(ctx, &rbacv1.RoleBinding{ObjectMeta: p.meta(p.name)}),
	); err != nil {
		return err
	}
	return p.stop(ctx)
}

func (p *pingController) untilQuiet() time.Duration {
	schedules := map[[2]string]*schedule.Cron{}
	for _, object := range p.sources.GetStore().List() {
		source, _ := object.(*sourcesv1.PingSource)
		key := [2]string{source.Spec.Schedule, source.Spec.Timezone}
		if schedules[key] != nil {
			continue
		}
		if ping, err := sourceapi.ParsePing(&source.Spec); err == nil {
			schedules[key] = ping.Schedule
		}
	}
	return takeover.UntilQuiet(time.Now(), func(after time.Time) (first time.Time) {
		for _, s := range schedules {
			if tick := s.Next(after); first.IsZero() || !tick.IsZero() && tick.Before(first) {
				first = tick
			}
		}
		return first
	})
}

func (p *pingController) syncSource(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	source, exists := p.sources.Get(ctx, key.Namespace, key.Name)
	if !exists {
		return sweep.ErrGone
	}
	source, err := takeover.ReleaseKnative(ctx, p.sources, source)
	if err != nil || source.DeletionTimestamp != nil {
		return err
	}

	next := source.DeepCopy()
	status := &next.Status
	status.CEAttributes = []duckv1.CEAttributes{{Type: sourceapi.PingType, Source: sourceapi.PingEventSource(source)}}
	_, sink := sourcesink.Resolve(ctx, p.resolver, source.Namespace, source.Spec.SourceSpec, status)
	findings := sourceapi.CheckPingSource(source)
	p.checkShare(ctx, findings, source)

	var o observation
	switch invalid, applyError := findings.Err(), p.applyError.Get(ctx, struct{}{}); {
	case invalid != nil:
		sourcesink.Record(status, duckv1.Address{}) // That stops the pod from sending, and from keeping the data.
		o = notDeployed(reasons.InvalidSpec, "%v", invalid)
	case controller.IsRemoved(config):
		o = removed()
	case sink.Status == corev1.ConditionUnknown && status.SinkURI != "":
		return nil // Another generation must not be paired with this address.
	case sink.Status != corev1.ConditionTrue:
		o = waitingFor(sink)
	default:
		o = p.observe(ctx, source, "", takeover.PingAdapter(ctx, p.cluster, p.caches))
		if o.report == nil && o.deployed.Status != corev1.ConditionTrue && applyError != "" {
			o = notDeployed(reasons.AdapterFailed, "%s", applyError)
		}
	}
	status.Status = summarize(source, source.Status.Status, findings, append([]duckv1.Condition{sink}, o.conditions()...))

	// The pod waits for these two, so they are written at once.
	isUrgent := sourceapi.SinkOf(*status) != sourceapi.SinkOf(source.Status) || source.Status.ObservedGeneration != source.Generation
	if equality.Semantic.DeepEqual(source.Status, *status) || o.isAwaited && !isUrgent {
		return nil
	}
	update := statusUpdate(source.Status.Status, status.Status)
	if isUrgent {
		update.Delay = 0
	}
	_, err = p.sources.UpdateStatus(ctx, next, update)
	return err
}

// checkShare refuses a source whose data, with that of the older ones, exceeds the namespace's share of the pod.
func (p *pingController) checkShare(ctx context.Context, findings *check.Findings, source *sourcesv1.PingSource) {
	counts := func(s *sourcesv1.PingSource) bool {
		size := sourceapi.PingDataSize(&s.Spec)
		return size > sourceapi.SmallPingData && size <= sourceapi.MaxPingData
	}
	if !counts(source) {
		return
	}
	total := 0
	for _, other := range p.sources.List(ctx, cluster.InNamespace, source.Namespace) {
		if counts(other) && cmp.Or(other.CreationTimestamp.Compare(source.CreationTimestamp.Time), cmp.Compare(other.Name, source.Name)) <= 0 {
			total += sourceapi.PingDataSize(&other.Spec)
		}
	}
	findings.At("spec").Field("data").Within(total, sourceapi.MaxNamespacePingData, "bytes together with the namespace's older PingSources")
}

func summarize(source metav1.Object, previous duckv1.Status, findings *check.Findings, all []duckv1.Condition) duckv1.Status {
	all = append(append(all, conditions.IdentityCreated), conditions.Ignored(check.Texts(findings.Warnings))...)
	return conditions.Summarize(previous, source.GetGeneration(), metav1.Now(), all...)
}
