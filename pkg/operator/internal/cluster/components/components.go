// Package components decides which parts of the operator run, and installs their CRDs.
package components

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	"github.com/millrace-dev/millrace/bindata"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// Component is a part of the operator that can be switched off.
type Component struct {
	// Name is its field under spec.components.
	Name string
	CRDs []string
	// Optional names those of CRDs that it runs without, for as long as they are missing.
	Optional []string
	Setting  func(operatorv1alpha1.Components) operatorv1alpha1.ComponentState
}

// State says whether a component runs.
type State struct {
	// Wanted means that it should, and Active that its CRDs are there too.
	Wanted, Active  bool
	Reason, Message string
}

// State decides whether the component runs, from its setting and its CRDs.
func (c Component) State(ctx context.Context, cl *cluster.Cluster, config *operatorv1alpha1.Millrace) State {
	setting := c.Setting(config.Spec.Components)
	// Under Removed even a disabled component has operands to delete and finalizers to release.
	if setting == operatorv1alpha1.ComponentDisabled && !controller.IsRemoved(config) {
		return State{Reason: "Disabled", Message: fmt.Sprintf("spec.components.%s is Disabled; what runs is left as it is", c.Name)}
	}

	state := State{Wanted: true, Active: true, Reason: controller.AsExpected}
	for _, name := range c.CRDs {
		if cl.IsForeignCRD(ctx, name) && setting != operatorv1alpha1.ComponentEnabled {
			return State{Reason: "ForeignCRD", Message: fmt.Sprintf(
				"someone else installed the CRD %s. To take over, stop its controllers, delete their webhook configurations, "+
					"and set spec.components.%s to Enabled", name, c.Name)}
		}
		if !cl.Serves(ctx, name) && !slices.Contains(c.Optional, name) {
			state = State{Wanted: true, Reason: "CRDNotEstablished", Message: fmt.Sprintf("waiting for the CRD %s", name)}
		}
	}
	return state
}

// Manifest returns one of our CRDs by its name.
func Manifest(name string) *apiextensionsv1.CustomResourceDefinition {
	plural, group, _ := strings.Cut(name, ".")
	return resourceread.ReadCustomResourceDefinitionV1OrDie(bindata.MustAsset("crds/" + group + "_" + plural + ".yaml"))
}
