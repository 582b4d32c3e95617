// Package flowapi turns Sequences and Parallels into channels and Subscriptions, and says which specs are allowed.
package flowapi

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// Flow is a Sequence or a Parallel.
type Flow struct {
	metav1.Object

	Kind *kinds.Resource
	// Template is nil until the default has been filled in.
	Template *messagingv1.ChannelTemplate
	Status   Status

	stages []stage
	reply  *duckv1.Destination
}

// stage is a step or a branch. A step has no filter and no reply of its own.
type stage = flowsv1.ParallelBranch

// Status is that of either kind. Its lists are in the order of a Plan's.
type Status struct {
	duckv1.Status

	Address       *duckv1.Address
	Channels      []flowsv1.ChannelStatus
	Subscriptions []flowsv1.SubscriptionStatus
}

// OfSequence returns a Sequence as a flow.
func OfSequence(s *flowsv1.Sequence) Flow {
	f := Flow{Object: s, Kind: kinds.Sequence, Template: s.Spec.ChannelTemplate, reply: s.Spec.Reply}
	f.Status = Status{s.Status.Status, s.Status.Address, s.Status.ChannelStatuses, s.Status.SubscriptionStatuses}
	for _, step := range s.Spec.Steps {
		f.stages = append(f.stages, stage{Subscriber: step.Destination, Delivery: step.Delivery})
	}
	return f
}

// OfParallel returns a Parallel as a flow.
func OfParallel(p *flowsv1.Parallel) Flow {
	f := Flow{Object: p, Kind: kinds.Parallel, Template: p.Spec.ChannelTemplate, stages: p.Spec.Branches, reply: p.Spec.Reply}
	f.Status = Status{Status: p.Status.Status, Address: p.Status.Address}
	if len(p.Status.BranchStatuses) > 0 {
		f.Status.Channels = []flowsv1.ChannelStatus{p.Status.IngressChannelStatus}
	}
	for _, branch := range p.Status.BranchStatuses {
		f.Status.Channels = append(f.Status.Channels, branch.FilterChannelStatus)
		f.Status.Subscriptions = append(f.Status.Subscriptions, branch.FilterSubscriptionStatus, branch.SubscriberSubscriptionStatus)
	}
	return f
}

// Sequence returns the status in a Sequence's form.
func (s Status) Sequence() flowsv1.SequenceStatus {
	return flowsv1.SequenceStatus{Status: s.Status, Address: s.Address, ChannelStatuses: s.Channels, SubscriptionStatuses: s.Subscriptions}
}

// Parallel returns the status in a Parallel's form.
func (s Status) Parallel() flowsv1.ParallelStatus {
	status := flowsv1.ParallelStatus{Status: s.Status, AddressStatus: duckv1.AddressStatus{Address: s.Address}}
	for i, channel := range s.Channels {
		if i == 0 {
			status.IngressChannelStatus = channel
			continue
		}
		status.BranchStatuses = append(status.BranchStatuses, flowsv1.BranchStatus{
			FilterSubscriptionStatus: s.Subscriptions[2*i-2], FilterChannelStatus: channel, SubscriberSubscriptionStatus: s.Subscriptions[2*i-1],
		})
	}
	return status
}

// References lists the objects that the flow sends events to, dead-letter sinks included.
func (f Flow) References() (refs []duckv1.Reference) {
	destinations := []*duckv1.Destination{f.reply}
	for _, s := range f.stages {
		destinations = append(destinations, s.Filter, &s.Subscriber, s.Reply, sinkOf(s.Delivery))
	}
	for _, d := range destinations {
		if d != nil && d.Ref != nil {
			ref := *d.Ref
			ref.Namespace = cmp.Or(ref.Namespace, f.GetNamespace())
			refs = append(refs, ref)
		}
	}
	return refs
}

func sinkOf(delivery *duckv1.DeliverySpec) *duckv1.Destination {
	if delivery == nil {
		return nil
	}
	return delivery.DeadLetterSink
}
