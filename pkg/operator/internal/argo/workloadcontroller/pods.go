package workloadcontroller

import (
	"cmp"
	"encoding/json"
	"path"
	"slices"
	"strconv"
	"time"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/bindata"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/limitrange"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
)

const (
	specDir    = "/etc/millrace"
	keysDir    = "/argo-events"
	busKeysDir = "/etc/eventbus"
	tmpDir     = "/tmp"
	// addressLabel holds a digest of the address of a pod's bus, and of the format of its state there.
	addressLabel = "millrace.dev/bus-address"
)

// pods builds the Deployment that runs a revision.
type pods struct {
	busState

	kind         kind
	owner        *argo.Object
	installation cluster.Installation
	limits       limitrange.Limits
	revision     *revision.Revision
	spec         *argospec.Workload
	// liveSpec, if set, names a ConfigMap with the spec. That and the live keys stand in for the revision's copies.
	liveSpec string
}

func (k kind) identity(owner *argo.Object, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       owner.GetNamespace(),
		Name:            name,
		Labels:          argo.Labels(k.Singular(), owner.GetName(), owner.GetLabels()),
		OwnerReferences: []metav1.OwnerReference{k.Owner(owner)},
	}
}

// addressOf returns the addressLabel of the kind's pods on a bus.
func (k kind) addressOf(bus eventsv1alpha1.BusConfig) string {
	return podstatus.Digest([]byte(busspec.Address(bus) + bus.ClusterID + k.stateFormat))
}

// deployment returns the Deployment that is to follow running.
func (p pods) deployment(running operand.Rollout, now time.Time) *appsv1.Deployment {
	d := resourceread.ReadDeploymentV1OrDie(bindata.MustAsset("workload/deployment.yaml"))
	d.ObjectMeta = p.kind.identity(p.owner, p.kind.DeploymentName(p.owner))
	owned.TrackMetadata(&d.ObjectMeta, cmp.Or(running.Deployment, &appsv1.Deployment{}).ObjectMeta)
	d.Annotations[names.BusAnnotation] = argospec.BusName(p.spec.EventBusName)
	if was := running.Deployment; was != nil && was.Annotations[names.BusAnnotation] != d.Annotations[names.BusAnnotation] {
		d.Annotations[names.MovedAnnotation] = now.UTC().Format(time.RFC3339)
	}
	d.Spec.RevisionHistoryLimit = cmp.Or(p.spec.ReplicaSetLimit, d.Spec.RevisionHistoryLimit)
	d.Spec.Selector = &metav1.LabelSelector{MatchLabels: names.ArgoSelector(p.kind.Singular(), p.owner.GetName())}
	d.Spec.Replicas = new(argospec.Replicas(p.owner))

	template := cmp.Or(p.spec.Template, &eventsv1alpha1.Template{}).DeepCopy()
	given := cmp.Or(template.Container, &eventsv1alpha1.Container{})
	pod, container := &d.Spec.Template.Spec, &d.Spec.Template.Spec.Containers[0]
	if p.spec.LowPort {
		pod.SecurityContext.Sysctls = []corev1.Sysctl{{Name: "net.ipv4.ip_unprivileged_port_start", Value: "0"}}
	}
	argo.Pod{
		Role: p.kind.Singular(), Owner: p.owner.GetName(), Installation: p.installation, Limits: p.limits,
		Settings: template.PodSettings, Container: given.ContainerTemplate,
	}.ApplyTo(&d.Spec.Template)
	d.Spec.Template.Labels[names.RevisionLabel] = strconv.Itoa(int(p.revision.Number))

	address := p.kind.addressOf(p.bus)
	d.Spec.Template.Labels[addressLabel] = address
	// Pods on two buses would each win their election, and one with an earlier format would find no positions.
	if p.spec.Elected && slices.ContainsFunc(running.Pods, func(pod *corev1.Pod) bool {
		return pod.Labels[addressLabel] != address && pod.Status.Phase == corev1.PodRunning
	}) {
		d.Spec.Strategy = appsv1.DeploymentStrategy{Type: appsv1.RecreateDeploymentStrategyType}
	}

	bus, _ := json.Marshal(p.bus) // It was decoded from JSON.
	container.Command = []string{"millrace-runtime", p.kind.command}
	container.Args = []string{
		"--namespace=" + p.owner.GetNamespace(),
		"--name=" + p.owner.GetName(),
		"--uid=" + string(p.owner.GetUID()),
		"--spec=" + path.Join(specDir, argospec.SpecKey),
		"--keys-dir=" + keysDir,
		"--bus=" + argo.Literal(string(bus)),
		"--bus-keys-dir=" + busKeysDir,
	}
	container.Args = append(container.Args, p.startsArgs()...)
	if p.spec.CredentialHosts != "" {
		container.Args = append(container.Args, "--credential-hosts="+argo.Literal(p.spec.CredentialHosts))
	}
	if key := p.spec.Division.Key; key != "" {
		container.Args = append(container.Args, "--partition-key="+argo.Literal(key))
	}
	if count := p.spec.Division.Partitions; count > 1 {
		container.Args = append(container.Args, "--partitions="+strconv.Itoa(count))
	}
	if p.spec.SecretValues {
		container.Args = append(container.Args, "--secret-values")
	}
	if p.spec.RegistersHooks {
		container.Args = append(container.Args, "--created="+p.owner.GetCreationTimestamp().UTC().Format(time.RFC3339))
	}
	container.Env, container.EnvFrom = slices.Concat(p.kind.env, given.Env), given.EnvFrom
	pod.Volumes, container.VolumeMounts = template.Volumes, given.VolumeMounts
	p.mountOurs(pod)
	return d
}

