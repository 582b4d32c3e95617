package owned

import (
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// Roles edits Roles.
func Roles(client kubernetes.Interface, cache *watch.Cache[*rbacv1.Role]) Editor[*rbacv1.Role] {
	return newKind("Role", cache, client.RbacV1().Roles, nil)
}
