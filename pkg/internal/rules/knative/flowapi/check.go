package flowapi

import (
	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/internal/rules/partitioning"
)

const (
	maxStages = 100
	// longestName leaves room for the suffixes of the children's names.
	longestName = 200
)

// CheckSequence returns what is wrong with a Sequence.
func CheckSequence(s *flowsv1.Sequence) *check.Findings { return OfSequence(s).Check() }

// CheckParallel returns what is wrong with a Parallel.
func CheckParallel(p *flowsv1.Parallel) *check.Findings { return OfParallel(p).Check() }

// Check returns what is wrong with a flow. Only a cluster can tell whether another project's kind is a channel.
func (f Flow) Check() *check.Findings {
	findings := &check.Findings{}
	findings.At("metadata.name").Within(len(f.GetName()), longestName, "characters")
	f.checkAnnotations(findings.At("metadata.annotations"))
	if f.Template != nil {
		f.checkTemplate(findings)
	}
	resolve.CheckDestination(findings.At("spec.reply"), f.reply)

	list := findings.At(f.listField())
	if len(f.stages) == 0 {
		list.Invalid("is empty; add at least one")
	}
	if !list.Within(len(f.stages), maxStages, "entries") {
		return findings
	}
	for i, s := range f.stages {
		at := list.Index(i)
		subscriber := at
		if f.Kind == kinds.Parallel {
			subscriber = at.Field("subscriber")
		}
		if s.Subscriber.IsZero() {
			subscriber.Invalid("ref or uri is required")
		}
		resolve.CheckDestination(subscriber, &s.Subscriber)
		resolve.CheckDestination(at.Field("filter"), s.Filter)
		resolve.CheckDestination(at.Field("reply"), s.Reply)
		checkDelivery(findings, at.Field("delivery").String(), s.Delivery)
	}
	return findings
}

func (f Flow) checkAnnotations(at check.At) {
	_, err := channelapi.DispatcherNamespace(f, "")
	at.Check(err)
	for _, note := range channelapi.IgnoredAnnotations(f) {
		at.Warn("%s", note)
	}
	isDurable := channelapi.BusOf(f) != ""
	if isDurable {
		at.Check(partitioning.Check(f))
	}
	for _, key := range subscriptionAnnotations {
		if _, set := f.GetAnnotations()[key]; set && !isDurable {
			at.Warn("annotation %s has no effect, since the channels store nothing", key)
		}
	}
	if _, set := f.GetAnnotations()[kinds.ReplayAnnotation]; set {
		at.Warn("annotation %s has no effect on a flow; replay one of its Subscriptions", kinds.ReplayAnnotation)
	}
}

func (f Flow) checkTemplate(findings *check.Findings) {
	at := findings.At("spec.channelTemplate")
	at.Require("apiVersion", f.Template.APIVersion != "")
	at.Require("kind", f.Template.Kind != "")
	ours := kinds.Find(channelapi.KindOf(duckv1.Reference{APIVersion: f.Template.APIVersion, Kind: f.Template.Kind}))
	if ours != nil && !ours.IsChannel() {
		at.Field("kind").Invalid("is %s, which is no channel; name a kind such as InMemoryChannel", ours.Kind)
	}
	spec, delivery, err := f.channelSpec()
	if err != nil {
		findings.Refuse(err)
	}
	resolve.CheckDestination(at.Field("spec.delivery.deadLetterSink"), sinkOf(delivery))
	if spec["subscribers"] != nil {
		at.Field("spec.subscribers").Invalid("must be absent; add a step or a branch")
	}
}

func checkDelivery(findings *check.Findings, path string, delivery *duckv1.DeliverySpec) {
	if _, err := channelapi.ParsePolicy(delivery); err != nil {
		findings.Refuse(check.In(path, err))
	}
	resolve.CheckDestination(findings.At(path+".deadLetterSink"), sinkOf(delivery))
}
