// Package sourcecontroller serves PingSources, from one Deployment that exists while there are any, and
// ApiServerSources, from one Deployment each.
package sourcecontroller

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/openshift/library-go/pkg/operator/resource/resourceread"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/millrace-dev/millrace/bindata"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/contract/sourcepod"
	"github.com/millrace-dev/millrace/pkg/internal/rules/config/dispatcherinputs"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/destination"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/takeover"
)

const (
	// configLabel holds the digest of a pod's configuration, so that a change replaces the pod.
	configLabel = "millrace.dev/config"
	// accountLabel holds the digest of the name of a pod's account, since the cache has no pod's spec.
	accountLabel = "millrace.dev/account"
)

// base is what both controllers have.
type base struct {
	kind     routes.Kind
	cluster  *cluster.Cluster
	caches   cluster.SourceCaches
	resolver destination.Resolver
	pods     podreports.Watch
}

func newBase(ctx context.Context, c *cluster.Cluster, kind routes.Kind) base {
	return base{
		kind: kind, cluster: c, caches: c.SourceCaches(ctx), pods: podreports.StartWatch(ctx, c, string(kind)),
		resolver: destination.Resolver{Cluster: c, Kinds: ducks.NewReader(ctx, c)},
	}
}

// workload is a Deployment, its two Secrets, and the Role that lets its account use those.
type workload struct {
	*base

	namespace, name, account string
	// owners is empty for the PingSources' workload.
	owners []metav1.OwnerReference
}

func (w workload) selector() map[string]string {
	return map[string]string{
		names.ControllerLabel: names.ArgoController(string(w.kind)), names.OwnerLabel: w.name, names.ManagedByLabel: names.ManagedByValue,
	}
}

func (w workload) meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: w.namespace, Name: name, Labels: w.selector(), OwnerReferences: w.owners}
}

func (w workload) isShared() bool { return len(w.owners) == 0 }

func (w workload) deployments() owned.Kind[*appsv1.Deployment] {
	return owned.Deployments(w.cluster.Kube, w.cluster.Deployments())
}

func (w workload) secrets() owned.Editor[*corev1.Secret] {
	return owned.Secrets(w.cluster.Kube, w.caches.Secrets())
}

// applied is the outcome of apply.
type applied struct {
	record *corev1.Secret
	// digest is the value of configLabel.
	digest string
}

// apply writes the objects. The Role comes after the Secrets, so that it never opens someone else's Secret of the same name.
func (w workload) apply(ctx context.Context, config *operatorv1alpha1.Millrace, source *sourcepod.APIServer, knative takeover.Adapter) (a applied, err error) {
	text, err := w.podConfig(ctx, source)
	if err != nil {
		return a, err
	}
	a.digest = podstatus.Digest(text)
	if _, err := w.secrets().Edit(ctx, &corev1.Secret{ObjectMeta: w.meta(sourcepod.ConfigName(w.name))}, func(secret *corev1.Secret) error {
		secret.Data = map[string][]byte{sourcepod.ConfigKey: text}
		return nil
	}); err != nil {
		return a, err
	}
	if a.record, err = w.ensureRecord(ctx, knative.IsRunning()); err != nil {
		return a, err
	}
	if err := w.applyAccess(ctx); err != nil {
		return a, err
	}
	_, _, err = w.deployments().Apply(ctx, w.deployment(ctx, config, a.digest))
	return a, err
}

// podConfig has a source send as a dispatcher in its pod's namespace would.
func (w workload) podConfig(ctx context.Context, source *sourcepod.APIServer) ([]byte, error) {
	history := w.cluster.DispatcherHistory(ctx)
	var snapshot revision.Snapshot
	if current := cmp.Or(history.Current(), operand.Rollout{History: history}.Target()); current != nil {
		var err error
		if snapshot, err = (operand.Markers{Cluster: w.cluster, History: history}).Open(ctx, current); err != nil {
			return nil, fmt.Errorf("read the dispatchers' settings: %w", err)
		}
	}
	parsed, roots := settings.DefaultDispatcher(), [][]byte(nil)
	for _, input := range snapshot.Sources() {
		var err error
		var bundle settings.TrustBundle
		if input == dispatcherinputs.Settings {
			parsed, err = settings.ParseDispatcher(snapshot[input].Data())
		} else if input.Kind == revision.ConfigMap || w.isShared() {
			bundle, err = settings.ParseTrustBundle(snapshot[input].Data())
		}
		if err != nil {
			return nil, fmt.Errorf("the dispatchers' %s: %w", input, err)
		}
		for _, certificate := range bundle.Certificates {
			roots = append(roots, certificate.Raw)
		}
	}
	return json.Marshal(sourcepod.Config{AllowedNetworks: parsed.AllowedNetworks, Timeout: parsed.DefaultTimeout, Roots: roots, APIServer: source})
}

