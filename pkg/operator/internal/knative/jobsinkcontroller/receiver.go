package jobsinkcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/millrace-dev/millrace/bindata"
	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sinksv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/sinks/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/jobsinkapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	receiverReady = "ReceiverReady"
	eventsPort    = 8080
	// accountAnnotation replaces the pod when its ServiceAccount has been made again, which voids its token.
	accountAnnotation = "millrace.dev/service-account-uid"
)

// syncReceiver runs a namespace's receiver for as long as it has a JobSink.
func (c *jobSinkController) syncReceiver(ctx context.Context, config *operatorv1alpha1.Millrace, namespace string) error {
	meta := metav1.ObjectMeta{Namespace: namespace, Name: jobsinkapi.Receiver, Labels: argo.Labels(jobsinkapi.Role, jobsinkapi.Receiver, nil)}
	isNeeded := slices.ContainsFunc(c.sinks.List(ctx, cluster.InNamespace, namespace), func(s *sinksv1alpha1.JobSink) bool { return s.DeletionTimestamp == nil })
	if !isNeeded || controller.IsRemoved(config) {
		c.applyFailures.Set(namespace, "")
		err := errors.Join(
			c.deployments.Remove(ctx, &appsv1.Deployment{ObjectMeta: meta}),
			c.services.Remove(ctx, &corev1.Service{ObjectMeta: meta}),
			c.roleBindings.Remove(ctx, &rbacv1.RoleBinding{ObjectMeta: meta}),
		)
		if err == nil {
			err = c.serviceAccounts.Remove(ctx, &corev1.ServiceAccount{ObjectMeta: meta})
		}
		if !isNeeded {
			return cmp.Or(err, sweep.ErrGone)
		}
		return err
	}

	// Each step waits for the one before, since it could otherwise use someone else's object.
	account, _, err := c.serviceAccounts.Apply(ctx, &corev1.ServiceAccount{ObjectMeta: meta})
	if err == nil {
		_, _, err = c.roleBindings.Apply(ctx, desiredBinding(meta))
	}
	if err == nil {
		_, _, err = c.services.Apply(ctx, desiredService(meta))
	}
	if err == nil {
		_, _, err = c.deployments.Apply(ctx, c.desiredDeployment(ctx, config, meta, account))
	}
	isTransient := controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err)
	switch {
	case err == nil:
		c.applyFailures.Set(namespace, "")
	case !isTransient:
		c.applyFailures.Set(namespace, err.Error())
	}
	return err
}

func desiredBinding(meta metav1.ObjectMeta) *rbacv1.RoleBinding {
	return &rbacv1.RoleBinding{
		ObjectMeta: meta,
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "ClusterRole", Name: jobsinkapi.Receiver},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: meta.Namespace, Name: meta.Name}},
	}
}

func desiredService(meta metav1.ObjectMeta) *corev1.Service {
	return &corev1.Service{ObjectMeta: meta, Spec: corev1.ServiceSpec{
		Selector: meta.Labels,
		Ports:    []corev1.ServicePort{{Name: "http", Protocol: corev1.ProtocolTCP, Port: 80, TargetPort: intstr.FromInt32(eventsPort)}},
	}}
}

func (c *jobSinkController) desiredDeployment(ctx context.Context, config *operatorv1alpha1.Millrace, meta metav1.ObjectMeta, account *corev1.ServiceAccount) *appsv1.Deployment {
	d := resourceread.ReadDeploymentV1OrDie(bindata.MustAsset("workload/deployment.yaml"))
	d.ObjectMeta, d.Spec.Replicas, d.Spec.Selector = meta, new(int32(1)), &metav1.LabelSelector{MatchLabels: meta.Labels}
	argo.Pod{
		Role: jobsinkapi.Role, Owner: jobsinkapi.Receiver, Installation: c.cluster.Installation, Limits: c.cluster.LimitsOf(ctx, meta.Namespace),
		Settings: eventsv1alpha1.PodSettings{ServiceAccountName: account.Name},
	}.ApplyTo(&d.Spec.Template)
	metav1.SetMetaDataAnnotation(&d.Spec.Template.ObjectMeta, accountAnnotation, string(account.UID))

	container := &d.Spec.Template.Spec.Containers[0]
	container.Ports = append(container.Ports, corev1.ContainerPort{Name: "http", ContainerPort: eventsPort})
	container.Command = []string{"millrace-runtime", "job-sink"}
	container.Args = []string{
		"--namespace=" + meta.Namespace,
		"--service-url=http://" + c.cluster.ServiceHost(meta.Namespace, meta.Name),
		fmt.Sprintf("--v=%d", loglevel.LogLevelToVerbosity(config.Spec.LogLevel)),
	}
	return d
}

// computeReceiver returns ReceiverReady, which holds once a pod has been reached through the Service.
func (c *jobSinkController) computeReceiver(ctx context.Context, namespace string, members []podreports.Member) duckv1.Condition {
	if failure := c.applyFailures.Get(ctx, namespace); failure != "" {
		return conditions.False(receiverReady, reasons.ReceiverFailed, "%s", failure)
	}
	if slices.ContainsFunc(members, func(m podreports.Member) bool { return m.IsReady() && m.Health != nil && m.Health.Pending == 0 }) {
		return conditions.True(receiverReady)
	}
	if slices.ContainsFunc(members, podreports.Member.IsReady) {
		return conditions.Unknown(receiverReady, reasons.ReceiverStarting,
			"service/%s does not answer yet; if this lasts, let the operator reach its pod, and the pod itself", jobsinkapi.Receiver)
	}
	if deployment, exists := c.deployments.Get(ctx, namespace, jobsinkapi.Receiver); exists {
		if obstacle := operand.Obstacle(deployment, podreports.Pods(members)); obstacle != "" {
			return conditions.False(receiverReady, reasons.ReceiverFailed, "deployment/%s has no ready pod: %s", jobsinkapi.Receiver, obstacle)
		}
	}
	return conditions.Unknown(receiverReady, reasons.ReceiverStarting, "waiting for the pod of deployment/%s", jobsinkapi.Receiver)
}