func (p pods) mountOurs(pod *corev1.PodSpec) {
	container := &pod.Containers[0]
	mount := func(name, dir string, source corev1.VolumeSource) {
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: argospec.VolumePrefix + name, VolumeSource: source})
		container.VolumeMounts = append(container.VolumeMounts,
			corev1.VolumeMount{Name: argospec.VolumePrefix + name, MountPath: dir, ReadOnly: source.EmptyDir == nil})
	}
	if !slices.ContainsFunc(container.VolumeMounts, func(m corev1.VolumeMount) bool { return path.Clean(m.MountPath) == tmpDir }) {
		mount("tmp", tmpDir, corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}})
	}

	mount("spec", specDir, corev1.VolumeSource{ConfigMap: &corev1.ConfigMapVolumeSource{
		LocalObjectReference: corev1.LocalObjectReference{Name: p.holderOf(argospec.SpecSource)},
	}})
	for _, kind := range []keys.Kind{keys.Secret, keys.ConfigMap} {
		if projected := project(p.spec.Inputs(), kind, p.holderOf); len(projected.Sources) > 0 {
			if kind == keys.Secret && len(p.spec.HookSecrets) > 0 {
				projected.Sources = append(projected.Sources, p.hookSecretsSource())
			}
			mount(string(kind), path.Join(keysDir, string(kind)), corev1.VolumeSource{Projected: projected})
		}
	}
	// The bus's keys are the live ones, or an undo would bring back expired credentials.
	busKeys := argospec.FindReferences(new(check.Findings).At(""), p.bus).Inputs()
	if projected := project(busKeys, keys.Secret, func(source revision.Source) string { return source.Name }); len(projected.Sources) > 0 {
		mount("bus", path.Join(busKeysDir, string(keys.Secret)), corev1.VolumeSource{Projected: projected})
	}
}

func (p pods) holderOf(source revision.Source) string {
	if p.liveSpec != "" {
		return cmp.Or(source.Name, p.liveSpec)
	}
	return p.kind.Series(p.owner).CopyName(source, p.revision.Number)
}

// project shows the keys of one kind, and no others, each as <name>/<key>. holder names the object to take them from.
func project(inputs []revision.Input, kind keys.Kind, holder func(revision.Source) string) *corev1.ProjectedVolumeSource {
	projected := &corev1.ProjectedVolumeSource{}
	for _, input := range inputs {
		var items []corev1.KeyToPath
		for _, key := range input.Keys {
			items = append(items, corev1.KeyToPath{Key: key, Path: input.Name + "/" + key})
		}
		switch from := (corev1.LocalObjectReference{Name: holder(input.Source)}); {
		case input.Kind == revision.Secret && kind == keys.Secret:
			projected.Sources = append(projected.Sources, corev1.VolumeProjection{Secret: &corev1.SecretProjection{LocalObjectReference: from, Items: items}})
		case input.Kind == revision.ConfigMap && kind == keys.ConfigMap:
			projected.Sources = append(projected.Sources, corev1.VolumeProjection{ConfigMap: &corev1.ConfigMapProjection{LocalObjectReference: from, Items: items}})
		}
	}
	return projected
}
