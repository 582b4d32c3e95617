package bindingapi

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// PodSpecableLabel says of a CRD that its kind has a pod template under spec.template.
const PodSpecableLabel = "duck.knative.dev/podspecable"

// Kind is a kind of workload.
type Kind struct {
	schema.GroupVersionResource

	Kind string
}

// The built-in kinds that have rules of their own.
var (
	Deployment = Kind{appsv1.SchemeGroupVersion.WithResource("deployments"), "Deployment"}
	ReplicaSet = Kind{appsv1.SchemeGroupVersion.WithResource("replicasets"), "ReplicaSet"}
	Job        = Kind{batchv1.SchemeGroupVersion.WithResource("jobs"), "Job"}
	CronJob    = Kind{batchv1.SchemeGroupVersion.WithResource("cronjobs"), "CronJob"}
)

// BuiltIn lists the kinds of Kubernetes that can be bound.
var BuiltIn = []Kind{
	Deployment,
	{appsv1.SchemeGroupVersion.WithResource("statefulsets"), "StatefulSet"},
	{appsv1.SchemeGroupVersion.WithResource("daemonsets"), "DaemonSet"},
	ReplicaSet, Job, CronJob,
}

// FindBuiltIn looks a kind up in BuiltIn.
func FindBuiltIn(name schema.GroupKind) (Kind, bool) {
	if i := slices.IndexFunc(BuiltIn, func(k Kind) bool { return k.GroupKind() == name }); i >= 0 {
		return BuiltIn[i], true
	}
	return Kind{}, false
}

// GroupKind returns the group and kind.
func (k Kind) GroupKind() schema.GroupKind { return schema.GroupKind{Group: k.Group, Kind: k.Kind} }

// podSpecPath leads from an object of the kind to the spec of its pods.
func (k Kind) podSpecPath() []string {
	if k == CronJob {
		return []string{"spec", "jobTemplate", "spec", "template", "spec"}
	}
	return []string{"spec", "template", "spec"}
}

// SubjectKind returns the kind that a binding names.
func SubjectKind(b *sourcesv1.SinkBinding) schema.GroupKind {
	return schema.FromAPIVersionAndKind(b.Spec.Subject.APIVersion, b.Spec.Subject.Kind).GroupKind()
}

// IsOfContainerSource reports whether a ContainerSource owns an object. It writes its Deployment's variables itself.
func IsOfContainerSource(object metav1.Object) bool {
	owner := metav1.GetControllerOfNoCopy(object)
	return owner != nil && schema.FromAPIVersionAndKind(owner.APIVersion, owner.Kind).GroupKind() == kinds.ContainerSource.GroupKind()
}

// Claim is what one binding asks for among the workloads of one kind.
type Claim struct {
	Binding *sourcesv1.SinkBinding

	// selector is nil for a subject with a name.
	selector labels.Selector
	// throughJobs means that the workloads are CronJobs, and that the selector is for their Jobs.
	throughJobs bool
}

// Claims are those on one kind in one namespace. Of several that match a workload, the first binds it.
type Claims []Claim

// ClaimsOn returns the claims that a namespace's bindings make on a kind, the oldest first. On CronJobs, those through
// their Jobs come before all others, since they have the last word when a Job is admitted.
func ClaimsOn(kind Kind, bindings []*sourcesv1.SinkBinding) Claims {
	var direct, indirect Claims
	for _, b := range bindings {
		subject := b.Spec.Subject
		claim := Claim{Binding: b, throughJobs: kind == CronJob && SubjectKind(b) == Job.GroupKind() && subject.Selector != nil}
		if SubjectKind(b) != kind.GroupKind() && !claim.throughJobs || b.DeletionTimestamp != nil || CheckSubject(b).Err() != nil {
			continue
		}
		if subject.Selector != nil {
			claim.selector, _ = metav1.LabelSelectorAsSelector(subject.Selector) // It has been checked.
		}
		if claim.throughJobs {
			indirect = append(indirect, claim)
		} else {
			direct = append(direct, claim)
		}
	}
	byAge := func(a, b Claim) int {
		return cmp.Or(a.Binding.CreationTimestamp.Compare(b.Binding.CreationTimestamp.Time), cmp.Compare(a.Binding.Name, b.Binding.Name))
	}
	slices.SortFunc(direct, byAge)
	slices.SortFunc(indirect, byAge)
	return append(indirect, direct...)
}

// Matches reports whether the claim is on a workload.
func (c Claim) Matches(w Workload) bool {
	switch {
	case c.selector == nil:
		return w.Name == c.Binding.Spec.Subject.Name
	case c.throughJobs:
		return c.selector.Matches(w.jobLabels)
	}
	return c.selector.Matches(w.labels)
}

// Index returns the place of a binding's claim, or -1.
func (c Claims) Index(binding string) int {
	return slices.IndexFunc(c, func(claim Claim) bool { return claim.Binding.Name == binding })
}

// Holder returns the binding that binds a workload, or nil.
func (c Claims) Holder(w Workload) *sourcesv1.SinkBinding {
	if i := slices.IndexFunc(c, func(claim Claim) bool { return claim.Matches(w) }); i >= 0 {
		return c[i].Binding
	}
	return nil
}

// excludes reports whether it is plain that no workload matches both claims.
func (c Claim) excludes(other Claim) bool {
	a, b := c.Binding.Spec.Subject, other.Binding.Spec.Subject
	if a.Selector == nil || b.Selector == nil {
		return a.Name != "" && b.Name != "" && a.Name != b.Name
	}
	return c.throughJobs == other.throughJobs && labels.Conflicts(a.Selector.MatchLabels, b.Selector.MatchLabels)
}
