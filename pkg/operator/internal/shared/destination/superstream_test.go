package destination

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	rabbitmqv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/rabbitmq/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestASuperStreamGivesItsAddressOrWhyItHasNone(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Install(kinds.SuperStream.CRD())
		r := newResolver(f)
		withheld := `{conditions: [{type: Addressable, status: "False", message: set streamUri}]}`
		for _, s := range [][3]string{{"ns", "served", `{address: {url: "http://served"}}`}, {"ns", "withheld", withheld}, {"other", "withheld", withheld}} {
			stream := Parse[unstructured.Unstructured](t, `{apiVersion: rabbitmq.com/v1alpha1, kind: SuperStream, metadata: {name: `+s[1]+`}, status: `+s[2]+`}`)
			_, err := f.Dynamic.Resource(rabbitmqv1alpha1.SchemeGroupVersion.WithResource("superstreams")).Namespace(s[0]).Create(t.Context(), stream, metav1.CreateOptions{})
			require.NoError(t, err)
		}
		to := func(namespace, name string) string {
			f.Settle()
			return resolveOnceLoaded(t, r, &duckv1.Destination{Ref: &duckv1.Reference{APIVersion: "rabbitmq.com/v1alpha1", Kind: "SuperStream", Namespace: namespace, Name: name}})
		}
		assert.Equal(t, "http://served", to("", "served"))
		assert.Equal(t, "error: SuperStream ns/withheld: it has no address: set streamUri", to("", "withheld"))
		assert.Equal(t, "error: SuperStream other/withheld: it has no status.address.url yet; see its own conditions", to("other", "withheld"))
		assert.Contains(t, to("", "absent"), "does not exist")

		Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), kinds.SuperStream.CRD(), func(c *apiextensionsv1.CustomResourceDefinition) { c.Labels = nil })
		assert.Contains(t, to("", "withheld"), "is another operator's")
	})
}
