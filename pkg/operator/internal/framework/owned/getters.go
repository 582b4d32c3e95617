package owned

import (
	"context"

	"github.com/openshift/library-go/pkg/operator/events"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	appsclient "k8s.io/client-go/kubernetes/typed/apps/v1"
	coreclient "k8s.io/client-go/kubernetes/typed/core/v1"
	policyclient "k8s.io/client-go/kubernetes/typed/policy/v1"
	rbacclient "k8s.io/client-go/kubernetes/typed/rbac/v1"
)

// resourceapply asks for whole typed clients and calls only Get, Create and Update. In each adapter
// the getter's three methods lie one level above the nil interface that supplies the rest, and win.
type (
	restOfServices        struct{ coreclient.ServiceInterface }
	restOfServiceAccounts struct {
		coreclient.ServiceAccountInterface
	}
	restOfDeployments  struct{ appsclient.DeploymentInterface }
	restOfRoleBindings struct {
		rbacclient.RoleBindingInterface
	}
	restOfBudgets struct {
		policyclient.PodDisruptionBudgetInterface
	}

	services struct {
		*getter[*corev1.Service]
		restOfServices
	}
	serviceAccounts struct {
		*getter[*corev1.ServiceAccount]
		restOfServiceAccounts
	}
	deployments struct {
		*getter[*appsv1.Deployment]
		restOfDeployments
	}
	roleBindings struct {
		*getter[*rbacv1.RoleBinding]
		restOfRoleBindings
	}
	budgets struct {
		*getter[*policyv1.PodDisruptionBudget]
		restOfBudgets
	}
)

func (a services) Services(string) coreclient.ServiceInterface                          { return a }
func (a serviceAccounts) ServiceAccounts(string) coreclient.ServiceAccountInterface     { return a }
func (a deployments) Deployments(string) appsclient.DeploymentInterface                 { return a }
func (a roleBindings) RoleBindings(string) rbacclient.RoleBindingInterface              { return a }
func (a budgets) PodDisruptionBudgets(string) policyclient.PodDisruptionBudgetInterface { return a }

// silent drops resourceapply's events: thousands of objects would drown the operator's own.
type silent struct{}

func (silent) Event(string, string)                          {}
func (silent) Eventf(string, string, ...any)                 {}
func (silent) Warning(string, string)                        {}
func (silent) Warningf(string, string, ...any)               {}
func (s silent) ForComponent(string) events.Recorder         { return s }
func (s silent) WithComponentSuffix(string) events.Recorder  { return s }
func (s silent) WithContext(context.Context) events.Recorder { return s }
func (silent) ComponentName() string                         { return "" }
func (silent) Shutdown()                                     {}
