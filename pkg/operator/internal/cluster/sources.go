package cluster

import (
	"context"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// KnativePingAdapter names the Deployment in which Knative sends for all PingSources.
const KnativePingAdapter = "pingsource-mt-adapter"

// SourceCaches holds what only PingSources and ApiServerSources need. Each starts on first use.
type SourceCaches struct {
	// Secrets holds those of package sourcepod, the records without their content.
	Secrets func() *watch.Cache[*corev1.Secret]
	Roles   func() *watch.Cache[*rbacv1.Role]
	// Namespaces have nothing but names and labels. The index InNamespace has them all under "".
	Namespaces func() *watch.Cache[*corev1.Namespace]
	// These hold Knative's own Deployments. The second has the index ByController.
	KnativePings, KnativeAPIServers func() *watch.Cache[*appsv1.Deployment]
}

// SourceCaches returns the process's, which run at least until ctx ends.
func (c *Cluster) SourceCaches(ctx context.Context) SourceCaches {
	return Share(ctx, c, "source-caches", func(ctx context.Context) SourceCaches {
		const everywhere = metav1.NamespaceAll
		core, apps := c.Kube.CoreV1(), c.Kube.AppsV1()
		roles := names.ArgoController(string(sourcepod.PingKind)) + "," + names.ArgoController(string(sourcepod.APIServerKind))
		ours := selector{labels: names.ManagedSelector + "," + names.ControllerLabel + " in (" + roles + ")"}
		namespaces := inNamespace[*corev1.Namespace]()
		namespaces.Trim = func(n *corev1.Namespace) {
			n.Annotations, n.Spec, n.Status = nil, corev1.NamespaceSpec{}, corev1.NamespaceStatus{}
		}
		return SourceCaches{
			Secrets:    lazily(revision.WithoutBodyLogs(ctx), c.Kube, core.Secrets(everywhere), ours, sourceSecretOptions),
			Roles:      lazily(ctx, c.Kube, c.Kube.RbacV1().Roles(everywhere), ours, watch.Options[*rbacv1.Role]{}),
			Namespaces: lazily(ctx, c.Kube, core.Namespaces(), everything, namespaces),
			KnativePings: lazily(ctx, c.Kube, apps.Deployments(names.KnativeNamespace),
				selector{fields: "metadata.name=" + KnativePingAdapter}, watch.Options[*appsv1.Deployment]{}),
			KnativeAPIServers: lazily(ctx, c.Kube, apps.Deployments(everywhere),
				selector{labels: "eventing.knative.dev/source=apiserver-source-controller"}, byControllerOptions),
		}
	})
}

var sourceSecretOptions = watch.Options[*corev1.Secret]{
	Trim: func(secret *corev1.Secret) { delete(secret.Data, sourcepod.ProgressKey) },
	Same: func(old, updated *corev1.Secret) bool {
		return updated.Type == sourcepod.ProgressType && old.UID == updated.UID && maps.Equal(old.Annotations, updated.Annotations)
	},
}

var byControllerOptions = watch.Options[*appsv1.Deployment]{
	Indexes: index(ByController, func(d *appsv1.Deployment) []string {
		if owner := metav1.GetControllerOfNoCopy(d); owner != nil {
			return []string{d.Namespace + "/" + string(owner.UID)}
		}
		return nil
	}),
}
