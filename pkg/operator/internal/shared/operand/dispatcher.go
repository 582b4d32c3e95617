// Package operand builds and applies the objects of a dispatcher, the cluster's or a namespace's.
package operand

import (
	"cmp"
	"fmt"
	"path"
	"strconv"

	"github.com/openshift/library-go/pkg/operator/loglevel"
	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/bindata"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatchersize"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/limitrange"
)

const (
	trustDirectory = "/etc/millrace/trust"
	// accountAnnotation replaces the pods when their ServiceAccount has been made again, which voids their tokens.
	accountAnnotation = "millrace.dev/service-account-uid"
)

// Dispatcher is everything that a dispatcher's objects follow from.
type Dispatcher struct {
	Namespace    string
	Installation cluster.Installation
	Spec         operatorv1alpha1.MillraceSpec
	// Revision may be nil for all but Deployment.
	Revision *revision.Revision
	// CertificateKeys lists the keys of each trust bundle that hold certificates. Only those of a Secret are mounted.
	CertificateKeys map[revision.Source][]string
	// Account is the UID of a namespace dispatcher's ServiceAccount.
	Account types.UID
	// Limits are those of Namespace.
	Limits limitrange.Limits
	// Size is what Namespace has set for itself.
	Size dispatchersize.Size
}

func (d Dispatcher) isClusterWide() bool { return d.Namespace == d.Installation.Namespace }

// labels are Knative's and ours, so that a selector never takes in a pod of Knative's own.
func (d Dispatcher) labels() map[string]string {
	return map[string]string{
		"messaging.knative.dev/channel": "in-memory-channel",
		names.RoleLabel:                 "dispatcher",
		names.ManagedByLabel:            names.ManagedByValue,
		names.DispatcherLabel:           d.Namespace,
	}
}

func (d Dispatcher) place(meta *metav1.ObjectMeta) {
	meta.Namespace, meta.Labels = d.Namespace, d.labels()
}

// Identity returns the name and labels that the dispatcher's objects share.
func (d Dispatcher) Identity() metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: d.Namespace, Name: names.Dispatcher, Labels: d.labels()}
}

// Deployment runs the dispatcher's revision.
func (d Dispatcher) Deployment() *appsv1.Deployment {
	deployment := resourceread.ReadDeploymentV1OrDie(bindata.MustAsset("dispatcher/deployment.yaml"))
	d.place(&deployment.ObjectMeta)
	deployment.Spec.Replicas = new(ptr.Deref(cmp.Or(d.Size.Replicas, d.Spec.Dispatcher.Replicas), 1))
	deployment.Spec.Selector = &metav1.LabelSelector{MatchLabels: d.labels()}
	deployment.Spec.Template.Labels = d.labels()
	deployment.Spec.Template.Labels[names.RevisionLabel] = strconv.Itoa(int(d.Revision.Number))
	if d.Account != "" {
		metav1.SetMetaDataAnnotation(&deployment.Spec.Template.ObjectMeta, accountAnnotation, string(d.Account))
	}

	pod := &deployment.Spec.Template.Spec
	d.schedule(pod)
	if d.isClusterWide() {
		pod.ImagePullSecrets = d.Installation.PullSecrets
	}

	container := &pod.Containers[0]
	container.Image, container.ImagePullPolicy = d.Installation.Image, d.Installation.PullPolicy
	container.Resources = d.resources(container.Resources)
	container.Args = []string{
		"--namespace=" + d.Namespace,
		"--system-namespace=" + d.Installation.Namespace,
		"--service-url=http://" + d.Installation.ServiceHost(d.Namespace, names.Dispatcher),
		"--memory-limit=$(MEMORY_LIMIT)",
		fmt.Sprintf("--v=%d", loglevel.LogLevelToVerbosity(d.Spec.LogLevel)),
	}
	if d.isClusterWide() {
		container.Args = append(container.Args, fmt.Sprintf("--fixed-host-listen=:%d", routes.FixedHostPort))
		container.Ports = append(container.Ports, corev1.ContainerPort{Name: "fixed-hosts", ContainerPort: routes.FixedHostPort})
	}
	for _, source := range d.Revision.Sources {
		d.addSource(pod, source)
	}
	return deployment
}

// resources returns the container's. It fits the administrator's to the LimitRanges too in a user's namespace, since
// they are one setting for all, and that user cannot edit it.
func (d Dispatcher) resources(defaults corev1.ResourceRequirements) corev1.ResourceRequirements {
	if d.Size.Resources != nil {
		return *d.Size.Resources
	}
	written := d.Spec.Dispatcher.Resources
	if written != nil && d.isClusterWide() {
		return *written
	}
	return d.Limits.Fit(ptr.Deref(written, defaults))
}

