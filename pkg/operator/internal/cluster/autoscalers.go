package cluster

import (
	"context"

	autoscalingv1 "k8s.io/api/autoscaling/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

var autoscalerOptions = watch.Options[*autoscalingv1.HorizontalPodAutoscaler]{
	Indexes: index(ByDispatcher, func(a *autoscalingv1.HorizontalPodAutoscaler) []string {
		if target := a.Spec.ScaleTargetRef; target.Kind == "Deployment" && target.Name == names.Dispatcher {
			return []string{a.Namespace}
		}
		return nil
	}),
	Trim: func(a *autoscalingv1.HorizontalPodAutoscaler) {
		*a = autoscalingv1.HorizontalPodAutoscaler{
			ObjectMeta: metav1.ObjectMeta{Namespace: a.Namespace, Name: a.Name, UID: a.UID, ResourceVersion: a.ResourceVersion},
			Spec:       autoscalingv1.HorizontalPodAutoscalerSpec{ScaleTargetRef: a.Spec.ScaleTargetRef},
		}
	},
}

// IsAutoscaled reports whether a HorizontalPodAutoscaler targets a namespace's dispatcher. It needs the cache Autoscalers.
func (c *Cluster) IsAutoscaled(ctx context.Context, namespace string) bool {
	return len(c.Autoscalers().List(ctx, ByDispatcher, namespace)) > 0
}
