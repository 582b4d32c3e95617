package bindingcontroller

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/bindingapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/sourceapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
)

// A workload that has needed maxPatches within patchWindow is left alone for the rest of it: someone else keeps undoing
// the patch, and each round replaces its pods.
const (
	maxPatches  = 5
	patchWindow = 5 * time.Minute
)

type patchCount struct {
	count int
	since time.Time
}

// kindsOf returns the kinds of the workloads that a subject's kind can stand for, that one first. A custom kind needs
// the label, or a tenant could patch any kind with the operator's rights.
func (c *bindingController) kindsOf(ctx context.Context, name schema.GroupKind) ([]bindingapi.Kind, error) {
	if kind, isBuiltIn := bindingapi.FindBuiltIn(name); kind == bindingapi.Job {
		return []bindingapi.Kind{kind, bindingapi.CronJob}, nil
	} else if isBuiltIn {
		return []bindingapi.Kind{kind}, nil
	}
	kind, err := c.resolver.Kinds.Find(ctx, duckv1.Reference{Group: name.Group, Kind: name.Kind})
	if err != nil {
		return nil, fmt.Errorf("spec.subject: %w", err)
	}
	if crd, exists := c.cluster.CRDs().Get(ctx, "", kind.Resource+"."+kind.Group); !exists || crd.Labels[bindingapi.PodSpecableLabel] != "true" {
		return nil, fmt.Errorf("spec.subject: %s cannot be bound, as its CRD lacks the label %s=true", kind.Kind, bindingapi.PodSpecableLabel)
	}
	return []bindingapi.Kind{{GroupVersionResource: kind.GroupVersion().WithResource(kind.Resource), Kind: kind.Kind}}, nil
}

func (c *bindingController) claimsOn(ctx context.Context, r *run, kind bindingapi.Kind) bindingapi.Claims {
	// The binding is taken as this run has read it.
	others := slices.DeleteFunc(c.bindings.List(ctx, cluster.InNamespace, r.Namespace), func(b *sourcesv1.SinkBinding) bool { return b.Name == r.Name })
	return bindingapi.ClaimsOn(kind, append(others, r.SinkBinding))
}

func (c *bindingController) list(ctx context.Context, r *run, kind bindingapi.Kind) ([]bindingapi.Workload, error) {
	r.scopes = append(r.scopes, scope{kind, r.Namespace})
	return c.workloads.list(ctx, r.key, scope{kind, r.Namespace})
}

// outcome collects what keeps a binding's workloads from being bound.
type outcome struct {
	matched         int
	failed, claimed []string
	errs            []error
}

func (o *outcome) fail(kind bindingapi.Kind, w bindingapi.Workload, err error) {
	if err != nil {
		o.failed, o.errs = append(o.failed, describe(kind, w)+": "+err.Error()), append(o.errs, retryable(err))
	}
}

func describe(kind bindingapi.Kind, w bindingapi.Workload) string {
	return strings.ToLower(kind.Kind) + "/" + w.Name
}

// syncSubjects binds the workloads that a binding holds, and unbinds those that it no longer does.
func (c *bindingController) syncSubjects(ctx context.Context, r *run, subjectKinds []bindingapi.Kind) (duckv1.Condition, error) {
	if !slices.Equal(r.memory.variables, r.variables) {
		r.memory.variables, r.memory.patches = r.variables, map[types.UID]patchCount{}
	}
	maps.DeleteFunc(r.memory.patches, func(_ types.UID, p patchCount) bool { return time.Since(p.since) >= patchWindow })
	var o outcome
	for _, kind := range subjectKinds {
		workloads, err := c.list(ctx, r, kind)
		if err != nil {
			return unavailable(reasons.SubjectUnavailable, err), errors.Join(o.errs...)
		}
		claims := c.claimsOn(ctx, r, kind)
		for _, w := range workloads {
			c.syncSubject(ctx, r, kind, claims, w, &o)
		}
	}

	bound := conditions.True(available)
	switch subject := r.Spec.Subject; {
	case len(o.failed) > 0:
		bound = conditions.False(available, reasons.BindingFailed, "%s", check.Join(o.failed))
	case len(o.claimed) > 0:
		bound = conditions.False(available, reasons.Conflict, "%s; a workload has one sink, so change one of the subjects", check.Join(o.claimed))
	case o.matched == 0 && subject.Name != "":
		bound = conditions.False(available, reasons.SubjectMissing, "%s %.253s does not exist; create it, or correct spec.subject", subject.Kind, subject.Name)
	case r.variables == nil:
		bound = conditions.Unknown(available, reasons.Waiting, "until the sink resolves, workloads keep the variables that they have")
	}
	return bound, errors.Join(o.errs...)
}

