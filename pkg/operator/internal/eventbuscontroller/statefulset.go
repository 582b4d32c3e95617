package eventbuscontroller

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/bindata"
	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
)

const (
	storePath = "/data/jetstream"
	// imageGroup is the group that the image runs as.
	imageGroup = 65532

	// serversAnnotation holds the number of servers that we asked for, whatever someone scales the StatefulSet to.
	serversAnnotation = "millrace.dev/servers"
	// imageAnnotation holds the image, and podAnnotation a digest of what the spec said of the pod at the time.
	imageAnnotation = "millrace.dev/image"
	podAnnotation   = "millrace.dev/pod-settings"
)

// statefulSet takes the existing one, or nil.
func (p parts) statefulSet(existing *appsv1.StatefulSet, onOpenShift bool) *appsv1.StatefulSet {
	set, _ := resourceread.ReadGenericWithUnstructuredOrDie(bindata.MustAsset("eventbus/statefulset.yaml")).(*appsv1.StatefulSet)
	set.ObjectMeta = *p.identity("")
	set.Labels = argo.Labels(Name, p.owner.GetName(), p.owner.GetLabels())
	set.Spec.Replicas, set.Spec.ServiceName = &p.Servers, p.name(serviceSuffix)
	set.Spec.Selector = &metav1.LabelSelector{MatchLabels: p.selector()}

	pod, container := &set.Spec.Template.Spec, &set.Spec.Template.Spec.Containers[0]
	container.Args = append(container.Args, "--advertise=$(POD_NAME)."+p.host())
	pod.Affinity, pod.Volumes = p.spreadOut(), []corev1.Volume{p.configVolume()}
	store := corev1.VolumeMount{Name: "js-data", MountPath: storePath}
	if p.Persistence == nil {
		pod.Volumes = append(pod.Volumes, corev1.Volume{Name: store.Name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}})
	} else {
		store.Name = p.name(claimSuffix)
		set.Spec.VolumeClaimTemplates = []corev1.PersistentVolumeClaim{{ObjectMeta: metav1.ObjectMeta{Name: store.Name}, Spec: claimOf(p.Persistence)}}
		if !onOpenShift {
			pod.SecurityContext.FSGroup = new(int64(imageGroup))
		}
	}
	container.VolumeMounts = append(container.VolumeMounts, store)

	given := argo.Pod{Role: Name, Owner: p.owner.GetName(), Installation: p.installation, Settings: p.PodSettings}
	given.Container = ptr.Deref(p.ContainerTemplate, eventsv1alpha1.ContainerTemplate{})
	settings, _ := json.Marshal([]any{given.Settings, given.Container}) // They were decoded from JSON.
	// The only copy of these events is in the pod, so an upgrade of the operator must not replace it.
	if existing != nil && p.Servers == 1 && p.Persistence == nil && existing.Annotations[podAnnotation] == podstatus.Digest(settings) {
		given.Installation.Image = cmp.Or(existing.Annotations[imageAnnotation], p.installation.Image)
	}
	given.ApplyTo(&set.Spec.Template)
	set.Annotations = map[string]string{
		serversAnnotation: strconv.Itoa(int(p.Servers)),
		imageAnnotation:   given.Installation.Image,
		podAnnotation:     podstatus.Digest(settings),
	}
	return set
}

func (p parts) spreadOut() *corev1.Affinity {
	return &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{
		PreferredDuringSchedulingIgnoredDuringExecution: []corev1.WeightedPodAffinityTerm{{
			Weight:          100,
			PodAffinityTerm: corev1.PodAffinityTerm{TopologyKey: corev1.LabelHostname, LabelSelector: &metav1.LabelSelector{MatchLabels: p.selector()}},
		}},
	}}
}

// configVolume leaves out the key of the certificate authority.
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

func claimOf(persistence *eventsv1alpha1.Persistence) corev1.PersistentVolumeClaimSpec {
	return corev1.PersistentVolumeClaimSpec{
		AccessModes:      []corev1.PersistentVolumeAccessMode{cmp.Or(persistence.AccessMode, corev1.ReadWriteOnce)},
		StorageClassName: persistence.StorageClassName,
		VolumeMode:       new(corev1.PersistentVolumeFilesystem),
		Resources: corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{
			corev1.ResourceStorage: ptr.Deref(persistence.VolumeSize, resource.MustParse("20Gi")),
		}},
	}
}
