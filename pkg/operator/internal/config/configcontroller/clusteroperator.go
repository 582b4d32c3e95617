package configcontroller

import (
	"context"

	configv1 "github.com/openshift/api/config/v1"
	operatorv1 "github.com/openshift/api/operator/v1"
	configlisters "github.com/openshift/client-go/config/listers/config/v1"
	"github.com/openshift/library-go/pkg/operator/status"
	"github.com/openshift/library-go/pkg/operator/v1helpers"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/clock"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/version"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const clusterOperatorName = "millrace"

// mirrorToClusterOperator runs library-go's syncer only while its API exists. Without it the syncer would end the process.
func mirrorToClusterOperator(ctx context.Context, c *cluster.Cluster) {
	served := func(ctx context.Context) bool { return c.Serves(ctx, "clusteroperators.config.openshift.io") }
	watch.While(ctx, served, func(ctx context.Context) {
		ours := cache.NewListWatchFromClient(c.OpenShift.RESTClient(), "clusteroperators", "", fields.OneTermEqualSelector("metadata.name", clusterOperatorName))
		informer := clusterOperatorInformer{cache.NewSharedIndexInformer(ours, &configv1.ClusterOperator{}, 0, cache.Indexers{})}
		go informer.RunWithContext(ctx)

		versions := status.NewVersionGetter()
		versions.SetVersion("operator", version.Get().GitVersion)
		related := []configv1.ObjectReference{
			{Group: operatorv1alpha1.SchemeGroupVersion.Group, Resource: "millraces", Name: names.Config},
			{Resource: "namespaces", Name: c.Namespace},
		}
		status.NewClusterOperatorStatusController(clusterOperatorName, related, c.OpenShift, informer,
			partsOnly{c.Operator}, versions, c.OperatorEvents, clock.RealClock{}).Run(ctx, 1)
	})
}

// partsOnly hides our summaries from the syncer, which makes its own.
type partsOnly struct{ v1helpers.OperatorClient }

func (p partsOnly) GetOperatorState() (*operatorv1.OperatorSpec, *operatorv1.OperatorStatus, string, error) {
	spec, stored, resourceVersion, err := p.OperatorClient.GetOperatorState()
	if err != nil {
		return nil, nil, "", err
	}
	parts := *stored
	parts.Conditions = withoutSummaries(stored.Conditions)
	return spec, &parts, resourceVersion, nil
}

// clusterOperatorInformer watches our ClusterOperator alone.
type clusterOperatorInformer struct{ cache.SharedIndexInformer }

func (i clusterOperatorInformer) Informer() cache.SharedIndexInformer { return i.SharedIndexInformer }

func (i clusterOperatorInformer) Lister() configlisters.ClusterOperatorLister {
	return configlisters.NewClusterOperatorLister(i.GetIndexer())
}
