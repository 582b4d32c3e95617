package revision

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The stored form of a marker.
const (
	numberKey  = "revision"
	reasonKey  = "reason"
	sourcesKey = "sources"
	// replacesKey names the revision that this one stands in for, because part of it was deleted.
	replacesKey = "replaces"

	readyAnnotation = "operator.openshift.io/revision-ready"
	// servedAnnotation orders the revisions by when they last became current.
	servedAnnotation  = "millrace.dev/served"
	failureAnnotation = "millrace.dev/failure"
	// leftoversAnnotation says that the revision's pods may have left something on a broker that has not been seen to.
	leftoversAnnotation = "millrace.dev/leftovers"
	// PinAnnotation is "<latest>.<n>": pin number n, made while that revision was the latest, and void once the inputs change.
	PinAnnotation = "millrace.dev/pin"
)

// Revision is a marker that has been read.
type Revision struct {
	Number  int32
	Reason  string
	Sources []Source
	// Failure says why the revision was not rolled out.
	Failure string
	Marker  *corev1.ConfigMap

	complete          bool
	served            int32
	pinOver, pinOrder int32
	// inputsSince is the revision that the last change of the inputs made: this one, or the one it replaces.
	inputsSince int32
}

// HasServed reports whether the revision has ever been current.
func (r *Revision) HasServed() bool { return r.served > 0 }

// HasLeftovers reports what MarkLeftovers has last said.
func (r *Revision) HasLeftovers() bool { return r.Marker.Annotations[leftoversAnnotation] != "" }

func (s Series) parseMarker(marker *corev1.ConfigMap) (*Revision, bool) {
	number := counterIn(marker.Data[numberKey])
	if number == 0 || !s.contains(marker) || !isMarker(marker) || marker.Name != s.MarkerName(number) {
		return nil, false
	}
	r := &Revision{
		Number:      number,
		Reason:      marker.Data[reasonKey],
		Failure:     marker.Annotations[failureAnnotation],
		Marker:      marker,
		inputsSince: number,
		complete:    marker.Annotations[readyAnnotation] == "true" && marker.DeletionTimestamp == nil,
	}
	for text := range strings.FieldsSeq(marker.Data[sourcesKey]) {
		kind, name, _ := strings.Cut(text, "/")
		if !slices.Contains([]Kind{ConfigMap, Secret, Spec}, Kind(kind)) {
			return nil, false
		}
		r.Sources = append(r.Sources, Source{Kind(kind), name})
	}
	r.served = counterIn(marker.Annotations[servedAnnotation])
	over, order, _ := strings.Cut(marker.Annotations[PinAnnotation], ".")
	r.pinOver, r.pinOrder = counterIn(over), counterIn(order)
	if replaced := counterIn(marker.Data[replacesKey]); replaced > 0 && replaced < number {
		r.inputsSince = replaced
	}
	return r, true
}

// counterIn reads a number that counts from 1. Anything else gives zero, which means never.
func counterIn(text string) int32 {
	number, err := strconv.ParseInt(text, 10, 32)
	if err != nil || number < 1 {
		return 0
	}
	return int32(number)
}

// History is what the markers of a series say. Its methods return nil where there is no such revision.
type History struct {
	Series Series
	// Revisions holds the complete ones, oldest first.
	Revisions []*Revision
	partial   []*Revision
}

// HistoryOf reads markers. It passes over those of other series, and malformed ones.
func (s Series) HistoryOf(markers []*corev1.ConfigMap) History {
	h := History{Series: s}
	for _, marker := range markers {
		if r, ok := s.parseMarker(marker); ok && r.complete {
			h.Revisions = append(h.Revisions, r)
		} else if ok {
			h.partial = append(h.partial, r)
		}
	}
	slices.SortFunc(h.Revisions, func(a, b *Revision) int { return cmp.Compare(a.Number, b.Number) })
	return h
}

// Get returns the revision with a number.
func (h History) Get(number int32) *Revision {
	if i := slices.IndexFunc(h.Revisions, func(r *Revision) bool { return r.Number == number }); i >= 0 {
		return h.Revisions[i]
	}
	return nil
}

// Latest returns the newest revision.
func (h History) Latest() *Revision {
	if len(h.Revisions) == 0 {
		return nil
	}
	return h.Revisions[len(h.Revisions)-1]
}

// LatestNumber returns the newest revision's number, or 0.
func (h History) LatestNumber() int32 {
	if latest := h.Latest(); latest != nil {
		return latest.Number
	}
	return 0
}

// Current returns the last good revision: the one whose pods most recently all became ready.
func (h History) Current() *Revision { return h.lastServed(func(*Revision) bool { return true }) }

// lastServed returns, of the revisions that match, the one that most recently became current.
func (h History) lastServed(matches func(*Revision) bool) (last *Revision) {
	for _, r := range h.Revisions {
		if r.HasServed() && matches(r) && (last == nil || r.served > last.served) {
			last = r
		}
	}
	return last
}

// Wanted returns the revision that should be current: the pinned one, or else the latest.
func (h History) Wanted() *Revision { return cmp.Or(h.lastPin(), h.Latest()) }

// IsPinned reports whether an undo holds the series away from its latest revision.
func (h History) IsPinned() bool { return h.Wanted() != h.Latest() }

func (h History) lastPin() *Revision {
	var pinned *Revision
	for _, r := range h.Revisions {
		if r.pinOver >= h.Latest().inputsSince && (pinned == nil || r.pinOrder > pinned.pinOrder) {
			pinned = r
		}
	}
	return pinned
}

// Previous returns where an undo goes: of the revisions before the wanted one, that which served last.
func (h History) Previous() *Revision {
	return h.lastServed(func(r *Revision) bool { return r.Number < h.Wanted().Number && r.Failure == "" })
}

// MarkCurrent returns r's marker, changed to say that its pods are ready. The caller writes it, as with the next three.
func (h History) MarkCurrent(r *Revision) *corev1.ConfigMap {
	order := int32(1)
	if current := h.Current(); current != nil {
		order = current.served + 1
	}
	return r.annotated(servedAnnotation, strconv.Itoa(int(order)))
}

// MarkFailed returns r's marker, changed to say why it cannot serve.
func (h History) MarkFailed(r *Revision, why string) *corev1.ConfigMap {
	return r.annotated(failureAnnotation, why)
}

// MarkSound returns r's marker, changed to say that the cause of its failure is gone.
func (h History) MarkSound(r *Revision) *corev1.ConfigMap {
	marker := r.Marker.DeepCopy()
	delete(marker.Annotations, failureAnnotation)
	return marker
}

// MarkPinned returns r's marker, changed to make it the wanted revision until there is a new one. A failed revision gets another try.
func (h History) MarkPinned(r *Revision) *corev1.ConfigMap {
	order := int32(1)
	if last := h.lastPin(); last != nil {
		order = last.pinOrder + 1
	}
	marker := r.annotated(PinAnnotation, fmt.Sprintf("%d.%d", h.LatestNumber(), order))
	delete(marker.Annotations, failureAnnotation)
	return marker
}

// MarkLeftovers returns r's marker, changed to say whether its pods may have left something on a broker.
func (h History) MarkLeftovers(r *Revision, has bool) *corev1.ConfigMap {
	marker := r.annotated(leftoversAnnotation, "true")
	if !has {
		delete(marker.Annotations, leftoversAnnotation)
	}
	return marker
}

func (r *Revision) annotated(key, value string) *corev1.ConfigMap {
	marker := r.Marker.DeepCopy()
	metav1.SetMetaDataAnnotation(&marker.ObjectMeta, key, value)
	return marker
}
