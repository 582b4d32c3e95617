package cluster

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
)

const (
	defaultImage      = "localhost/millrace:dev"
	operatorContainer = "operator"
)

// Installation is where and how the operator runs.
type Installation struct {
	Namespace string
	// ClusterID is a digest of the UID of the namespace kube-system, which lasts as long as the cluster.
	ClusterID string
	// Domain is the cluster's DNS suffix.
	Domain string
	// InPod means that pod addresses can be reached directly.
	InPod bool
	// Operands run Image. PullSecrets exist only in Namespace.
	Image       string
	PullPolicy  corev1.PullPolicy
	PullSecrets []corev1.LocalObjectReference
}

// ServiceHost returns the DNS name of a Service.
func (i Installation) ServiceHost(namespace, name string) string {
	return name + "." + namespace + ".svc." + i.Domain
}

// Discover takes the operands' image from the operator's own pod, or outside one from its Deployment,
// so that an installation names it once. A given image wins.
func Discover(ctx context.Context, client kubernetes.Interface, namespace, image string) (Installation, error) {
	podName := os.Getenv("POD_NAME")
	i := Installation{Namespace: namespace, InPod: podName != "", Image: defaultImage, PullPolicy: corev1.PullIfNotPresent}

	resolver, _ := os.ReadFile("/etc/resolv.conf") // Without it the default applies.
	i.Domain = cmp.Or(os.Getenv("CLUSTER_DOMAIN"), domainIn(string(resolver)), "cluster.local")

	system, err := client.CoreV1().Namespaces().Get(ctx, metav1.NamespaceSystem, metav1.GetOptions{})
	if err != nil {
		return i, fmt.Errorf("identify the cluster: %w", err)
	}
	i.ClusterID = fmt.Sprintf("%.6x", sha256.Sum256([]byte(system.UID)))

	spec, err := operatorPodSpec(ctx, client, namespace, podName)
	if err != nil {
		return i, fmt.Errorf("find the operator's image: %w", err)
	}
	i.PullSecrets = spec.ImagePullSecrets
	for _, container := range spec.Containers {
		if container.Name == operatorContainer {
			i.Image, i.PullPolicy = container.Image, container.ImagePullPolicy
		}
	}
	i.Image = cmp.Or(image, i.Image)
	return i, nil
}

func operatorPodSpec(ctx context.Context, client kubernetes.Interface, namespace, podName string) (corev1.PodSpec, error) {
	if podName != "" {
		pod, err := client.CoreV1().Pods(namespace).Get(ctx, podName, metav1.GetOptions{})
		if err != nil {
			return corev1.PodSpec{}, err
		}
		return pod.Spec, nil
	}
	deployment, err := client.AppsV1().Deployments(namespace).Get(ctx, names.Operator, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return corev1.PodSpec{}, nil
	}
	if err != nil {
		return corev1.PodSpec{}, err
	}
	return deployment.Spec.Template.Spec, nil
}

// domainIn returns what follows "svc." in a resolver's search list.
func domainIn(resolver string) string {
	for line := range strings.Lines(resolver) {
		if fields := strings.Fields(line); len(fields) > 0 && fields[0] == "search" {
			for _, search := range fields[1:] {
				if domain, found := strings.CutPrefix(search, "svc."); found {
					return strings.TrimSuffix(domain, ".")
				}
			}
		}
	}
	return ""
}
