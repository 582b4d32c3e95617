package configcontroller

import (
	"context"
	"testing"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const (
	first, second = "channels.messaging.knative.dev", "subscriptions.messaging.knative.dev"
	active        = "ChannelsComponentActive"
)

func build(ctx context.Context, c *cluster.Cluster) factory.Controller {
	return New(ctx, c, map[*components.Component][]string{{
		Name:    "channels",
		CRDs:    []string{first, second},
		Setting: func(c operatorv1alpha1.Components) operatorv1alpha1.ComponentState { return c.Channels },
	}: {"channel"}})
}

func establish(f *Fake, names ...string) {
	for _, name := range names {
		EditStatus(f.T, f.Extensions.ApiextensionsV1().CustomResourceDefinitions(), name, MarkServed)
	}
	f.Settle()
}

func report(f *Fake, conditions ...operatorv1.OperatorCondition) {
	require.NoError(f.T, f.Operator.ApplyOperatorStatus(f.T.Context(), "test", controller.StatusOf(conditions...)))
	f.Settle()
}

func set(f *Fake, state operatorv1alpha1.ComponentState) {
	f.Configure(func(spec *operatorv1alpha1.MillraceSpec) { spec.Components.Channels = state })
}

func TestTheOperatorIsAvailableOnlyOnceItsCRDsAreServedAndItsControllersHaveRun(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(build)
		assert.Contains(t, f.Condition(active), "False CRDNotEstablished")
		establish(f, first, second)
		assert.Contains(t, f.Condition(active), "True")
		assert.Contains(t, f.Condition("Available"), "False Controllers_Starting")
		assert.Contains(t, f.Condition("Progressing"), "True")

		report(f, controller.Condition("ChannelControllerDegraded", false, "AsExpected", ""))
		assert.Contains(t, f.Condition("Available"), "True")
		assert.Contains(t, f.Condition("Progressing"), "False")

		f.Requests()
		time.Sleep(time.Hour)
		assert.Empty(t, f.Requests())
	})
}

func TestDegradedFollowsItsPartsAndDoesNotHoldItselfTrue(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(build)
		report(f, controller.Condition("ChannelControllerDegraded", true, "Broken", "why"))
		assert.Equal(t, "True ChannelController_Broken: ChannelControllerDegraded: why", f.Condition("Degraded"))
		report(f, controller.Condition("ChannelControllerDegraded", false, "AsExpected", ""))
		assert.Contains(t, f.Condition("Degraded"), "False")

		f.SetState(operatorv1.Unmanaged)
		assert.Contains(t, f.Condition("Available"), "Unknown Unmanaged")
		f.SetState(operatorv1.Removed)
		assert.Contains(t, f.Condition("Available"), "False Controllers_Removed")
	})
}

func TestSomeoneElsesCRDKeepsAComponentOffUntilItIsEnabledAndIsNeverEdited(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		crds := f.Extensions.ApiextensionsV1().CustomResourceDefinitions()
		foreign := components.Manifest(second)
		foreign.Labels, foreign.Spec.Names.ShortNames = nil, []string{"theirs"}
		foreign = f.Establish(foreign)
		f.Start(build)
		assert.Regexp(t, "False ForeignCRD: .*"+second+".*set spec.components.channels to Enabled", f.Condition(active))
		assert.False(t, Exists(t, crds, first))
		assert.Contains(t, f.Condition("Available"), "True")

		set(f, operatorv1alpha1.ComponentEnabled)
		establish(f, first)
		assert.Contains(t, f.Condition(active), "True")
		assert.Equal(t, foreign, Get(t, crds, second))
	})
}

func TestOurCRDsAreRepairedAndNoSettingDeletesOne(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		crds := f.Extensions.ApiextensionsV1().CustomResourceDefinitions()
		f.Start(build)
		Edit(t, crds, first, func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Spec.Versions[0].Schema = nil })
		f.Settle()
		assert.NotNil(t, Get(t, crds, first).Spec.Versions[0].Schema)

		set(f, operatorv1alpha1.ComponentDisabled)
		assert.Contains(t, f.Condition(active), "False Disabled")
		f.SetState(operatorv1.Removed)
		assert.True(t, Exists(t, crds, first))
	})
}

func TestAFieldThatDoesNothingIsNamed(t *testing.T) {
	Test(t, func(t *testing.T, f *Fake) {
		f.Start(build)
		assert.Contains(t, f.Condition("FieldsSupported"), "True")
		f.Configure(func(spec *operatorv1alpha1.MillraceSpec) {
			spec.Components.Exports, spec.UnsupportedConfigOverrides.Raw = operatorv1alpha1.ComponentEnabled, []byte(`{"a":1}`)
		})
		assert.Regexp(t, "False Unsupported: this version does nothing with spec.unsupportedConfigOverrides;", f.Condition("FieldsSupported"))
	})
}
