package resolve

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestAChannelLeadsOnlyToABackingObjectThatItOwns(t *testing.T) {
	ref := func(r *kinds.Resource, name string) duckv1.Reference {
		return duckv1.Reference{APIVersion: r.GroupVersion().String(), Kind: r.Kind, Name: name}
	}
	front := &messagingv1.Channel{ObjectMeta: metav1.ObjectMeta{Name: "c", UID: "front"}}
	objects := map[string]*metav1.ObjectMeta{
		"owned":   {OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(front, kinds.Channel.GroupVersionKind())}},
		"foreign": {},
	}
	follow := func(from duckv1.Reference) (*metav1.ObjectMeta, *messagingv1.Channel, error) {
		return Channel(from, func(duckv1.Reference) (*messagingv1.Channel, error) { return front, nil },
			func(to duckv1.Reference) (*metav1.ObjectMeta, error) { return objects[to.Name], nil })
	}

	holder, through, err := follow(ref(kinds.InMemoryChannel, "foreign"))
	require.NoError(t, err)
	assert.Same(t, objects["foreign"], holder)
	assert.Nil(t, through)

	_, _, err = follow(ref(kinds.Channel, "c"))
	require.ErrorContains(t, err, "has no backing channel yet")

	front.Status.Channel = new(ref(kinds.InMemoryChannel, "foreign"))
	_, _, err = follow(ref(kinds.Channel, "c"))
	require.ErrorContains(t, err, "does not own")

	front.Status.Channel = new(ref(kinds.InMemoryChannel, "owned"))
	holder, through, err = follow(ref(kinds.Channel, "c"))
	require.NoError(t, err)
	assert.Same(t, objects["owned"], holder)
	assert.Same(t, front, through)
}
