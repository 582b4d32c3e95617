package operator

import (
	"context"
	"errors"
	"fmt"
	"time"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// bootstrap creates what the manifests would have, so that a controller can be run against a bare cluster.
func bootstrap(ctx context.Context, c *cluster.Cluster) error {
	if !c.InPod {
		namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: c.Namespace}}
		_, err := c.Kube.CoreV1().Namespaces().Create(ctx, namespace, metav1.CreateOptions{})
		if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsForbidden(err) {
			return fmt.Errorf("create the namespace %s: %w", c.Namespace, err)
		}
	}
	if !cache.WaitForCacheSync(ctx.Done(), c.CRDs().HasSynced) {
		return nil
	}
	if err := components.CreateMissing(ctx, c, kinds.Config.CRD()); err != nil {
		return err
	}
	watch.Until(ctx, func(ctx context.Context) bool { return c.Serves(ctx, kinds.Config.CRD()) })
	return nil
}

// newPrerequisiteController creates the Millrace object and the CRDs that this process's controllers need.
// It only creates, so every process runs it, without a Lease.
func newPrerequisiteController(c *cluster.Cluster, selected []registration) factory.Controller {
	sync := func(ctx context.Context, _ factory.SyncContext) error {
		config, exists := c.Config().Get(ctx, "", names.Config)
		if !exists {
			return createConfig(ctx, c)
		}
		var errs []error
		for _, r := range selected {
			if r.component != nil && controller.IsManaged(config) && r.component.State(ctx, c, config).Wanted {
				errs = append(errs, components.CreateMissing(ctx, c, r.component.CRDs...))
			}
		}
		return errors.Join(errs...)
	}
	return factory.New().
		WithInformers(c.Config(), c.CRDs()).
		ResyncEvery(time.Minute).
		WithSync(controller.Logged("prerequisites", sync)).
		ToController("prerequisites", c.OperatorEvents)
}

func createConfig(ctx context.Context, c *cluster.Cluster) error {
	config := &operatorv1alpha1.Millrace{ObjectMeta: metav1.ObjectMeta{Name: names.Config}}
	config.Spec.ManagementState = operatorv1.Managed
	_, err := c.Millrace.OperatorV1alpha1().Millraces().Create(ctx, config, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("create the Millrace object: %w", err)
	}
	return nil
}