// ensureRecord never updates the record, whose content the cache lacks.
func (w workload) ensureRecord(ctx context.Context, isKnatives bool) (*corev1.Secret, error) {
	record := &corev1.Secret{ObjectMeta: w.meta(sourcepod.ProgressName(w.name)), Type: sourcepod.ProgressType}
	if existing, exists, err := w.secrets().Find(ctx, record); exists || err != nil {
		return existing, err
	}
	if isKnatives {
		metav1.SetMetaDataAnnotation(&record.ObjectMeta, sourcepod.HolderAnnotation, sourcepod.KnativeHolder)
	}
	return w.caches.Secrets().Record(w.cluster.Kube.CoreV1().Secrets(w.namespace).Create(ctx, record, metav1.CreateOptions{}))
}

func (w workload) applyAccess(ctx context.Context) error {
	rule := func(name string, verbs ...string) rbacv1.PolicyRule {
		return rbacv1.PolicyRule{APIGroups: []string{""}, Resources: []string{"secrets"}, ResourceNames: []string{name}, Verbs: verbs}
	}
	if _, err := owned.Roles(w.cluster.Kube, w.caches.Roles()).Edit(ctx, &rbacv1.Role{ObjectMeta: w.meta(w.name)}, func(role *rbacv1.Role) error {
		role.Rules = []rbacv1.PolicyRule{rule(sourcepod.ConfigName(w.name), "get"), rule(sourcepod.ProgressName(w.name), "get", "update")}
		return nil
	}); err != nil {
		return err
	}
	_, _, err := owned.RoleBindings(w.cluster.Kube, w.cluster.RoleBindings()).Apply(ctx, &rbacv1.RoleBinding{
		ObjectMeta: w.meta(w.name),
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: w.name},
		Subjects:   w.subjects(ctx),
	})
	return err
}

// subjects keeps an earlier account for as long as it has a pod, which has yet to store its progress.
func (w workload) subjects(ctx context.Context) []rbacv1.Subject {
	subjects := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: w.namespace, Name: w.account}}
	existing, exists := w.cluster.RoleBindings().Get(ctx, w.namespace, w.name)
	if !exists {
		return subjects
	}
	inUse := map[string]bool{}
	for _, member := range w.pods.Members(ctx, w.namespace, w.name) {
		inUse[member.Labels[accountLabel]] = true
	}
	for _, s := range existing.Subjects {
		if s.Kind == rbacv1.ServiceAccountKind && s.Namespace == w.namespace && s.Name != w.account && inUse[podstatus.Digest([]byte(s.Name))] {
			subjects = append(subjects, s)
		}
	}
	return subjects
}

func (w workload) deployment(ctx context.Context, config *operatorv1alpha1.Millrace, digest string) *appsv1.Deployment {
	d := resourceread.ReadDeploymentV1OrDie(bindata.MustAsset("workload/deployment.yaml"))
	d.ObjectMeta = w.meta(w.name)
	d.Spec.Replicas, d.Spec.Selector = new(int32(1)), &metav1.LabelSelector{MatchLabels: w.selector()}
	d.Spec.Template.Labels = labels.Merge(w.selector(), labels.Set{configLabel: digest, accountLabel: podstatus.Digest([]byte(w.account))})

	pod, container := &d.Spec.Template.Spec, &d.Spec.Template.Spec.Containers[0]
	pod.ServiceAccountName, pod.AutomountServiceAccountToken = w.account, new(true)
	if w.isShared() {
		dispatcher := config.Spec.Dispatcher
		pod.ImagePullSecrets = w.cluster.PullSecrets
		pod.NodeSelector, pod.Tolerations, pod.PriorityClassName = dispatcher.NodeSelector, dispatcher.Tolerations, dispatcher.PriorityClassName
	}
	container.Image, container.ImagePullPolicy = w.cluster.Image, w.cluster.PullPolicy
	container.Resources = w.cluster.LimitsOf(ctx, w.namespace).Fit(container.Resources)
	container.Command = []string{"millrace-runtime", "sink-source"}
	container.Args = []string{"--namespace=" + w.namespace, "--workload=" + w.name}
	return d
}

// stop removes the Deployment. The record stays, so that a later one goes on from there.
func (w workload) stop(ctx context.Context) error {
	return w.deployments().Remove(ctx, &appsv1.Deployment{ObjectMeta: w.meta(w.name)})
}
