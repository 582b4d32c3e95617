package resolve

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// Channel returns the object that holds the subscribers of the channel that ref names. It follows a Channel to its
// backing object, whether or not either is Ready. getFront reads a Channel, and get any other kind.
func Channel[T metav1.Object](ref duckv1.Reference,
	getFront func(duckv1.Reference) (*messagingv1.Channel, error), get func(duckv1.Reference) (T, error),
) (T, *messagingv1.Channel, error) {
	if channelapi.KindOf(ref) != kinds.Channel.GroupKind() {
		holder, err := get(ref)
		return holder, nil, err
	}
	var none T
	front, err := getFront(ref)
	if err != nil {
		return none, nil, err
	}
	if front.Status.Channel == nil {
		return none, nil, fmt.Errorf("the Channel %s has no backing channel yet; see its conditions", front.Name)
	}
	backing, err := get(*front.Status.Channel)
	if err != nil {
		return none, nil, err
	}
	if !metav1.IsControlledBy(backing, front) {
		return none, nil, fmt.Errorf("the Channel %s does not own its backing channel; see its conditions", front.Name)
	}
	return backing, front, nil
}
