package gauges_test

import (
	"context"
	"errors"
	"testing"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/component-base/metrics/legacyregistry"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/gauges"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/test/metricdocs"
)

func build(ctx context.Context, c *cluster.Cluster) factory.Controller {
	gauges.Objects(ctx, "SuperStreamConsumer", c.Consumers(), func(o *rabbitmqv1alpha1.SuperStreamConsumer) corev1.ConditionStatus { return o.Status.Ready().Status })
	gauges.Lags(ctx, c.Consumers())
	gauges.Conditions(ctx, c.Operator)
	loop := sweep.New("test", sweep.DefaultLimits, func(context.Context, sweep.Key) error { return errors.New("no") })
	sweep.Follow(ctx, loop, "SuperStreamConsumer", c.Consumers())
	return controller.New(c, controller.Definition{Name: "test", Caches: []factory.Informer{c.Consumers()}, Loop: loop})
}

func TestAControllerSpeaksForItsObjectsOnlyWhileItRuns(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		for _, manifest := range []string{
			`{metadata: {name: a}, status: {conditions: [{type: Ready, status: "True"}], partitions: [{name: p-0, lag: 7}, {name: p-1}]}}`,
			`{metadata: {name: b}}`,
			`{metadata: {name: c}, status: {conditions: [{type: Ready, status: Perhaps}], partitions: [{name: p-0, lag: 1}, {name: p-0, lag: 1}]}}`,
		} {
			Create(t, f.Millrace.RabbitmqV1alpha1().SuperStreamConsumers("ns"), Parse[rabbitmqv1alpha1.SuperStreamConsumer](t, manifest))
		}
		stop := f.Start(build)

		scraped := metricdocs.Scrape(t, legacyregistry.Handler())
		metricdocs.AssertExported(t, "millrace-operator", scraped)
		for _, line := range []string{
			`millrace_objects{kind="SuperStreamConsumer",namespace="ns",ready="True"} 1`,
			`millrace_objects{kind="SuperStreamConsumer",namespace="ns",ready="Unknown"} 2`,
			`millrace_consumer_lag_messages{consumer="a",namespace="ns",partition="p-0"} 7`,
			`millrace_operator_condition{type="TestControllerDegraded"} 0`,
			`millrace_sync_failing_objects{controller="test"} 3`,
		} {
			assert.Contains(t, scraped, line+"\n")
		}
		assert.NotContains(t, scraped, `partition="p-1"`)

		stop()
		f.Settle()
		assert.NotRegexp(t, `millrace_(objects|consumer|operator)`, metricdocs.Scrape(t, legacyregistry.Handler()))
	})
}
