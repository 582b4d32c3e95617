package operatortest

import (
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
)

// Install establishes CRDs of ours, by name.
func (f *Fake) Install(crds ...string) {
	f.T.Helper()
	for _, name := range crds {
		f.Establish(components.Manifest(name))
	}
}

// Establish creates a CRD that is served at once.
func (f *Fake) Establish(crd *apiextensionsv1.CustomResourceDefinition) *apiextensionsv1.CustomResourceDefinition {
	f.T.Helper()
	MarkServed(crd)
	return Create(f.T, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), crd)
}

// MarkServed gives a CRD the condition Established.
func MarkServed(crd *apiextensionsv1.CustomResourceDefinition) {
	crd.Status.Conditions = []apiextensionsv1.CustomResourceDefinitionCondition{{Type: apiextensionsv1.Established, Status: apiextensionsv1.ConditionTrue}}
}

// InstallArgoCRDs establishes EventBus and EventSource, for controllers that look them up.
func (f *Fake) InstallArgoCRDs() {
	f.T.Helper()
	f.Install(kinds.EventBus.CRD(), kinds.EventSource.CRD())
	f.Settle()
}

// InstallCRDs establishes the channel kinds and the foreign ones.
func (f *Fake) InstallCRDs() {
	f.T.Helper()
	f.Install(components.Channels.CRDs...)
	for kind, labels := range map[string]map[string]string{"Topic": {names.SubscribableLabel: "true"}, "Widget": nil} {
		plural := strings.ToLower(kind) + "s"
		f.Establish(&apiextensionsv1.CustomResourceDefinition{
			ObjectMeta: metav1.ObjectMeta{Name: plural + "." + ForeignVersion.Group, Labels: labels},
			Spec: apiextensionsv1.CustomResourceDefinitionSpec{
				Group:    ForeignVersion.Group,
				Scope:    apiextensionsv1.NamespaceScoped,
				Names:    apiextensionsv1.CustomResourceDefinitionNames{Kind: kind, Plural: plural},
				Versions: []apiextensionsv1.CustomResourceDefinitionVersion{{Name: ForeignVersion.Version, Served: true, Storage: true}},
			},
		})
	}
}
