package validate

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/flowapi"
)

func checkSequence(ctx context.Context, s *subject, sequence *flowsv1.Sequence) {
	s.checkFlow(ctx, flowapi.OfSequence(sequence))
	for i, step := range sequence.Spec.Steps {
		path := fmt.Sprintf("spec.steps[%d]", i)
		s.checkDestination(path, &step.Destination)
		s.checkDeadLetterSink(path+".delivery", step.Delivery)
	}
	s.checkDestination("spec.reply", sequence.Spec.Reply)
}

func checkParallel(ctx context.Context, s *subject, parallel *flowsv1.Parallel) {
	s.checkFlow(ctx, flowapi.OfParallel(parallel))
	for i, branch := range parallel.Spec.Branches {
		path := fmt.Sprintf("spec.branches[%d]", i)
		s.checkDestination(path+".filter", branch.Filter)
		s.checkDestination(path+".subscriber", &branch.Subscriber)
		s.checkDestination(path+".reply", branch.Reply)
		s.checkDeadLetterSink(path+".delivery", branch.Delivery)
	}
	s.checkDestination("spec.reply", parallel.Spec.Reply)
}

func (s *subject) checkFlow(ctx context.Context, flow flowapi.Flow) {
	if flow.Template == nil {
		var err error
		if flow.Template, err = channelapi.DefaultTemplate(s.set.defaultTemplates, flow.GetNamespace()); err != nil {
			s.At("spec.channelTemplate").Invalid("is not set, and configmap/%s gives no default: %v", names.DefaultTemplates, err)
			return
		}
	}
	if s.Add(flow.Check()); s.Err() != nil {
		return
	}
	template := duckv1.Reference{APIVersion: flow.Template.APIVersion, Kind: flow.Template.Kind}
	s.At("spec.channelTemplate").Check(checkChannelReference(template))
	s.checkNamespace(channelapi.BusOf(flow) != "")

	plan := flow.Plan(nil)
	if channelapi.KindOf(template) == kinds.InMemoryChannel.GroupKind() && s.Err() == nil {
		s.At("spec.channelTemplate").Check(s.admitBacking(ctx, template.APIVersion, plan.ChannelSpec))
	}
	for _, channel := range plan.Channels {
		s.checkChildName(s.set.find(channelapi.KindOf(template), channel.Namespace, channel.Name))
	}
	for _, link := range plan.Links {
		s.checkChildName(s.set.find(kinds.Subscription.GroupKind(), link.Namespace, link.Name))
	}
}

// checkChildName refuses a flow if another object, which may be nil, has the name of one of its children.
func (s *subject) checkChildName(other *subject) {
	if other == nil {
		return
	}
	// In the output of kubectl get, it is the child itself.
	if owner := metav1.GetControllerOf(other); owner == nil || owner.Kind != s.GetKind() || owner.Name != s.GetName() {
		s.At("metadata.name").Invalid("needs the name %s for its own %s, but the one at %s has it; rename one", other.GetName(), other.GetKind(), other.Position)
	}
}
