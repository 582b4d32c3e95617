package owned

import (
	"context"
	"slices"
	"strconv"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const (
	specHashAnnotation = "operator.openshift.io/spec-hash"
	// generationAnnotation holds the generation that our last write gave a workload. Any other means a hand edit.
	generationAnnotation = "millrace.dev/generation"
	restartedAnnotation  = "kubectl.kubernetes.io/restartedAt"
)

// Services applies Services. Their ports must be spelt out in full, protocol and target included.
func Services(client kubernetes.Interface, cache *watch.Cache[*corev1.Service]) Kind[*corev1.Service] {
	return newKind("Service", cache, client.CoreV1().Services, applyService)
}

func applyService(ctx context.Context, g *getter[*corev1.Service]) (*corev1.Service, error) {
	// resourceapply does not compare these two, but it does compare the hash.
	if g.exists && (g.existing.Spec.ExternalName != g.required.Spec.ExternalName ||
		!slices.Equal(g.existing.Spec.Ports, g.required.Spec.Ports)) {
		g.existing = g.existing.DeepCopy()
		delete(g.existing.Annotations, specHashAnnotation)
	}
	actual, _, err := resourceapply.ApplyService(ctx, services{getter: g}, silent{}, g.required)
	return actual, err
}

// Deployments applies Deployments. It undoes every hand edit of the spec except "kubectl rollout restart".
func Deployments(client kubernetes.Interface, cache *watch.Cache[*appsv1.Deployment]) Kind[*appsv1.Deployment] {
	stamping := func(namespace string) generationStamper {
		return generationStamper{client.AppsV1().Deployments(namespace)}
	}
	return newKind("Deployment", cache, stamping, applyDeployment)
}

func applyDeployment(ctx context.Context, g *getter[*appsv1.Deployment]) (*appsv1.Deployment, error) {
	required, expected := g.required, int64(0)
	if g.exists {
		expected, _ = strconv.ParseInt(g.existing.Annotations[generationAnnotation], 10, 64)
		required = required.DeepCopy()
		keepRestart(&required.Spec.Template, g.existing.Spec.Template)
	}
	actual, _, err := resourceapply.ApplyDeployment(ctx, deployments{getter: g}, silent{}, required, expected)
	return actual, err
}

func keepRestart(required *corev1.PodTemplateSpec, existing corev1.PodTemplateSpec) {
	if restarted := existing.Annotations[restartedAnnotation]; restarted != "" {
		metav1.SetMetaDataAnnotation(&required.ObjectMeta, restartedAnnotation, restarted)
	}
}

// generationStamper can know the next generation: a change of a Deployment's annotations always raises it by one.
type generationStamper struct{ writer[*appsv1.Deployment] }

func (s generationStamper) Create(ctx context.Context, d *appsv1.Deployment, options metav1.CreateOptions) (*appsv1.Deployment, error) {
	metav1.SetMetaDataAnnotation(&d.ObjectMeta, generationAnnotation, "1")
	return s.writer.Create(ctx, d, options)
}

func (s generationStamper) Update(ctx context.Context, d *appsv1.Deployment, options metav1.UpdateOptions) (*appsv1.Deployment, error) {
	metav1.SetMetaDataAnnotation(&d.ObjectMeta, generationAnnotation, strconv.FormatInt(d.Generation+1, 10))
	return s.writer.Update(ctx, d, options)
}

// ServiceAccounts applies ServiceAccounts.
func ServiceAccounts(client kubernetes.Interface, cache *watch.Cache[*corev1.ServiceAccount]) Kind[*corev1.ServiceAccount] {
	apply := func(ctx context.Context, g *getter[*corev1.ServiceAccount]) (*corev1.ServiceAccount, error) {
		actual, _, err := resourceapply.ApplyServiceAccount(ctx, serviceAccounts{getter: g}, silent{}, g.required)
		return actual, err
	}
	return newKind("ServiceAccount", cache, client.CoreV1().ServiceAccounts, apply)
}

// RoleBindings applies RoleBindings.
func RoleBindings(client kubernetes.Interface, cache *watch.Cache[*rbacv1.RoleBinding]) Kind[*rbacv1.RoleBinding] {
	apply := func(ctx context.Context, g *getter[*rbacv1.RoleBinding]) (*rbacv1.RoleBinding, error) {
		actual, _, err := resourceapply.ApplyRoleBinding(ctx, roleBindings{getter: g}, silent{}, g.required)
		return actual, err
	}
	return newKind("RoleBinding", cache, client.RbacV1().RoleBindings, apply)
}

// Budgets applies PodDisruptionBudgets.
func Budgets(client kubernetes.Interface, cache *watch.Cache[*policyv1.PodDisruptionBudget]) Kind[*policyv1.PodDisruptionBudget] {
	apply := func(ctx context.Context, g *getter[*policyv1.PodDisruptionBudget]) (*policyv1.PodDisruptionBudget, error) {
		actual, _, err := resourceapply.ApplyPodDisruptionBudget(ctx, budgets{getter: g}, silent{}, g.required)
		return actual, err
	}
	return newKind("PodDisruptionBudget", cache, client.PolicyV1().PodDisruptionBudgets, apply)
}

// ConfigMaps edits ConfigMaps.
func ConfigMaps(client kubernetes.Interface, cache *watch.Cache[*corev1.ConfigMap]) Editor[*corev1.ConfigMap] {
	return newKind("ConfigMap", cache, client.CoreV1().ConfigMaps, nil)
}

// Secrets edits Secrets.
func Secrets(client kubernetes.Interface, cache *watch.Cache[*corev1.Secret]) Editor[*corev1.Secret] {
	return newKind("Secret", cache, client.CoreV1().Secrets, nil)
}
