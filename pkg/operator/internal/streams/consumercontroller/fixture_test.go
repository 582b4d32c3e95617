package consumercontroller

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"

	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	rabbitmqclient "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/typed/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// kubelet is a finalizer that holds a deleted Pod, as its kubelet's confirmation would.
const kubelet = "test/kubelet"

// fixture has the SuperStream streams/s with three partitions. Its methods are about the consumer ns/c.
type fixture struct {
	*Fake

	consumers   rabbitmqclient.SuperStreamConsumerInterface
	pods        corev1client.PodInterface
	subscribers atomic.Pointer[[]rabbitmq.Subscriber]
	stop        func()
}

func scenario(t *testing.T, test func(*testing.T, *fixture)) {
	t.Helper()
	Test(t, func(t *testing.T, fake *Fake) {
		f := &fixture{Fake: fake, consumers: fake.Millrace.RabbitmqV1alpha1().SuperStreamConsumers("ns"), pods: fake.Kube.CoreV1().Pods("ns")}
		f.Install(kinds.SuperStream.CRD())
		Create(t, f.streams(), &rabbitmqv1alpha1.SuperStream{ObjectMeta: metav1.ObjectMeta{Name: "s"}})
		f.subscribers.Store(new([]rabbitmq.Subscriber))
		f.setPartitions("s-0", "s-1", "s-2")
		f.start()
		test(t, f)
	})
}

func (f *fixture) start() {
	f.stop = f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
		return newController(ctx, c, func(context.Context, *rabbitmqv1alpha1.SuperStream) ([]rabbitmq.Subscriber, error) {
			return *f.subscribers.Load(), nil
		})
	})
}

func (f *fixture) streams() rabbitmqclient.SuperStreamInterface {
	return f.Millrace.RabbitmqV1alpha1().SuperStreams("streams")
}

func (f *fixture) setPartitions(partitions ...string) {
	EditStatus(f.T, f.streams(), "s", func(s *rabbitmqv1alpha1.SuperStream) { s.Status.Partitions = partitions })
	f.Settle()
}

func image(tag string) string { return "{containers: [{name: main, image: " + tag + "}]}" }

func (f *fixture) parse(name, specs string) *consumer {
	return Parse[consumer](f.T, fmt.Sprintf("{metadata: {name: %s}, spec: {superStreamReference: {name: s, namespace: streams}, consumerPodSpec: %s}}", name, specs))
}

func (f *fixture) create(name, specs string) {
	Create(f.T, f.consumers, f.parse(name, specs))
	f.Settle()
}

func (f *fixture) edit(specs string) {
	Edit(f.T, f.consumers, "c", func(c *consumer) { c.Spec = f.parse("c", specs).Spec })
	f.Settle()
}

// serve brings the consumer to Ready with the image v1.
func (f *fixture) serve() {
	f.create("c", "{default: "+image("v1")+"}")
	for _, pod := range f.list() {
		f.run(pod.Name, corev1.ConditionTrue)
	}
	require.Contains(f.T, f.ready(), "True")
	f.EventsSeen()
}

func (f *fixture) ready() string {
	c := Get(f.T, f.consumers, "c").Status.Ready()
	return string(c.Status) + " " + c.Reason + ": " + c.Message
}

func (f *fixture) list() []corev1.Pod {
	list, err := f.pods.List(f.T.Context(), metav1.ListOptions{})
	require.NoError(f.T, err)
	return list.Items
}

// images lists the Pods by name, each as its partition and image, with "-" before one that is being deleted.
func (f *fixture) images() (images []string) {
	for _, pod := range f.list() {
		entry := pod.Labels[names.PartitionLabel] + "=" + pod.Spec.Containers[0].Image
		if pod.DeletionTimestamp != nil {
			entry = "-" + entry
		}
		images = append(images, entry)
	}
	return images
}

func (f *fixture) run(name string, ready corev1.ConditionStatus) {
	Edit(f.T, f.pods, name, func(pod *corev1.Pod) { pod.Spec.NodeName, pod.Finalizers = "node-a", []string{kubelet} })
	EditStatus(f.T, f.pods, name, func(pod *corev1.Pod) {
		pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: ready, LastTransitionTime: metav1.Now()}}}
	})
	f.Settle()
}

// confirm lets a deleted Pod go.
func (f *fixture) confirm(name string) {
	Edit(f.T, f.pods, name, func(pod *corev1.Pod) { pod.Finalizers = nil })
	f.Settle()
}

func podOf(partition string) string { return podName("c", partition) }
