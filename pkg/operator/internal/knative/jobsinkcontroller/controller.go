// Package jobsinkcontroller serves JobSinks, and runs the pod that takes their events in each namespace that has some.
package jobsinkcontroller

import (
	"context"

	"github.com/openshift/library-go/pkg/controller/factory"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/ingress"
)

// Name is the controller's name.
const Name = "jobsink"

// receiverKind is the loop's work for a namespace, beside that for each JobSink.
const receiverKind = "receiver"

type jobSinkController struct {
	cluster *cluster.Cluster
	sinks   controller.Objects[*sinksv1alpha1.JobSink]
	ingress ingress.Ingress
	pods    podreports.Watch

	services        owned.Kind[*corev1.Service]
	deployments     owned.Kind[*appsv1.Deployment]
	serviceAccounts owned.Kind[*corev1.ServiceAccount]
	roleBindings    owned.Kind[*rbacv1.RoleBinding]

	// applyFailures tells a namespace's JobSinks why their receiver could not be applied.
	applyFailures watch.Values[string, string]
	// tried has the generation whose Job has passed a dry run.
	tried controller.Memories[int64]
}

// New returns the controller. Its watches of pods end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	j := &jobSinkController{
		cluster: c,
		sinks:   controller.NewObjects(c, c.JobSinks(), c.Millrace.SinksV1alpha1().JobSinks),
		ingress: ingress.New(c, nil),
		pods:    podreports.StartWatch(ctx, c, jobsinkapi.Role),

		services:        owned.Services(c.Kube, c.Services()),
		deployments:     owned.Deployments(c.Kube, c.Deployments()),
		serviceAccounts: owned.ServiceAccounts(c.Kube, c.ServiceAccounts()),
		roleBindings:    owned.RoleBindings(c.Kube, c.RoleBindings()),
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, j.sync)
	controller.Serve(ctx, loop, kinds.JobSink.Kind, c.JobSinks(), func(o *sinksv1alpha1.JobSink) corev1.ConditionStatus {
		return o.Status.Condition(duckv1.ConditionReady).Status
	})
	touch := func(namespace string) {
		loop.Touch(sweep.Key{Kind: receiverKind, Namespace: namespace, Name: jobsinkapi.Receiver})
	}
	j.sinks.Follow(ctx, func(sink *sinksv1alpha1.JobSink) { touch(sink.Namespace) })
	// The account is made first and removed last, so it marks every namespace that has parts of a receiver left.
	j.serviceAccounts.Follow(ctx, func(account *corev1.ServiceAccount) {
		if account.Name == jobsinkapi.Receiver {
			touch(account.Namespace)
		}
	})
	return loop.Controller(c.JobSinks(), c.Services(), c.Deployments(), c.Pods(), c.ServiceAccounts(), c.RoleBindings(), c.LimitRanges())
}

func (c *jobSinkController) sync(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
	if key.Kind == receiverKind {
		return c.syncReceiver(ctx, config, key.Namespace)
	}
	return c.syncSink(ctx, config, key)
}
