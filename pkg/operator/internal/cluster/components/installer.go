package components

import (
	"context"
	"errors"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// CreateMissing creates the CRDs that do not exist. It needs no Lease, since it changes none that does.
func CreateMissing(ctx context.Context, c *cluster.Cluster, crds ...string) error {
	var errs []error
	for _, name := range crds {
		if _, exists := c.CRDs().Get(ctx, "", name); exists {
			continue
		}
		created, err := c.Extensions.ApiextensionsV1().CustomResourceDefinitions().Create(ctx, Manifest(name), metav1.CreateOptions{})
		if err == nil {
			c.CRDs().Wrote(created)
			c.OperatorEvents.Eventf("CustomResourceDefinitionCreated", "Created the CRD %s", name)
		} else if !apierrors.IsAlreadyExists(err) {
			errs = append(errs, fmt.Errorf("create the CRD %s: %w", name, err))
		}
	}
	return errors.Join(errs...)
}

// Updater keeps our own CRDs as this version ships them, and never edits another's.
type Updater struct {
	Cluster *cluster.Cluster
	// checked spares the comparison, which needs a request since the cache holds no schemas.
	checked map[string]version
}

type version struct {
	uid        types.UID
	generation int64
	labels     string
}

func versionOf(crd metav1.Object) version {
	return version{crd.GetUID(), crd.GetGeneration(), fmt.Sprint(crd.GetLabels())}
}

// Update applies those of some CRDs that we installed. It is not safe for concurrent use.
func (u *Updater) Update(ctx context.Context, crds ...string) error {
	if u.checked == nil {
		u.checked = map[string]version{}
	}
	var errs []error
	for _, name := range crds {
		crd, exists := u.Cluster.CRDs().Get(ctx, "", name)
		if !exists || !names.IsManaged(crd.Labels) || u.checked[name] == versionOf(crd) {
			continue
		}
		applied, _, err := resourceapply.ApplyCustomResourceDefinitionV1(ctx,
			u.Cluster.Extensions.ApiextensionsV1(), u.Cluster.OperatorEvents, Manifest(name))
		if err != nil {
			errs = append(errs, fmt.Errorf("update the CRD %s: %w", name, err))
			continue
		}
		u.checked[name] = versionOf(applied)
	}
	return errors.Join(errs...)
}