func (c *bindingController) syncSubject(ctx context.Context, r *run, kind bindingapi.Kind, claims bindingapi.Claims, w bindingapi.Workload, o *outcome) {
	holder, own := claims.Holder(w), claims.Index(r.Name)
	if holder != r.SinkBinding && w.BoundBy == r.Name {
		o.fail(kind, w, c.release(ctx, kind, w, holder))
	}
	if own < 0 || !claims[own].Matches(w) {
		return
	}
	o.matched++
	switch {
	case w.IsOver && r.Spec.Subject.Name == "":
	case holder != r.SinkBinding:
		o.claimed = append(o.claimed, describe(kind, w)+" is bound by sinkbinding/"+holder.Name)
	case r.variables == nil:
	case w.Obstacle != "" && !w.Has(r.variables):
		o.fail(kind, w, errors.New(w.Obstacle))
	case w.Obstacle == "":
		o.fail(kind, w, c.give(ctx, r, kind, w))
	}
}

func (c *bindingController) give(ctx context.Context, r *run, kind bindingapi.Kind, w bindingapi.Workload) error {
	operations := w.Bind(r.Name, r.variables)
	if operations == nil {
		return nil
	}
	recent := cmp.Or(r.memory.patches[w.UID], patchCount{since: time.Now()})
	if recent.count >= maxPatches {
		sweep.After(ctx, time.Until(recent.since.Add(patchWindow)))
		return errors.New("something keeps undoing the binding, so it is tried again only after some minutes; have whatever manages it keep the variables")
	}
	err := c.workloads.patch(ctx, kind, w, operations)
	if err == nil {
		r.memory.patches[w.UID] = patchCount{recent.count + 1, recent.since}
	}
	return err
}

// release unbinds a workload. One that passes to another binding is left to that, so that it rolls only once.
func (c *bindingController) release(ctx context.Context, kind bindingapi.Kind, w bindingapi.Workload, next *sourcesv1.SinkBinding) error {
	if w.Obstacle != "" || w.IsOver || next != nil && next.Status.SinkURI != "" {
		return nil
	}
	return c.workloads.patch(ctx, kind, w, w.Unbind())
}

// unbind releases all that a binding has bound of a kind. A kind that is gone, or cannot be read, holds nothing up.
func (c *bindingController) unbind(ctx context.Context, r *run, name schema.GroupKind) error {
	subjectKinds, _ := c.kindsOf(ctx, name)
	// Knative leaves no mark, so what it has bound is known by the subject and the variables.
	live := *r.SinkBinding
	live.DeletionTimestamp = nil
	given := bindingapi.VariablesOf(sourceapi.SinkOf(r.Status), r.Spec.CEOverrides)

	var errs []error
	for _, kind := range subjectKinds {
		workloads, err := c.list(ctx, r, kind)
		if errors.Is(err, watch.ErrLoading) {
			return err
		}
		own, claims := bindingapi.ClaimsOn(kind, []*sourcesv1.SinkBinding{&live}), c.claimsOn(ctx, r, kind)
		for _, w := range workloads {
			if w.BoundBy != r.Name && (w.BoundBy != "" || own.Holder(w) == nil || !w.Has(given)) {
				continue
			}
			if err := c.release(ctx, kind, w, claims.Holder(w)); err != nil {
				errs = append(errs, fmt.Errorf("unbind %s: %w", describe(kind, w), err))
			}
		}
	}
	return errors.Join(errs...)
}
