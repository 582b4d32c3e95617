package cluster

import (
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
)

func TestEventsAreRecordedOnKubernetesKindsAndOurs(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, meta := fake.NewSimpleClientset(), metav1.ObjectMeta{Namespace: "ns", Name: "x"}
		client.PrependReactor("create", "events", func(action clienttesting.Action) (bool, runtime.Object, error) {
			return true, action.(clienttesting.CreateAction).GetObject(), nil
		})
		recorder := NewEventRecorder(t.Context(), client)
		recorder.Event(&corev1.Secret{ObjectMeta: meta}, "Normal", "Why", "")
		recorder.Event(&messagingv1.Subscription{ObjectMeta: meta}, "Normal", "Why", "")
		recorder.Event(&rabbitmqv1alpha1.SuperStream{ObjectMeta: meta}, "Normal", "Why", "")
		recorder.Event(&networkingv1alpha1.ServiceExport{ObjectMeta: meta}, "Normal", "Why", "")
		synctest.Wait()

		var kinds []string
		for _, action := range client.Actions() {
			event, ok := action.(clienttesting.CreateAction).GetObject().(*corev1.Event)
			require.True(t, ok)
			kinds = append(kinds, event.InvolvedObject.Kind)
		}
		assert.Equal(t, []string{"Secret", "Subscription", "SuperStream", "ServiceExport"}, kinds)
	})
}
