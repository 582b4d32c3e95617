package ingress

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
)

// StoredRoute returns the DispatcherRoute that an object owns, or nil. It must not be changed.
func (i Ingress) StoredRoute(ctx context.Context, owner metav1.Object, key routes.Key) *operatorv1alpha1.DispatcherRoute {
	if route, exists := i.cluster.DispatcherRoutes().Get(ctx, key.Namespace, key.ObjectName()); exists && metav1.IsControlledBy(route, owner) {
		return route
	}
	return nil
}

// ApplyRoute creates a DispatcherRoute, or gives it the required spec and annotations.
func (i Ingress) ApplyRoute(ctx context.Context, required *operatorv1alpha1.DispatcherRoute) (*operatorv1alpha1.DispatcherRoute, error) {
	kind := owned.DispatcherRoutes(i.cluster.Millrace, i.cluster.DispatcherRoutes())
	return kind.Edit(ctx, required, func(route *operatorv1alpha1.DispatcherRoute) error {
		route.Spec, route.Annotations = required.Spec, required.Annotations
		return nil
	})
}
