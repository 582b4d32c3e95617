package eventbuscontroller

import (
	"encoding/json"
	"slices"
	"strconv"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/bindata"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
)

const (
	// These three are as in statefulset.yaml.
	containerName = "main"
	configPath    = "/etc/nats-config"
	storePath     = "/data/jetstream"
	// emptyDirName is the store's volume where there are no claims.
	emptyDirName = "js-data"
	// imageGroup is the group that the image runs as.
	imageGroup = 65532

	// serversAnnotation holds the number of servers that we asked for, whatever someone scales the StatefulSet to.
	serversAnnotation = "millrace.dev/servers"
	// imageAnnotation holds the image, and podAnnotation a digest of what the spec said of the pod at the time.
	imageAnnotation = "millrace.dev/image"
	podAnnotation   = "millrace.dev/pod-settings"
)

// statefulSet returns the one that the bus should have now. One on emptyDir stays so until the move deletes it.
func (m move) statefulSet() *appsv1.StatefulSet {
	set, onClaims := readStatefulSet(), m.claimed() && !m.isOnEmptyDir()
	set.ObjectMeta = *m.identity("")
	set.Labels = argo.Labels(Name, m.owner.GetName(), m.owner.GetLabels())
	set.Spec.Replicas, set.Spec.ServiceName = &m.Servers, m.name(serviceSuffix)
	set.Spec.Selector = &metav1.LabelSelector{MatchLabels: m.selector()}
	set.Spec.Template = m.podTemplate(onClaims)
	settings, _ := json.Marshal([]any{m.PodSettings, m.container()}) // They were decoded from JSON.
	set.Annotations = map[string]string{
		serversAnnotation: strconv.Itoa(int(m.Servers)),
		imageAnnotation:   m.installation.Image,
		podAnnotation:     podstatus.Digest(settings),
	}

	if onClaims {
		set.Spec.VolumeClaimTemplates = []corev1.PersistentVolumeClaim{{ObjectMeta: metav1.ObjectMeta{Name: m.name(claimSuffix)}, Spec: *m.parts.claim}}
		if m.isUnderWay() {
			set.Spec.UpdateStrategy.Type = appsv1.OnDeleteStatefulSetStrategyType
		}
	} else if m.keepsPods(set.Annotations[podAnnotation]) {
		resources := set.Spec.Template.Spec.Containers[0].Resources
		set.Spec.Template = *m.set.Spec.Template.DeepCopy()
		if kept := &set.Spec.Template.Spec.Containers[0]; m.mustResize(kept.Resources) {
			kept.Resources = resources
		}
		set.Annotations[imageAnnotation], set.Annotations[podAnnotation] = m.set.Annotations[imageAnnotation], m.set.Annotations[podAnnotation]
	}
	return set
}

// keepsPods reports whether the pods on emptyDir must not be replaced now. An upgrade replaces neither a single server
// nor any that is about to move. An edit waits for the move where a pod has the only copy of an event.
func (m move) keepsPods(settings string) bool {
	if m.set == nil || m.set.Annotations[podAnnotation] == "" {
		return false
	}
	if m.set.Annotations[podAnnotation] == settings {
		return m.Servers == 1 || m.claimed()
	}
	return m.claimed() && m.hasOneCopy()
}

func (m move) hasOneCopy() bool {
	stream, _ := busspec.ParseStream(m.Server.StreamConfig) // It has been checked.
	return ptr.Deref(stream.Replicas, 1) == 1
}

// mustResize reports whether a LimitRange keeps a missing server from coming back with the resources of the kept
// template. A change of those replaces the other pods, so none of them may have the only copy of an event.
func (m move) mustResize(kept corev1.ResourceRequirements) bool {
	return slices.Contains(m.servers, nil) && !equality.Semantic.DeepEqual(kept, m.limits.Fit(kept)) &&
		(!m.hasOneCopy() || !slices.ContainsFunc(m.servers, holdsEvents))
}

func readStatefulSet() *appsv1.StatefulSet {
	set, _ := resourceread.ReadGenericWithUnstructuredOrDie(bindata.MustAsset("eventbus/statefulset.yaml")).(*appsv1.StatefulSet)
	return set
}

func (p parts) container() eventsv1alpha1.ContainerTemplate {
	return ptr.Deref(p.ContainerTemplate, eventsv1alpha1.ContainerTemplate{})
}

func (p parts) podTemplate(onClaims bool) corev1.PodTemplateSpec {
	template := readStatefulSet().Spec.Template
	pod, container := &template.Spec, &template.Spec.Containers[0]
	container.Args = append(container.Args, "--advertise=$(POD_NAME)."+p.host())
	pod.Affinity, pod.Volumes = p.spreadOut(), []corev1.Volume{p.configVolume()}
	store := corev1.VolumeMount{Name: emptyDirName, MountPath: storePath}
	if onClaims {
		store.Name, container.Args = p.name(claimSuffix), append(container.Args, "--on-claim")
	} else {
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: store.Name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}})
	}
	container.VolumeMounts = append(container.VolumeMounts, store)
	argo.Pod{Role: Name, Owner: p.owner.GetName(), Installation: p.installation, Limits: p.limits, Settings: p.PodSettings, Container: p.container()}.ApplyTo(&template)
	// A new volume is root's, so the group is added to a written securityContext too.
	if onClaims && !p.onOpenShift && pod.SecurityContext.FSGroup == nil {
		pod.SecurityContext.FSGroup = new(int64(imageGroup))
	}
	return template
}

func (p parts) spreadOut() *corev1.Affinity {
	return &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{
			Weight:          100,
			PodAffinityTerm: corev1.PodAffinityTerm{TopologyKey: corev1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: p.selector()}},
		}},
	}}
}

// configVolume projects the servers' configuration and keys. It leaves out the key of the certificate authority.
func (p parts) configVolume() corev1.Volume {
	keys := []corev1.KeyToPath{{Key: busspec.ClientAuthKey, Path: busspec.ClientAuthKey}, {Key: busspec.EncryptionKey, Path: busspec.EncryptionKey}}
	for _, prefix := range certificatePrefixes {
		for _, key := range []string{busspec.CertKey, busspec.PrivateKeyKey, busspec.CACertKey} {
			keys = append(keys, corev1.KeyToPath{Key: prefix + key, Path: prefix + key})
		}
	}
	return corev1.Volume{Name: "config", VolumeSource: corev1.VolumeSource{Projected: &corev1.ProjectedVolumeSource{Sources: []corev1.VolumeProjection{
		{ConfigMap: &corev1.ConfigMapProjection{
			LocalObjectReference: corev1.LocalObjectReference{Name: p.name(configSuffix)},
			Items:                []corev1.KeyToPath{{Key: busspec.ServerKey, Path: busspec.ServerKey}, {Key: busspec.AwaitedKey, Path: busspec.AwaitedKey}},
		}},
		{Secret: &corev1.SecretProjection{LocalObjectReference: corev1.LocalObjectReference{Name: p.name(serverSecretSuffix)}, Items: keys}},
	}}}}
}
