package bindingcontroller

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	admissionv1beta1 "k8s.io/api/admissionregistration/v1beta1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/dynamic/dynamicinformer"
	"k8s.io/client-go/tools/cache"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/owned"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

const (
	// policyDelay covers the second that an API server takes to load a policy, of which it gives no sign.
	policyDelay = 2 * time.Second
	// rediscoverAfter is how long a cluster is believed to have no admission policies.
	rediscoverAfter = 10 * time.Minute
	// ownerAnnotation holds the "namespace/name" of a policy's SinkBinding, which cannot own what is in no namespace.
	ownerAnnotation = "bindings.millrace.dev/owner"
	policyResource  = "mutatingadmissionpolicies"
)

// policyVersions have the same fields. The preferred one comes first.
var policyVersions = []string{"v1", "v1beta1"}

// policies keeps a MutatingAdmissionPolicy for each SinkBinding, on a cluster that serves them.
type policies struct {
	lifetime context.Context //nolint:containedctx // Watches outlive the sync that starts them.
	cluster  *cluster.Cluster
	touch    func(sweep.Key)

	mu    sync.Mutex
	asked time.Time
	// kinds is the policies and then their bindings, or empty.
	kinds []policyKind
}

type policyKind struct {
	*watch.Cache[*unstructured.Unstructured]

	kind   schema.GroupVersionKind
	client dynamic.ResourceInterface
}

// discover returns the two kinds, or none if the cluster does not serve them.
func (p *policies) discover() ([]policyKind, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.kinds) > 0 || !p.asked.IsZero() && time.Since(p.asked) < rediscoverAfter {
		return p.kinds, nil
	}
	for _, name := range policyVersions {
		served := schema.GroupVersion{Group: admissionv1beta1.GroupName, Version: name}
		list, err := p.cluster.Kube.Discovery().ServerResourcesForGroupVersion(served.String())
		if err != nil && !apierrors.IsNotFound(err) {
			return nil, fmt.Errorf("discover %s: %w", served, err)
		}
		if err == nil && slices.ContainsFunc(list.APIResources, func(r metav1.APIResource) bool { return r.Name == policyResource }) {
			p.kinds = []policyKind{
				p.start(served, policyResource, "MutatingAdmissionPolicy"),
				p.start(served, "mutatingadmissionpolicybindings", "MutatingAdmissionPolicyBinding"),
			}
			break
		}
	}
	p.asked = time.Now()
	return p.kinds, nil
}

// start watches ours of a kind. Each wakes its SinkBinding, so one whose SinkBinding is gone is removed.
func (p *policies) start(served schema.GroupVersion, resource, kind string) policyKind {
	informer := dynamicinformer.NewFilteredDynamicInformer(p.cluster.Dynamic, served.WithResource(resource), metav1.NamespaceAll, 0, cache.Indexers{},
		func(options *metav1.ListOptions) { options.LabelSelector = names.ManagedSelector }).Informer()
	k := policyKind{
		Cache: watch.NewCache(informer, watch.Options[*unstructured.Unstructured]{}),
		kind:  served.WithKind(kind), client: p.cluster.Dynamic.Resource(served.WithResource(resource)),
	}
	k.Follow(p.lifetime, func(object *unstructured.Unstructured) {
		if namespace, name, isOwned := strings.Cut(object.GetAnnotations()[ownerAnnotation], "/"); isOwned {
			p.touch(sweep.Key{Kind: kinds.SinkBinding.Kind, Namespace: namespace, Name: name})
		}
	})
	go k.RunWithContext(p.lifetime)
	return k
}

// remove deletes a SinkBinding's policy. One that has not been listed yet is removed when it is.
func (p *policies) remove(ctx context.Context, key sweep.Key) (err error) {
	p.mu.Lock()
	served := p.kinds
	p.mu.Unlock()
	for _, k := range slices.Backward(served) {
		if k.Ready(ctx) != nil {
			continue
		}
		if existing, exists := k.Get(ctx, "", bindingapi.PolicyName(key.Namespace, key.Name)); exists {
			options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(existing.GetUID()))}
			if failed := k.client.Delete(ctx, existing.GetName(), options); !owned.IsDeleted(failed) {
				err = errors.Join(err, fmt.Errorf("delete the %s: %w", k.kind.Kind, failed))
			}
		}
	}
	return err
}

// syncPolicy reports whether a binding has a policy that is up to date.
func (c *bindingController) syncPolicy(ctx context.Context, config *operatorv1alpha1.Millrace, r *run, kind bindingapi.Kind) (admits bool, err error) {
	served, err := c.policies.discover()
	if len(served) == 0 || r.variables == nil {
		return false, err
	}
	claims := c.claimsOn(ctx, r, kind)
	spec, err := claims.Policy(claims.Index(r.Name), kind, r.variables)
	if err != nil {
		return false, errors.Join(err, c.policies.remove(ctx, r.key))
	}
	meta := metav1.ObjectMeta{
		Name:        bindingapi.PolicyName(r.Namespace, r.Name),
		Labels:      map[string]string{names.ManagedByLabel: names.ManagedByValue},
		Annotations: map[string]string{ownerAnnotation: r.Namespace + "/" + r.Name},
		// So it goes with the installation at the latest.
		OwnerReferences: []metav1.OwnerReference{{APIVersion: kinds.Config.GroupVersion().String(), Kind: kinds.Config.Kind, Name: config.Name, UID: config.UID}},
	}
	if err := applyPolicy(ctx, served[0], meta, spec, r.memory); err != nil {
		return false, err
	}
	err = applyPolicy(ctx, served[1], meta, admissionv1beta1.MutatingAdmissionPolicyBindingSpec{PolicyName: meta.Name}, r.memory)
	return err == nil, err
}

type policyObject[Spec any] struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     Spec              `json:"spec"`
}

func applyPolicy[Spec any](ctx context.Context, k policyKind, meta metav1.ObjectMeta, spec Spec, m *memory) error {
	if err := k.Ready(ctx); err != nil {
		return fmt.Errorf("read the %s: %w", k.kind.Kind, err)
	}
	existing, exists := k.Get(ctx, "", meta.Name)
	if exists {
		var stored policyObject[Spec]
		if runtime.DefaultUnstructuredConverter.FromUnstructured(existing.Object, &stored) == nil && equality.Semantic.DeepEqual(stored.Spec, spec) {
			return nil
		}
		meta.ResourceVersion = existing.GetResourceVersion()
	}
	fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&policyObject[Spec]{meta, spec})
	if err != nil {
		return err
	}
	required := &unstructured.Unstructured{Object: fields}
	required.SetGroupVersionKind(k.kind)
	if exists {
		_, err = k.Record(k.client.Update(ctx, required, metav1.UpdateOptions{}))
	} else {
		_, err = k.Record(k.client.Create(ctx, required, metav1.CreateOptions{}))
	}
	if err != nil {
		return fmt.Errorf("write the %s: %w", k.kind.Kind, err)
	}
	m.policyWritten = time.Now()
	return nil
}
