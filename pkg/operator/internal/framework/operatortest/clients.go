package operatortest

import (
	"context"
	"encoding/json"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	clienttesting "k8s.io/client-go/testing"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
)

func mirrorTo(tracker *journal) func(schema.GroupVersionResource, *unstructured.Unstructured, bool) {
	return func(resource schema.GroupVersionResource, object *unstructured.Unstructured, deleted bool) {
		if resource.GroupVersion() != corev1.SchemeGroupVersion {
			return
		}
		partial := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{
			Namespace: object.GetNamespace(), Name: object.GetName(), ResourceVersion: object.GetResourceVersion(),
		}}
		if deleted {
			utilruntime.Must(tracker.remove(resource, partial.Namespace, partial.Name))
		} else {
			utilruntime.Must(tracker.put(resource, partial.Namespace, partial))
		}
	}
}

// createTyped makes an InMemoryChannel that the dynamic client creates visible to the typed one.
func createTyped(typed *millracefake.Clientset) clienttesting.ReactionFunc {
	return func(action clienttesting.Action) (bool, runtime.Object, error) {
		create, _ := action.(clienttesting.CreateActionImpl)
		imc := &messagingv1.InMemoryChannel{}
		utilruntime.Must(json.Unmarshal(mustJSON(create.Object), imc))
		created, err := typed.MessagingV1().InMemoryChannels(imc.Namespace).Create(context.Background(), imc, metav1.CreateOptions{})
		if err != nil {
			return true, nil, err
		}
		return true, loose(created), nil
	}
}
