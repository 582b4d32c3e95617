package operatortest

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	apiwatch "k8s.io/apimachinery/pkg/watch"
)

func TestAWatchBeginsWhereTheListEnded(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		secrets := f.Kube.CoreV1().Secrets("ns")
		metadata := f.Metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace("ns")
		named := func(name string) *corev1.Secret { return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}} }
		Create(t, secrets, named("listed"))
		whole, err := secrets.List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)
		partial, err := metadata.List(t.Context(), metav1.ListOptions{})
		require.NoError(t, err)

		Create(t, secrets, named("between"))
		Create(t, f.Kube.CoreV1().Secrets("other"), named("elsewhere"))
		Delete(t, secrets, "listed")

		seen := func(watch func(context.Context, metav1.ListOptions) (apiwatch.Interface, error), since string) (changes []string) {
			events, err := watch(t.Context(), metav1.ListOptions{ResourceVersion: since})
			require.NoError(t, err)
			events.Stop()
			for event := range events.ResultChan() {
				changes = append(changes, string(event.Type)+" "+loose(event.Object).GetName())
			}
			return changes
		}
		assert.Equal(t, []string{"ADDED between", "MODIFIED listed", "DELETED listed"}, seen(secrets.Watch, whole.ResourceVersion))
		assert.Equal(t, []string{"ADDED between", "DELETED listed"}, seen(metadata.Watch, partial.ResourceVersion))
	})
}
