// Package flowcontroller serves Sequences and Parallels, which are made of channels and Subscriptions.
//
// An edit loses no event, by two rules. Nothing is sent to a channel before everything behind it is ready (links.go),
// and nothing is deleted before it has drained (drain.go).
package flowcontroller

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/openshift/library-go/pkg/controller/factory"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	flowsv1 "github.com/millrace-dev/millrace/pkg/apis/flows/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/flowapi"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/ducks"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/controller"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/watch"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/channeltemplate"
)

// Name is the controller's name.
const Name = "flow"

type flowController struct {
	cluster *cluster.Cluster
	kinds   *ducks.Reader
	fleet   *podreports.Fleet

	sequences     served[*flowsv1.Sequence]
	parallels     served[*flowsv1.Parallel]
	subscriptions controller.Objects[*messagingv1.Subscription]
	drains        controller.Memories[map[types.UID]*drain]
}

// served is one of the two kinds.
type served[T watch.Object] struct {
	controller.Objects[T]

	flowOf     func(T) flowapi.Flow
	withStatus func(T, flowapi.Status) T
}

// New returns the controller. Its watches of pods and of foreign kinds end with ctx.
func New(ctx context.Context, c *cluster.Cluster) factory.Controller {
	f := &flowController{
		cluster: c, kinds: ducks.NewReader(ctx, c), fleet: podreports.StartNamespaced(ctx, c),

		subscriptions: controller.NewObjects(c, c.Subscriptions(), c.Millrace.MessagingV1().Subscriptions),
		sequences: served[*flowsv1.Sequence]{
			controller.NewObjects(c, c.Sequences(), c.Millrace.FlowsV1().Sequences), flowapi.OfSequence,
			func(s *flowsv1.Sequence, status flowapi.Status) *flowsv1.Sequence {
				return &flowsv1.Sequence{TypeMeta: s.TypeMeta, ObjectMeta: s.ObjectMeta, Spec: s.Spec, Status: status.Sequence()}
			},
		},
		parallels: served[*flowsv1.Parallel]{
			controller.NewObjects(c, c.Parallels(), c.Millrace.FlowsV1().Parallels), flowapi.OfParallel,
			func(p *flowsv1.Parallel, status flowapi.Status) *flowsv1.Parallel {
				return &flowsv1.Parallel{TypeMeta: p.TypeMeta, ObjectMeta: p.ObjectMeta, Spec: p.Spec, Status: status.Parallel()}
			},
		},
	}
	loop := controller.NewLoop(c, Name, sweep.DefaultLimits, func(ctx context.Context, config *operatorv1alpha1.Millrace, key sweep.Key) error {
		if key.Kind == kinds.Sequence.Kind {
			return syncFlow(ctx, f, f.sequences, config, key)
		}
		return syncFlow(ctx, f, f.parallels, config, key)
	})
	controller.Serve(ctx, loop, kinds.Sequence.Kind, c.Sequences(), func(s *flowsv1.Sequence) corev1.ConditionStatus {
		return s.Status.Condition(duckv1.ConditionReady).Status
	})
	controller.Serve(ctx, loop, kinds.Parallel.Kind, c.Parallels(), func(p *flowsv1.Parallel) corev1.ConditionStatus {
		return p.Status.Condition(duckv1.ConditionReady).Status
	})
	return loop.Controller(c.Sequences(), c.Parallels(), c.Subscriptions(), c.InMemoryChannels(), c.CRDs(), c.Pods())
}

