package subscriptioncontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAForeignKindIsWrittenToOnlyOnceItsCRDShowsAChannel(t *testing.T) {
	for name, declare := range map[string]func(*apiextensionsv1.CustomResourceDefinition){
		"by its label": func(crd *apiextensionsv1.CustomResourceDefinition) {
			crd.Labels = map[string]string{names.SubscribableLabel: "true"}
		},
		"by its schema": func(crd *apiextensionsv1.CustomResourceDefinition) {
			crd.Spec.Versions[0].Schema = Parse[apiextensionsv1.CustomResourceValidation](t,
				`openAPIV3Schema: {properties: {spec: {properties: {size: {type: integer}, subscribers: {type: array}}}}}`)
		},
	} {
		run(t, func(t *testing.T, f *fixture) {
			widgets := f.Foreign("widgets", "ns")
			before := Create(t, widgets, Parse[unstructured.Unstructured](t, `{apiVersion: example.com/v1, kind: Widget, metadata: {name: w}, spec: {size: 3}}`))
			f.subscribe("s", `channel: {apiVersion: example.com/v1, kind: Widget, name: w}, `+toURI)
			assert.Regexp(t, "^Unknown ChannelReferenceFailed: .*the kind Widget is no channel", f.ready())
			assert.Equal(t, before, Get(t, widgets, "w"))

			Edit(t, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), "widgets.example.com", declare)
			f.Settle()
			entries, _, _ := unstructured.NestedSlice(Get(t, widgets, "w").Object, "spec", "subscribers")
			assert.Len(t, entries, 1, name)
		})
	}
}
