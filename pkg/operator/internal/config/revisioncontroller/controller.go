// Package revisioncontroller turns each change of the dispatchers' inputs into a revision.
package revisioncontroller

import (
	"context"
	"errors"
	"fmt"

	applyoperatorv1 "github.com/openshift/client-go/operator/applyconfigurations/operator/v1"
	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/millrace-dev/millrace/bindata"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
)

// Name is the controller's name.
const Name = "revision"

// counterManager is not the controller's own, whose share of the status is withdrawn when it stops.
const counterManager = "millrace-revision-counter"

type revisionController struct {
	cluster *cluster.Cluster
	keeper  revision.Keeper
	// highest is the counter as we last wrote it, which the cached status may not show yet.
	highest int32
}

// New returns the controller.
func New(_ context.Context, c *cluster.Cluster) factory.Controller {
	r := &revisionController{cluster: c, keeper: revision.Keeper{
		Series: dispatcherinputs.Series(c.Namespace),
		Client: c.Kube.CoreV1(),
		Cache:  c.Revisions(),
		Events: c.OperatorEvents,
	}}
	return controller.New(c, controller.Definition{
		Name:   Name,
		Caches: []factory.Informer{c.Markers(), c.ConfigMaps(), c.Secrets(), c.Deployments(), c.Pods()},
		Sync:   r.sync,
	})
}

func (c *revisionController) sync(ctx context.Context, pass *controller.Pass) error {
	if !controller.IsManaged(pass.Config) {
		return nil
	}
	_, status, _, err := c.cluster.Operator.GetOperatorState()
	if err != nil {
		return err
	}
	counter := max(c.highest, status.LatestAvailableRevision)
	if err := c.createSettingsOnce(ctx, counter); err != nil {
		return err
	}

	c.highest, err = c.keeper.Sync(ctx, dispatcherinputs.Of(pass.Config.Spec.Dispatcher), counter)
	if c.highest > 0 {
		latest := applyoperatorv1.OperatorStatus().WithLatestAvailableRevision(c.highest)
		if err := c.cluster.Operator.ApplyOperatorStatus(ctx, counterManager, latest); err != nil {
			return fmt.Errorf("write latestAvailableRevision: %w", err)
		}
	}
	if err != nil {
		return explain(err)
	}
	limit := ptr.Deref(pass.Config.Spec.RevisionHistoryLimit, revision.DefaultLimit)
	return c.keeper.Prune(ctx, int(limit), c.revisionsInUse(ctx))
}

func explain(err error) error {
	if _, ok := errors.AsType[*revision.CreationError](err); ok {
		return controller.WithReason("ContentCreationError", err)
	}
	if _, ok := errors.AsType[*revision.MissingError](err); ok {
		return controller.WithReason("RequiredInputMissing", err)
	}
	return err
}

// createSettingsOnce acts only before the first revision. Later, defaults in place of a deleted ConfigMap
// would roll out settings that nobody chose, also in the middle of "kubectl replace --force".
func (c *revisionController) createSettingsOnce(ctx context.Context, counter int32) error {
	_, exists := c.cluster.ConfigMaps().Get(ctx, c.cluster.Namespace, names.DispatcherSettings)
	if exists || counter > 0 || c.cluster.DispatcherHistory(ctx).Latest() != nil {
		return nil
	}
	defaults := resourceread.ReadConfigMapV1OrDie(bindata.MustAsset("dispatcher/settings.yaml"))
	defaults.Namespace = c.cluster.Namespace
	_, err := c.cluster.Kube.CoreV1().ConfigMaps(defaults.Namespace).Create(ctx, defaults, metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("create configmap/%s: %w", defaults.Name, err)
	}
	return nil
}

// revisionsInUse returns those of the Deployments and of each pod: a container that restarts reads its revision again.
func (c *revisionController) revisionsInUse(ctx context.Context) map[int32]revision.Use {
	uses := map[int32]revision.Use{}
	note := func(namespace string, labels map[string]string) {
		number, use := revision.NumberIn(labels), revision.ConfigMapsUsed
		if namespace == c.cluster.Namespace {
			use = revision.AllUsed
		}
		uses[number] = max(uses[number], use)
	}
	for _, deployment := range c.cluster.Deployments().List(ctx, cluster.ByDispatcher, cluster.AnyDispatcher) {
		note(deployment.Namespace, deployment.Spec.Template.Labels)
	}
	for _, pod := range c.cluster.Pods().List(ctx, cluster.ByDispatcher, cluster.AnyDispatcher) {
		if pod.DeletionTimestamp == nil && !cluster.HasPodEnded(pod) {
			note(pod.Namespace, pod.Labels)
		}
	}
	return uses
}
