// Package monitoring keeps the monitors and alert rules for the Prometheus operator, wherever its APIs exist.
package monitoring

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// conditionType is not summed up into Degraded: events flow without monitors.
const conditionType = "MonitoringActive"

const retryAfter = 30 * time.Second

// Keeper is for one controller's Sync, which needs the cache CRDs.
type Keeper struct {
	reader  *ducks.Reader
	desired []*unstructured.Unstructured
	// written has what our last write of each spec gave. A CRD's defaults or pruning may keep it from equalling ours.
	written map[*unstructured.Unstructured]specVersion
}

type specVersion struct {
	uid        types.UID
	generation int64
}

func versionOf(object metav1.Object) specVersion {
	return specVersion{object.GetUID(), object.GetGeneration()}
}

// New returns a keeper whose watches end with ctx.
func New(ctx context.Context, c *cluster.Cluster) *Keeper {
	return &Keeper{
		reader:  ducks.NewReaderOf(ctx, c, c.Namespace, specFields...),
		desired: manifests(c.Namespace),
		written: map[*unstructured.Unstructured]specVersion{},
	}
}

// Sync creates, repairs or deletes the objects, and says how that went.
func (k *Keeper) Sync(ctx context.Context, pass *controller.Pass) operatorv1.OperatorCondition {
	inactive := func(reason, format string, args ...any) operatorv1.OperatorCondition {
		return controller.Condition(conditionType, false, reason, format, args...)
	}
	if pass.Config.Spec.ManagementState == operatorv1.Unmanaged {
		return inactive("Unmanaged", "managementState is Unmanaged")
	}

	var missing []string
	var errs []error
	anyWanted, loading := false, false
	for _, desired := range k.desired {
		wanted := isWanted(desired.GetKind(), pass.Config)
		anyWanted = anyWanted || wanted
		kind, err := k.reader.Find(ctx, duckv1.Reference{APIVersion: desired.GetAPIVersion(), Kind: desired.GetKind()})
		if err != nil {
			if wanted {
				missing = append(missing, desired.GetKind())
			}
			continue
		}
		err = k.syncObject(ctx, kind, desired, wanted, pass.Config.Spec.Monitoring)
		if errors.Is(err, watch.ErrLoading) {
			loading = true
		} else if err != nil {
			errs = append(errs, fmt.Errorf("%s %s: %w", desired.GetKind(), desired.GetName(), err))
		}
	}

	switch {
	case len(errs) > 0:
		pass.After(retryAfter)
		return inactive("ApplyFailed", "%.2048s", errs[0])
	case !anyWanted:
		return inactive("Disabled", "spec.monitoring is Disabled, or managementState is Removed")
	case len(missing) > 0:
		return inactive("APIMissing", "no CRD of the Prometheus operator defines %s; those objects are made once one does", strings.Join(slices.Compact(missing), ", "))
	case loading:
		return inactive("Loading", "reading the objects that exist")
	}
	return controller.Condition(conditionType, true, controller.AsExpected, "")
}

func (k *Keeper) syncObject(ctx context.Context, kind ducks.Kind, desired *unstructured.Unstructured, wanted bool, spec operatorv1alpha1.MonitoringSpec) error {
	stored, exists, err := k.reader.Stored(ctx, kind, desired.GetNamespace(), desired.GetName())
	ours := exists && names.IsManaged(stored.GetLabels())
	switch {
	case err != nil:
		return err
	case ours && wanted:
		return k.repair(ctx, kind, desired, stored, spec)
	case ours:
		return k.reader.Delete(ctx, kind, stored)
	case exists && wanted:
		return errors.New("someone else made it; delete it, or set spec.monitoring's field for it to Disabled")
	case wanted:
		return k.create(ctx, kind, desired, spec)
	}
	return nil
}

func (k *Keeper) create(ctx context.Context, kind ducks.Kind, desired *unstructured.Unstructured, spec operatorv1alpha1.MonitoringSpec) error {
	object := desired.DeepCopy()
	labels, listed := desiredMetadata(spec)
	object.SetLabels(labels)
	object.SetAnnotations(map[string]string{labelsAnnotation: listed})
	created, err := k.reader.Create(ctx, kind, object)
	if err == nil {
		k.written[desired] = versionOf(created)
	}
	return err
}

func (k *Keeper) repair(ctx context.Context, kind ducks.Kind, desired, stored *unstructured.Unstructured, spec operatorv1alpha1.MonitoringSpec) (err error) {
	patch := metadataPatch(stored, spec)
	if k.written[desired] != versionOf(stored) && !reflect.DeepEqual(stored.Object["spec"], desired.Object["spec"]) {
		if patch.Spec, err = controller.MergePatch(stored.Object["spec"], desired.Object["spec"]); err != nil {
			return err
		}
	}
	if len(patch.Labels)+len(patch.Annotations)+len(patch.Spec) == 0 {
		return nil
	}
	precondition := metav1.ObjectMeta{Namespace: stored.GetNamespace(), Name: stored.GetName(), ResourceVersion: stored.GetResourceVersion()}
	patched, err := k.reader.Patch(ctx, kind, &ducks.Object{ObjectMeta: precondition}, patch)
	if err == nil {
		k.written[desired] = versionOf(patched)
	}
	return err
}
