package sourcecontroller

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	authorizationv1 "k8s.io/api/authorization/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"k8s.io/apiserver/pkg/authentication/user"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/backoff"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// No watch tells of a new permission or of every new kind, so refusals are asked about again.
const (
	firstRecheck, longestRecheck = 2 * time.Second, 30 * time.Second
	// recheckPerRefusal spaces the rounds of a source that has many.
	recheckPerRefusal = 300 * time.Millisecond
)

var errTooManyNamespaces = fmt.Errorf("spec.namespaceSelector: the resources times the namespaces exceed %d watches; narrow it, "+
	"or use {} with a ClusterRoleBinding, which takes one watch for each resource", sourceapi.MaxWatches)

// scope is the namespaces of an ApiServerSource.
type scope struct {
	// watched is for the pod, and shown for status.
	watched, shown []string
	// isNarrowed means that only those count in which the account may read.
	isNarrowed          bool
	denial, missingKind string
}

// access is what the API server has said about one generation of a source.
type access struct {
	generation int64
	// resources has the namespaced ones, once isDiscovered.
	resources    []schema.GroupResource
	isDiscovered bool
	missingKind  string
	// allowed says by namespace, or by "" for the cluster, whether the account may list.
	allowed map[question]bool
	rounds  int
	recheck time.Time
}

type question struct {
	namespace string
	resource  schema.GroupResource
}

// scopeOf applies namespaceSelector. It leaves out the namespaces in which the source's account may list nothing that
// it names, or else the selector would tell a tenant the names and labels of all.
func (a *apiServerController) scopeOf(ctx context.Context, source *sourcesv1.ApiServerSource, known *access) (scope, error) {
	if source.Spec.NamespaceSelector == nil {
		return scope{watched: []string{source.Namespace}, shown: []string{source.Namespace}}, nil
	}
	selector, err := metav1.LabelSelectorAsSelector(source.Spec.NamespaceSelector)
	if err != nil {
		return scope{}, err
	}
	var matched []string
	for _, namespace := range a.caches.Namespaces().List(ctx, cluster.InNamespace, "") {
		if selector.Matches(labels.Set(namespace.Labels)) {
			matched = append(matched, namespace.Name)
		}
	}
	known.refresh(source.Generation, matched)
	if err := a.discover(source, known); err != nil {
		return scope{}, err
	}
	s, err := a.narrow(ctx, source, known, matched, selector.Empty())
	s.missingKind = known.missingKind
	known.planRecheck(ctx, s.isNarrowed)
	return s, err
}

func (a *apiServerController) narrow(ctx context.Context, source *sourcesv1.ApiServerSource, known *access, matched []string, matchesAll bool) (scope, error) {
	if len(known.resources) == 0 {
		return scope{}, nil
	}
	everywhere, err := a.countAllowed(ctx, source, known, metav1.NamespaceAll)
	switch {
	case err != nil:
		return scope{}, err
	case matchesAll && everywhere > 0:
		return scope{watched: []string{metav1.NamespaceAll}, shown: matched[:min(len(matched), sourceapi.MaxWatches)]}, nil
	case len(matched)*len(source.Spec.Resources) > sourceapi.MaxWatches:
		return scope{}, errTooManyNamespaces
	case everywhere > 0:
		return scope{watched: matched, shown: matched}, nil
	}
	s := scope{isNarrowed: true}
	for _, namespace := range matched {
		allowed, err := a.countAllowed(ctx, source, known, namespace)
		if err != nil {
			return scope{}, err
		}
		if allowed > 0 {
			s.watched = append(s.watched, namespace)
		}
	}
	if s.shown = s.watched; len(s.watched) == 0 {
		s.denial = fmt.Sprintf("spec.namespaceSelector matches no namespace in which the ServiceAccount %s may list %s; grant it list and watch there",
			sourceapi.AccountOf(&source.Spec), known.resources[0])
	}
	return s, nil
}

// refresh forgets the answers that are out of date.
func (k *access) refresh(generation int64, matched []string) {
	if k.generation != generation || k.allowed == nil {
		*k = access{generation: generation, allowed: map[question]bool{}}
	}
	isDue := !k.recheck.IsZero() && !time.Now().Before(k.recheck)
	maps.DeleteFunc(k.allowed, func(q question, allowed bool) bool {
		_, isMatched := slices.BinarySearch(matched, q.namespace)
		return isDue && !allowed || !isMatched && q.namespace != metav1.NamespaceAll
	})
	if isDue {
		k.isDiscovered, k.recheck = k.isDiscovered && k.missingKind == "", time.Time{}
		k.rounds++
	}
}

// planRecheck asks for another round while a kind is missing, or a refusal keeps a namespace out.
func (k *access) planRecheck(ctx context.Context, isNarrowed bool) {
	isRead := map[string]bool{}
	for q, allowed := range k.allowed {
		isRead[q.namespace] = isRead[q.namespace] || allowed
	}
	delete(isRead, metav1.NamespaceAll)
	if k.missingKind == "" && (!isNarrowed || !slices.Contains(slices.Collect(maps.Values(isRead)), false) && len(isRead) > 0) {
		k.rounds, k.recheck = 0, time.Time{}
		return
	}
	if k.recheck.IsZero() {
		k.recheck = time.Now().Add(max(backoff.Doubled(firstRecheck, k.rounds, longestRecheck), time.Duration(len(k.allowed))*recheckPerRefusal))
	}
	sweep.After(ctx, max(time.Until(k.recheck), time.Millisecond))
}

func (a *apiServerController) discover(source *sourcesv1.ApiServerSource, known *access) error {
	if known.isDiscovered {
		return nil
	}
	known.resources, known.missingKind = nil, ""
	for _, entry := range source.Spec.Resources {
		served, err := a.cluster.Kube.Discovery().ServerResourcesForGroupVersion(entry.APIVersion)
		if apierrors.IsNotFound(err) {
			served = &metav1.APIResourceList{}
		} else if err != nil {
			return fmt.Errorf("look up %s: %w", entry.APIVersion, err)
		}
		kind := schema.FromAPIVersionAndKind(entry.APIVersion, entry.Kind)
		if resource, exists := sourceapi.FindResource(served, entry.Kind); !exists {
			known.missingKind = sourceapi.MissingKind(kind)
		} else if resource.Namespaced {
			known.resources = append(known.resources, schema.GroupResource{Group: kind.Group, Resource: resource.Name})
		}
	}
	known.isDiscovered = true
	return nil
}

// countAllowed returns how many of the resources the account may list in a namespace, with the groups that its pods have.
func (a *apiServerController) countAllowed(ctx context.Context, source *sourcesv1.ApiServerSource, known *access, namespace string) (count int, err error) {
	for _, resource := range known.resources {
		allowed, isKnown := known.allowed[question{namespace, resource}]
		if !isKnown {
			review, err := a.cluster.Kube.AuthorizationV1().SubjectAccessReviews().Create(ctx, &authorizationv1.SubjectAccessReview{
				Spec: authorizationv1.SubjectAccessReviewSpec{
					User:               serviceaccount.MakeUsername(source.Namespace, sourceapi.AccountOf(&source.Spec)),
					Groups:             append(serviceaccount.MakeGroupNames(source.Namespace), user.AllAuthenticated),
					ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "list", Group: resource.Group, Resource: resource.Resource},
				},
			}, metav1.CreateOptions{})
			if err != nil {
				return 0, fmt.Errorf("check the ServiceAccount's permissions: %w", err)
			}
			allowed = review.Status.Allowed
			known.allowed[question{namespace, resource}] = allowed
		}
		if allowed {
			count++
		}
	}
	return count, nil
}