func (d Dispatcher) schedule(pod *corev1.PodSpec) {
	spec := d.Spec.Dispatcher
	pod.NodeSelector, pod.Tolerations, pod.Affinity = spec.NodeSelector, spec.Tolerations, spec.Affinity
	pod.PriorityClassName, pod.TopologySpreadConstraints = spec.PriorityClassName, spec.TopologySpreadConstraints
	if len(pod.TopologySpreadConstraints) == 0 {
		pod.TopologySpreadConstraints = []corev1.TopologySpreadConstraint{{
			MaxSkew:           1,
			TopologyKey:       corev1.LabelHostname,
			WhenUnsatisfiable: corev1.ScheduleAnyway,
			LabelSelector:     &metav1.LabelSelector{MatchLabels: d.labels()},
		}}
	}
}

// addSource has ConfigMaps read through the API, which works from any namespace, and Secrets mounted, which works only from their own.
func (d Dispatcher) addSource(pod *corev1.PodSpec, source revision.Source) {
	container := &pod.Containers[0]
	name := dispatcherinputs.Series(d.Installation.Namespace).CopyName(source, d.Revision.Number)
	switch {
	case source == dispatcherinputs.Settings:
		container.Args = append(container.Args, "--settings="+name)
	case source.Kind == revision.ConfigMap:
		container.Args = append(container.Args, "--trust-configmap="+name)
	case d.isClusterWide() && len(d.CertificateKeys[source]) > 0:
		volume := fmt.Sprintf("trust-%d", len(pod.Volumes))
		secret := &corev1.SecretVolumeSource{SecretName: name}
		for _, key := range d.CertificateKeys[source] {
			secret.Items = append(secret.Items, corev1.KeyToPath{Key: key, Path: key})
			container.Args = append(container.Args, "--trust-file="+path.Join(trustDirectory, source.Name, key))
		}
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: volume, VolumeSource: corev1.VolumeSource{Secret: secret}})
		container.VolumeMounts = append(container.VolumeMounts,
			corev1.VolumeMount{Name: volume, MountPath: path.Join(trustDirectory, source.Name), ReadOnly: true})
	}
}

// Service is what channels' addresses lead to.
func (d Dispatcher) Service() *corev1.Service {
	service := resourceread.ReadServiceV1OrDie(bindata.MustAsset("dispatcher/service.yaml"))
	d.place(&service.ObjectMeta)
	service.Spec.Selector = d.labels()
	return service
}

// Budget keeps all but one of several replicas through a drain.
func (d Dispatcher) Budget() *policyv1.PodDisruptionBudget {
	budget := resourceread.ReadPodDisruptionBudgetV1OrDie(bindata.MustAsset("dispatcher/pdb.yaml"))
	d.place(&budget.ObjectMeta)
	budget.Spec.Selector = &metav1.LabelSelector{MatchLabels: d.labels()}
	return budget
}

// ServiceAccount is a namespace dispatcher's. That of the cluster dispatcher is installed with the operator, as are its bindings.
func (d Dispatcher) ServiceAccount() *corev1.ServiceAccount {
	account := resourceread.ReadServiceAccountV1OrDie(bindata.MustAsset("dispatcher/serviceaccount.yaml"))
	d.place(&account.ObjectMeta)
	return account
}

// ChannelsBinding lets a namespace dispatcher watch its namespace's channels.
func (d Dispatcher) ChannelsBinding() *rbacv1.RoleBinding {
	return d.binding("dispatcher/rolebinding.yaml")
}

// SettingsBinding lets a namespace dispatcher read its revision's ConfigMaps.
func (d Dispatcher) SettingsBinding() *rbacv1.RoleBinding {
	binding := d.binding("dispatcher/settings-rolebinding.yaml")
	binding.Namespace, binding.Name = d.Installation.Namespace, names.SettingsBinding(d.Namespace)
	return binding
}

// RoutesBinding lets a namespace dispatcher watch RoutesSecret, and no other.
func (d Dispatcher) RoutesBinding() *rbacv1.RoleBinding {
	return d.binding("dispatcher/routes-rolebinding.yaml")
}

// RoutesSecret is for a namespace dispatcher's routes. It is returned empty.
func (d Dispatcher) RoutesSecret() *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: d.Namespace, Name: names.DispatcherRoutes, Labels: d.labels()}}
}

func (d Dispatcher) binding(asset string) *rbacv1.RoleBinding {
	binding := resourceread.ReadRoleBindingV1OrDie(bindata.MustAsset(asset))
	d.place(&binding.ObjectMeta)
	binding.Subjects = []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: d.Namespace, Name: names.Dispatcher}}
	return binding
}
