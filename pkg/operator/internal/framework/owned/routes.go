package owned

import (
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/generated/clientset/versioned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// DispatcherRoutes edits DispatcherRoutes.
func DispatcherRoutes(client versioned.Interface, cache *watch.Cache[*operatorv1alpha1.DispatcherRoute]) Editor[*operatorv1alpha1.DispatcherRoute] {
	return newKind("DispatcherRoute", cache, client.OperatorV1alpha1().DispatcherRoutes, nil)
}
