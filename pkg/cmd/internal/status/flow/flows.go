package flow

import (
	"cmp"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/utils/ptr"

	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// part is an object that is shown in its owner's node.
type part struct {
	resource *kinds.Resource
	object   *unstructured.Unstructured
}

// The kinds that have parts, and those that can be one.
var (
	ownerKinds = []*kinds.Resource{kinds.Sequence, kinds.Parallel, kinds.ContainerSource}
	partKinds  = []*kinds.Resource{kinds.Channel, kinds.InMemoryChannel, kinds.Subscription, kinds.SinkBinding}
)

// indexParts finds the objects that others are made of. One whose owner was not listed keeps a node of its own.
func (b *builder) indexParts() {
	b.owners, b.parts = map[ID]ID{}, map[ID][]part{}
	for _, resource := range partKinds {
		for i := range b.Lists[resource].Items {
			object := &b.Lists[resource].Items[i]
			controller := metav1.GetControllerOf(object)
			if controller == nil {
				continue
			}
			for _, kind := range ownerKinds {
				if id := IDOf(kind, object.GetNamespace(), controller.Name); b.objects[id] != nil && b.objects[id].GetUID() == controller.UID {
					b.owners[IDOf(resource, id.Namespace, object.GetName())] = id
					b.parts[id] = append(b.parts[id], part{resource, object})
				}
			}
		}
	}
}

func (b *builder) addSequence(n *Node, object *unstructured.Unstructured) {
	spec := decode[flowsv1.Sequence](object).Spec
	for i, step := range spec.Steps {
		field, edge := fmt.Sprintf("spec.steps[%d]", i), Edge{Part: fmt.Sprint("step ", i), place: i}
		b.addWay(n, field, &step.Destination, edge, reasons.SubscriberResolveFailed)
		edge.Role = DeadLetter
		b.addWay(n, field+".delivery.deadLetterSink", deadLetterSink(step.Delivery), edge, reasons.DeadLetterSinkResolveFailed)
	}
	b.addWay(n, "spec.reply", spec.Reply, Edge{Role: Reply, place: len(spec.Steps)}, reasons.ReplyResolveFailed)
	b.foldChannels(n)
}

func (b *builder) addParallel(n *Node, object *unstructured.Unstructured) {
	spec := decode[flowsv1.Parallel](object).Spec
	for i, branch := range spec.Branches {
		field, edge := fmt.Sprintf("spec.branches[%d]", i), Edge{Part: fmt.Sprint("branch ", i), place: 2*i + 1}
		b.addWay(n, field+".filter", branch.Filter, Edge{Part: edge.Part + ", filter", place: 2 * i}, reasons.SubscriberResolveFailed)
		b.addWay(n, field+".subscriber", &branch.Subscriber, edge, reasons.SubscriberResolveFailed)
		edge.Role = Reply
		b.addWay(n, field+".reply", branch.Reply, edge, reasons.ReplyResolveFailed)
		edge.Role = DeadLetter
		b.addWay(n, field+".delivery.deadLetterSink", deadLetterSink(branch.Delivery), edge, reasons.DeadLetterSinkResolveFailed)
	}
	if slices.ContainsFunc(spec.Branches, func(branch flowsv1.ParallelBranch) bool { return branch.Reply.IsZero() }) {
		b.addWay(n, "spec.reply", spec.Reply, Edge{Role: Reply, place: 2 * len(spec.Branches)}, reasons.ReplyResolveFailed)
	}
	b.foldChannels(n)
}

// foldChannels gives a flow the buses, backlog and faults of its channels and Subscriptions.
func (b *builder) foldChannels(n *Node) {
	var buses []string
	for _, p := range b.parts[n.ID] {
		if p.resource == kinds.Subscription {
			if backlog := decode[messagingv1.Subscription](p.object).Status.Backlog; backlog != nil {
				n.Backlog = new(ptr.Deref(n.Backlog, 0) + *backlog)
			}
			continue
		}
		n.dispatcher, _ = channelapi.DispatcherNamespace(p.object, b.OperatorNamespace)
		if bus := channelapi.BusOf(p.object); bus != "" {
			buses = append(buses, bus)
		}
	}
	if len(buses) > 0 {
		n.detail("durable")
		b.useBus(n, "the annotation "+names.BusAnnotation, slices.Min(buses))
	}
	b.foldParts(n)
}

// foldParts has what explains the fault of a part explain its owner's. The owner's causes must be by its parts' reasons.
func (b *builder) foldParts(n *Node) {
	parts := b.parts[n.ID]
	slices.SortFunc(parts, func(x, y part) int {
		return cmp.Or(cmp.Compare(x.resource.Kind, y.resource.Kind), cmp.Compare(x.object.GetName(), y.object.GetName()))
	})
	hasOwnFault := n.component != "" || n.Reason == reasons.InvalidSpec || n.Reason == reasons.Unsupported
	for _, p := range parts {
		inner := &Node{ID: IDOf(p.resource, n.Namespace, p.object.GetName())}
		inner.readStatus(p.resource, p.object)
		for _, problem := range inner.sideProblems {
			// Its fix names the part, which the commands about failed events take.
			problem.Subject, problem.Cause = n.ID, inner.In(n.Namespace)+": "+problem.Cause
			n.sideProblems = append(n.sideProblems, problem)
		}
		n.Details, n.Warnings = appendNew(n.Details, inner.Details), appendNew(n.Warnings, inner.Warnings)
		switch {
		case !inner.IsBroken() || hasOwnFault:
		case inner.component != "":
			n.fail(inner.Reason, "", "")
			n.component, hasOwnFault = inner.component, true
		case reasons.BlamesDispatcher(inner.Reason):
			n.fail(inner.Reason, inner.message, inner.fix)
			hasOwnFault = true
		case n.State == Ready:
			n.fail(inner.Reason, inner.In(n.Namespace)+": "+inner.message, inner.fix)
		default:
			for _, cause := range n.causes[inner.Reason] {
				n.attributeTo(cause, n.Reason)
			}
		}
	}
}

func appendNew(list, more []string) []string {
	for _, text := range more {
		if !slices.Contains(list, text) {
			list = append(list, text)
		}
	}
	return list
}
