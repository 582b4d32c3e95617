// Package limitrange fits the resources that the operator chooses to a namespace's LimitRanges.
package limitrange

import (
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// Limits is the items of all the LimitRanges of a namespace. Its zero value allows everything.
type Limits []corev1.LimitRangeItem

// adjustable describes the resources that are fitted.
var adjustable = []struct {
	name corev1.ResourceName
	// ample is the limit of a container that needs one only because the namespace says so.
	ample resource.Quantity
	// step is what a calculated request is rounded up to.
	step resource.Quantity
}{
	{corev1.ResourceCPU, resource.MustParse("500m"), resource.MustParse("1m")},
	{corev1.ResourceMemory, resource.MustParse("1Gi"), resource.MustParse("1Mi")},
}

// Fit returns the resources of a pod's only container, changed where the namespace would refuse them.
// What it admits stays as it is, so that a LimitRange replaces no pod without need.
func (l Limits) Fit(wanted corev1.ResourceRequirements) corev1.ResourceRequirements {
	fitted := *wanted.DeepCopy()
	for _, r := range adjustable {
		b := l.bounds(r.name, corev1.LimitTypeContainer, corev1.LimitTypePod)
		request, hasRequest := wanted.Requests[r.name]
		limit, hasLimit := wanted.Limits[r.name]
		switch {
		case b.isEmpty(), !hasRequest && !hasLimit && len(b.defaults) > 0: // Admission fills in both.
			continue
		case !hasRequest && hasLimit: // Kubernetes makes the request equal to the limit.
			put(&fitted.Limits, r.name, b.clamp(limit))
			continue
		}

		request = b.clamp(request)
		if hasLimit || !b.admitsWithoutLimit(request) {
			if !hasLimit {
				limit = b.limitFor(request, r.ample)
			}
			limit = b.clamp(limit)
			if b.exceedsRatio(limit, request) {
				request = b.leastRequest(limit, r.step)
			}
			request = smallest(request, limit)
			put(&fitted.Limits, r.name, limit)
		}
		if hasRequest || !request.IsZero() {
			put(&fitted.Requests, r.name, request)
		}
	}
	return fitted
}

// FitClaim returns the size nearest to the wanted one that a PersistentVolumeClaim may have.
func (l Limits) FitClaim(wanted resource.Quantity) resource.Quantity {
	return l.bounds(corev1.ResourceStorage, corev1.LimitTypePersistentVolumeClaim).clamp(wanted)
}

// bounds is what the items say of one resource. Every item must be met.
type bounds struct {
	minima, maxima, ratios []resource.Quantity
	// defaults are the limits that admission may give to a container without one. Which of several is not defined.
	defaults []resource.Quantity
}

func (l Limits) bounds(name corev1.ResourceName, types ...corev1.LimitType) (b bounds) {
	collect := func(into *[]resource.Quantity, from corev1.ResourceList) {
		if quantity, isSet := from[name]; isSet {
			*into = append(*into, quantity.DeepCopy())
		}
	}
	for _, item := range l {
		if slices.Contains(types, item.Type) {
			collect(&b.minima, item.Min)
			collect(&b.maxima, item.Max)
			collect(&b.ratios, item.MaxLimitRequestRatio)
			collect(&b.defaults, item.Default)
		}
	}
	return b
}

func (b bounds) isEmpty() bool { return len(b.minima)+len(b.maxima)+len(b.ratios)+len(b.defaults) == 0 }

func (b bounds) clamp(quantity resource.Quantity) resource.Quantity {
	return smallest(largest(quantity, b.minima...), b.maxima...)
}

// admitsWithoutLimit reports whether a request passes with whichever default it gets, or with none.
func (b bounds) admitsWithoutLimit(request resource.Quantity) bool {
	if len(b.defaults) == 0 {
		return len(b.maxima)+len(b.ratios) == 0
	}
	return !slices.ContainsFunc(b.defaults, func(limit resource.Quantity) bool {
		return limit.Cmp(request) < 0 || !limit.Equal(b.clamp(limit)) || b.exceedsRatio(limit, request)
	})
}

// limitFor takes the namespace's default where that is above the request and below ample. A default is often the
// maximum, and with a ratio that would have every small pod reserve a good part of it.
func (b bounds) limitFor(request, ample resource.Quantity) resource.Quantity {
	usable := slices.DeleteFunc(slices.Clone(b.defaults), func(limit resource.Quantity) bool { return limit.Cmp(request) < 0 })
	return largest(smallest(ample, usable...), request)
}

// exceedsRatio reports whether a limit is too many times its request. It calculates in floating point as admission
// does, which refuses some ratios that are exactly at the bound.
func (b bounds) exceedsRatio(limit, request resource.Quantity) bool {
	return slices.ContainsFunc(b.ratios, func(ratio resource.Quantity) bool {
		return float64(limit.MilliValue())/float64(request.MilliValue())*1000 > float64(ratio.MilliValue())
	})
}

// leastRequest returns the smallest multiple of step that the ratios, of which there must be one, allow beside a limit.
func (b bounds) leastRequest(limit, step resource.Quantity) resource.Quantity {
	ratio := smallest(b.ratios[0], b.ratios...)
	steps := math.Ceil(float64(limit.MilliValue()) * 1000 / float64(ratio.MilliValue()) / float64(step.MilliValue()))
	request := *resource.NewMilliQuantity(int64(steps)*step.MilliValue(), step.Format)
	if b.exceedsRatio(limit, request) {
		request.Add(step)
	}
	return request
}

func compare(a, b resource.Quantity) int { return a.Cmp(b) }

// smallest and largest return first where others are equal to it, so that its spelling stays.
func smallest(first resource.Quantity, others ...resource.Quantity) resource.Quantity {
	return slices.MinFunc(append([]resource.Quantity{first}, others...), compare)
}

func largest(first resource.Quantity, others ...resource.Quantity) resource.Quantity {
	return slices.MaxFunc(append([]resource.Quantity{first}, others...), compare)
}

func put(list *corev1.ResourceList, name corev1.ResourceName, quantity resource.Quantity) {
	if *list == nil {
		*list = corev1.ResourceList{}
	}
	(*list)[name] = quantity
}
