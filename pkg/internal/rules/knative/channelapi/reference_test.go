package channelapi

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func TestOfOurKindsASubscriptionWritesOnlyIntoAnInMemoryChannel(t *testing.T) {
	for _, r := range kinds.Ours {
		for _, crdShowsChannel := range []bool{false, true} {
			assert.Equal(t, r == kinds.InMemoryChannel, CheckWritable(r.GroupKind(), crdShowsChannel) == nil, r.Kind)
		}
	}
}

func TestAnUnknownKindIsWritableOnlyIfItsCRDShowsAChannel(t *testing.T) {
	kind := schema.GroupKind{Group: "example.com", Kind: "Widget"}
	require.NoError(t, CheckWritable(kind, true))
	assert.ErrorContains(t, CheckWritable(kind, false), "messaging.knative.dev/subscribable=true")
}

func TestNothingUsesABusInTheOperatorsNamespace(t *testing.T) {
	require.NoError(t, CheckNamespace(&metav1.ObjectMeta{Namespace: "shop"}, true, "system"))
	require.NoError(t, CheckNamespace(&metav1.ObjectMeta{Namespace: "system"}, false, "system"))
	assert.ErrorContains(t, CheckNamespace(&metav1.ObjectMeta{Namespace: "system"}, true, "system"), "use another namespace")
}
