package kafkacontroller

import (
	"cmp"
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/kafkaapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/kafkaroutes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

func (c *kafkaController) syncSource(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) (err error) {
	source, exists := c.sources.Get(ctx, key.Namespace, key.Name)
	if exists {
		source, err = takeover.ReleaseKnative(ctx, c.sources, source)
	}
	if err != nil || !exists || source.DeletionTimestamp != nil {
		c.kafka.Forget(key)
		return cmp.Or(err, sweep.ErrGone)
	}

	status := source.Status
	verdict := kafkaroutes.Verdict{Ready: c.refusal(ctx, config, routing.DeliveryReady, source.Namespace)}
	if verdict.Ready == nil {
		verdict = c.kafka.Source(ctx, key, c.resolver, source, &status.SourceStatus)
	}
	ignored := conditions.Ignored(check.Texts(kafkaapi.CheckSource(source).Warnings))
	status.Status = conditions.Summarize(source.Status.Status, source.Generation, metav1.Now(),
		slices.Concat(verdict.Ready, verdict.Warnings, ignored, []duckv1.Condition{conditions.IdentityCreated})...)
	verdict.Record(&status.Status)
	status.CEAttributes = kafkaapi.SourceAttributes(source)
	status.Selector, status.Consumers, status.Backlog = names.DispatcherLabel+"="+source.Namespace, 0, verdict.Backlog
	if status.Condition(routing.DeliveryReady).IsTrue() {
		status.Consumers = kafkaapi.Consumers(source)
	}
	if c.cluster.IsForeignCRD(ctx, kinds.KafkaSource.CRD()) {
		status.Backlog = nil
	}
	if equality.Semantic.DeepEqual(status, source.Status) {
		return nil
	}
	updated := *source
	updated.Status = status
	return c.sources.WriteStatus(ctx, &updated, source.Status.Status, status.Status)
}
