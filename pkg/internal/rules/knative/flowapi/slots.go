package flowapi

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/runtime/schema"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// naming is what the names of a flow's children start with. The number at the end of one is its stage's slot.
type naming string

func (n naming) ingress() string        { return string(n) }
func (n naming) stage(slot int) string  { return string(n) + "-" + strconv.Itoa(slot) }
func (n naming) filter(slot int) string { return string(n) + "-filter-" + strconv.Itoa(slot) }

// slotOf undoes stage.
func (n naming) slotOf(name string) (slot int, isStage bool) {
	slot, err := strconv.Atoi(strings.TrimPrefix(name, string(n)+"-"))
	return slot, err == nil && slot >= 0 && n.stage(slot) == name
}

// naming returns Knative's, unless children on another kind of channel have those names. A Subscription cannot change its
// channel, so the new ones then run beside the old ones until those have drained.
func (f Flow) naming(existing []*messagingv1.Subscription) naming {
	suffix, kind := "-kn-"+f.Kind.Singular(), schema.FromAPIVersionAndKind(f.Template.APIVersion, f.Template.Kind).GroupKind()
	plain, alternative := naming(f.GetName()+suffix), naming(f.GetName()+"-"+strings.ToLower(kind.Kind)+suffix)
	for _, s := range existing {
		isOfKind := channelapi.KindOf(s.Spec.Channel) == kind
		_, isPlain := plain.slotOf(s.Name)
		if _, isAlternative := alternative.slotOf(s.Name); isAlternative && isOfKind || isPlain && !isOfKind {
			return alternative
		}
	}
	return plain
}

// slots returns the slot of each stage. In a new flow that is its index. Through an edit a stage keeps its slot, so that
// the events that wait for it go to no other.
func (f Flow) slots(n naming, existing []*messagingv1.Subscription) []int {
	known, used := f.knownStages(n, existing)
	listed := f.listedSlots(n)
	// The flow's address leads to a Sequence's slot 0, which therefore stays with the first step.
	first := 0
	if f.Kind == kinds.Sequence {
		first = 1
		delete(known, 0)
	}

	// Of equal stages, those in use come before those that are draining.
	rank := func(slot int) int { return cmp.Or(slices.Index(listed, slot)+1, len(listed)+1+slot) }
	candidates := slices.SortedFunc(maps.Keys(known), func(a, b int) int { return rank(a) - rank(b) })
	var before, after []channelapi.Identity
	for _, slot := range candidates {
		before = append(before, f.identity(known[slot]))
	}
	for _, s := range f.stages[first:] {
		after = append(after, f.identity(s))
	}
	slots := slices.Repeat([]int{-1}, len(f.stages))
	clear(slots[:first])
	for i, was := range channelapi.Match(before, after) {
		slots[first+i] = candidates[was]
	}

	// A stage that is not recognized is an edit of the one that had its place, or else new.
	for i := range slots {
		if slots[i] < 0 && i < len(listed) && listed[i] >= 0 && !slices.Contains(slots, listed[i]) {
			slots[i] = listed[i]
		}
	}
	for i := range slots {
		for free := i; slots[i] < 0; free++ {
			if !used[free] && !slices.Contains(slots, free) {
				slots[i] = free
			}
		}
	}
	return slots
}

// knownStages reads, by slot, the stages that some Subscriptions stand for. used also has the slots with only a filter.
func (f Flow) knownStages(n naming, existing []*messagingv1.Subscription) (known map[int]stage, used map[int]bool) {
	known, used = map[int]stage{}, map[int]bool{}
	filters := map[int]*duckv1.Destination{}
	for _, s := range existing {
		if slot, isFilter := (n + "-filter").slotOf(s.Name); isFilter {
			used[slot] = true
			if !s.Spec.Reply.IsZero() {
				filters[slot] = s.Spec.Subscriber
			}
		}
	}
	for _, s := range existing {
		if slot, isStage := n.slotOf(s.Name); isStage && s.Spec.Subscriber != nil {
			known[slot], used[slot] = stage{Filter: filters[slot], Subscriber: *s.Spec.Subscriber, Delivery: s.Spec.Delivery}, true
		}
	}
	return known, used
}

// listedSlots returns those of the stages as status has them, with -1 for one of another naming. Without any they are the indexes.
func (f Flow) listedSlots(n naming) (listed []int) {
	channels := f.Status.Channels
	if len(channels) == 0 {
		for i := range f.stages {
			listed = append(listed, i)
		}
		return listed
	}
	if f.Kind == kinds.Parallel {
		channels = channels[1:]
	}
	for _, status := range channels {
		slot, isStage := n.slotOf(status.Channel.Name)
		if !isStage {
			slot = -1
		}
		listed = append(listed, slot)
	}
	return listed
}

func (f Flow) identity(s stage) channelapi.Identity {
	text := func(value any) string {
		encoded, _ := json.Marshal(value) // It came as JSON.
		return string(encoded)
	}
	subscriber := text(qualified(&s.Subscriber, f.GetNamespace()))
	filtered := subscriber + text(qualified(s.Filter, f.GetNamespace()))
	return channelapi.Identity{filtered + text(channelapi.QualifiedDelivery(s.Delivery, f.GetNamespace())), filtered, subscriber}
}
