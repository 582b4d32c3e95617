package eventbuscontroller

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

const (
	// turnAnnotation tells a mover to copy, and holds the UID of its server's pod.
	turnAnnotation = "millrace.dev/copy-from"
	turnPath       = "/etc/turn"
)

// mover returns the pod that copies a server's store onto its claim. It has the settings of the server's successor, so
// that the volume is bound where that can run and the files are its own.
func (m move) mover(i int, server *corev1.Pod) *corev1.Pod {
	template := m.podTemplate(true)
	pod := &corev1.Pod{ObjectMeta: *m.identity(""), Spec: template.Spec}
	pod.Name, pod.Labels = m.moverName(i), argo.Labels(cluster.MoverRole, m.owner.GetName(), template.Labels)
	pod.Spec.RestartPolicy = corev1.RestartPolicyOnFailure

	// The server's rules about other pods would count the server itself. Its node meets them already.
	nodes := cmp.Or(pod.Spec.Affinity.NodeAffinity, &corev1.NodeAffinity{})
	nodes.PreferredDuringSchedulingIgnoredDuringExecution = []corev1.PreferredSchedulingTerm{{Weight: 100, Preference: corev1.NodeSelectorTerm{
		MatchFields: []corev1.NodeSelectorRequirement{{Key: metav1.ObjectNameField, Operator: corev1.NodeSelectorOpIn, Values: []string{server.Spec.NodeName}}},
	}}}
	pod.Spec.Affinity = &corev1.Affinity{NodeAffinity: nodes}

	turn := corev1.DownwardAPIVolumeFile{Path: "uid", FieldRef: &corev1.ObjectFieldSelector{FieldPath: "metadata.annotations['" + turnAnnotation + "']"}}
	pod.Spec.Volumes = append(pod.Spec.Volumes,
		corev1.Volume{Name: m.name(claimSuffix), VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: m.claimName(i)}}},
		corev1.Volume{Name: "turn", VolumeSource: corev1.VolumeSource{DownwardAPI: &corev1.DownwardAPIVolumeSource{Items: []corev1.DownwardAPIVolumeFile{turn}}}})

	copying := &pod.Spec.Containers[0]
	copying.Command = []string{"millrace-runtime", "bus-receive"}
	copying.Args = []string{
		"--config-dir=" + configPath, "--store-dir=" + storePath + "/store",
		fmt.Sprintf("--from=%s.%s:%d", server.Name, m.host(), busspec.HandoverPort),
	}
	copying.Env, copying.Ports, copying.ReadinessProbe, copying.LivenessProbe = nil, nil, nil, nil
	// A server's requests would need a second place of that size on its node. Its limits stay, since a quota may demand some.
	copying.Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("10m"), corev1.ResourceMemory: resource.MustParse("32Mi")}
	copying.Resources = m.limits.Fit(copying.Resources)
	checking := *copying.DeepCopy()
	checking.Name, checking.Args = "check", append(checking.Args, "--origin="+string(server.UID))
	pod.Spec.InitContainers = []corev1.Container{checking}
	copying.Args = append(slices.Clip(copying.Args), "--turn-file="+turnPath+"/"+turn.Path)
	copying.VolumeMounts = append(copying.VolumeMounts, corev1.VolumeMount{Name: "turn", MountPath: turnPath, ReadOnly: true})

	var claim metav1.ObjectMeta
	if found := m.storage.claim(m.parts, i); found != nil {
		claim = found.ObjectMeta
	}
	settings, _ := json.Marshal([]any{pod.Spec, claim.UID}) // API types always encode.
	pod.Annotations = labels.Merge(template.Annotations, map[string]string{podAnnotation: podstatus.Digest(settings)})
	return pod
}
