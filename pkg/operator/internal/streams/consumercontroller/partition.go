package consumercontroller

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/embedded"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/rabbitmq/streamspec"
)

// partition is what a consumer wants for one of the stream's partitions.
type partition struct {
	name, routingKey string
	// spec is nil when the consumer has none for it.
	spec *podSpec
	// fault says why it can have no new Pod.
	fault error
}

// podSpec is a PodSpec of the consumer's, as it was written.
type podSpec struct {
	corev1.PodSpec

	field, hash string
	fault       error
}

func partitionsOf(consumer *rabbitmqv1alpha1.SuperStreamConsumer, streams []string) []partition {
	specs, prefix := consumer.Spec.ConsumerPodSpec, consumer.Spec.SuperStreamReference.Name+"-"
	var fallback *podSpec
	if specs.Default != nil {
		fallback = readPodSpec("spec.consumerPodSpec.default", *specs.Default)
	}
	partitions := make([]partition, len(streams))
	for i, name := range streams {
		p := partition{name: name, routingKey: strings.TrimPrefix(name, prefix), spec: fallback}
		if own, exists := specs.PerRoutingKey[p.routingKey]; exists {
			p.spec = readPodSpec("spec.consumerPodSpec.perRoutingKey."+p.routingKey, own)
		}
		if p.spec != nil {
			p.fault = cmp.Or(streamspec.CheckPartitionName(name), p.spec.fault)
		}
		partitions[i] = p
	}
	return partitions
}

func readPodSpec(field string, raw runtime.RawExtension) *podSpec {
	spec := &podSpec{field: field, hash: hashOf(raw.Raw)}
	spec.PodSpec, spec.fault = embedded.Read[corev1.PodSpec](field, raw)
	return spec
}

// hashOf digests a PodSpec as the user wrote it. It is stored on Pods: any change to it restarts them all.
func hashOf(text []byte) string {
	var value any
	_ = json.Unmarshal(text, &value) // It came as JSON, and encoding it again sorts the keys.
	canonical, _ := json.Marshal(value)
	hash := fnv.New64a()
	_, _ = hash.Write(canonical)
	return fmt.Sprintf("%016x", hash.Sum64())
}

var notInNames = regexp.MustCompile(`[^a-z0-9]+`)

// podName names a partition's Pod. It leaves the UID out, so that a consumer that is made again waits for the Pods of the one before.
func podName(consumer, partition string) string {
	const longestStem = 54 // A name of 63 characters is also the Pod's host name.
	stem := notInNames.ReplaceAllString(strings.ToLower(consumer+"-"+partition), "-")
	sum := sha256.Sum256([]byte(consumer + "/" + partition))
	return fmt.Sprintf("%s-%x", strings.TrimRight(stem[:min(len(stem), longestStem)], "-"), sum[:4])
}

// groupOf names the consumer to the broker, which keeps its offsets under that name.
func groupOf(consumer *rabbitmqv1alpha1.SuperStreamConsumer) string {
	return consumer.Namespace + "." + consumer.Name
}

func desiredPod(consumer *rabbitmqv1alpha1.SuperStreamConsumer, p partition) *corev1.Pod {
	stream := consumer.Spec.SuperStreamReference.Name
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: consumer.Namespace,
			Name:      podName(consumer.Name, p.name),
			Labels:    map[string]string{names.SuperStreamLabel: stream, names.PartitionLabel: p.name, names.SpecHashLabel: p.spec.hash},
			OwnerReferences: []metav1.OwnerReference{
				*metav1.NewControllerRef(consumer, rabbitmqv1alpha1.SchemeGroupVersion.WithKind("SuperStreamConsumer")),
			},
		},
		Spec: *p.spec.DeepCopy(),
	}
	ours := []corev1.EnvVar{
		{Name: names.SuperStreamVariable, Value: stream},
		{Name: names.PartitionVariable, Value: p.name},
		{Name: names.RoutingKeyVariable, Value: p.routingKey},
		{Name: names.ConsumerGroupVariable, Value: groupOf(consumer)},
	}
	for _, containers := range [][]corev1.Container{pod.Spec.InitContainers, pod.Spec.Containers} {
		for i, container := range containers {
			// Ours come first, so that the user's can refer to them.
			containers[i].Env = append(slices.DeleteFunc(slices.Clone(ours), func(variable corev1.EnvVar) bool {
				return slices.ContainsFunc(container.Env, func(own corev1.EnvVar) bool { return own.Name == variable.Name })
			}), container.Env...)
		}
	}
	return pod
}