func syncFlow[T watch.Object](ctx context.Context, c *flowController, kind served[T], config *operatorv1alpha1.Millrace, key sweep.Key) error {
	object, exists := kind.Get(ctx, key.Namespace, key.Name)
	if !exists || object.GetDeletionTimestamp() != nil {
		c.drains.Forget(key)
		return sweep.ErrGone
	}
	var err error
	if kind.flowOf(object).Template == nil && controller.IsManaged(config) {
		object, err = fillTemplate(ctx, c.cluster, kind, object)
	}
	flow := kind.flowOf(object)

	var status flowapi.Status
	switch findings := flow.Check(); {
	case !controller.IsManaged(config):
		status = refused(flow, conditions.False(channelsReady, reasons.Removed, "the operator's managementState is Removed"))
	case findings.Err() != nil:
		status = refused(flow, conditions.False(subscriptionsReady, reasons.InvalidSpec, "%v", findings.Err()))
	case err != nil:
		status = refused(flow, failure(channelsReady, reasons.ChannelFailure, err))
	default:
		status, err = c.syncChildren(ctx, key, flow, conditions.Ignored(check.Texts(findings.Warnings)))
	}
	if controller.IsPassing(err) || controller.HoldForBriefOutage(ctx, err) {
		return err
	}
	if !controller.IsRequestError(err) {
		err = nil
	}
	if equality.Semantic.DeepEqual(status, flow.Status) {
		return err
	}
	return errors.Join(err, kind.WriteStatus(ctx, kind.withStatus(object, status), flow.Status.Status, status.Status))
}

// fillTemplate writes the default template into a flow, as Knative's webhook does, so that a later change of the
// defaults does not move it.
func fillTemplate[T watch.Object](ctx context.Context, c *cluster.Cluster, kind served[T], object T) (T, error) {
	var was *duckv1.Reference
	if channels := kind.flowOf(object).Status.Channels; len(channels) > 0 {
		was = &duckv1.Reference{APIVersion: channels[0].Channel.APIVersion, Kind: channels[0].Channel.Kind}
	}
	template, err := channeltemplate.Default(ctx, c, object.GetNamespace(), was)
	if err != nil {
		return object, err
	}
	spec, err := json.Marshal(messagingv1.ChannelSpec{ChannelTemplate: template})
	if err != nil {
		return object, err
	}
	return kind.Patch(ctx, object, controller.Patch{Spec: spec})
}

// children is what one run has found out about a flow's channels and Subscriptions.
type children struct {
	flowapi.Plan

	flow     flowapi.Flow
	kind     ducks.Kind
	existing []*messagingv1.Subscription
	// channels has, by name, those of the plan that exist and are the flow's own.
	channels map[string]*ducks.Object
	// wired has the names of the channels that are ready, with everything behind them.
	wired sets.Set[string]
	// isHeld means that an edit waits for a channel to be wired.
	isHeld bool
	// channelsReady and linksReady are in the plan's order.
	channelsReady, linksReady []duckv1.Condition
	errs                      []error
}

func (ch *children) entry() string { return ch.Channels[0].Name }

func (ch *children) reference(channel string) duckv1.Reference {
	return duckv1.Reference{APIVersion: ch.flow.Template.APIVersion, Kind: ch.flow.Template.Kind, Name: channel}
}

// fail notes an error that is worth another try, and returns the condition that tells of it.
func (ch *children) fail(reason string, err error) duckv1.Condition {
	if controller.IsRequestError(err) {
		ch.errs = append(ch.errs, err)
	}
	return failure(duckv1.ConditionReady, reason, err)
}

func (c *flowController) syncChildren(ctx context.Context, key sweep.Key, flow flowapi.Flow, warnings []duckv1.Condition) (flowapi.Status, error) {
	kind, err := channeltemplate.Kind(ctx, c.kinds, flow.Template)
	if err != nil {
		return refused(flow, failure(channelsReady, reasons.ChannelFailure, err)), nil
	}
	existing := slices.DeleteFunc(c.subscriptions.List(ctx, cluster.ByController, string(flow.GetUID())), func(s *messagingv1.Subscription) bool {
		return s.Namespace != flow.GetNamespace() // Anyone can write any owner reference.
	})
	ch := &children{Plan: flow.Plan(existing), flow: flow, kind: kind, existing: existing, channels: map[string]*ducks.Object{}, wired: sets.New[string]()}
	c.syncChannels(ctx, ch)
	c.syncLinks(ctx, ch)
	warnings = append(warnings, c.drainSurplus(ctx, key, ch)...)
	return ch.status(c.address(ctx, ch), warnings), errors.Join(ch.errs...)
}
