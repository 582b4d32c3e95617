package channelcontroller

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

const (
	dispatcherReady     = "DispatcherReady"
	dispatcherUpToDate  = "DispatcherUpToDate"
	serviceReady        = "ServiceReady"
	endpointsReady      = "EndpointsReady"
	channelServiceReady = "ChannelServiceReady"
)

// observed is all that an InMemoryChannel's status follows from, besides the channel itself.
type observed struct {
	// refusal is set when the channel is not served at all.
	refusal    refusal
	host       string
	serviceErr error
	// stillLeadsTo is the dispatcher of another project that the channel's Service is left with for now.
	stillLeadsTo string
	dispatcher   dispatcherState
	store        storeState
	sink         duckv1.Address
	sinkResolved duckv1.Condition
}

type refusal struct{ reason, message string }

type dispatcherState struct {
	namespace                      string
	applyFailure                   applyFailure
	deployed, hasService           bool
	hasEndpoints, hasReadyEndpoint bool
	obstacle                       string
	// stuckOn is the revision whose pods do not come up, or 0.
	stuckOn  int32
	replicas []podreports.Replica
	sizing   []duckv1.Condition
}

func planInMemoryChannel(imc *messagingv1.InMemoryChannel, seen observed, now metav1.Time) duckv1.ChannelableStatus {
	status := duckv1.ChannelableStatus{DeliveryStatus: deliveryStatus(seen.sink)}

	path := computePath(imc, seen)
	hasAddress := conditions.False(addressable, reasons.InMemoryEmptyHostname, "the channel has no Service; see ChannelServiceReady")
	if seen.refusal.reason == "" && seen.serviceErr == nil {
		hasAddress = conditions.True(addressable)
		status.Address = &duckv1.Address{Name: "http", URL: "http://" + seen.host}
	}
	// A subscriber gets events whatever becomes of the channel's own dead-letter sink, and also from a full store.
	flow := slices.DeleteFunc(slices.Concat(path, seen.store.ready), func(c duckv1.Condition) bool { return c.Reason == reasons.StoreFull })
	summary := conditions.Summarize(duckv1.Status{}, 0, now, flow...)
	shared := summary.Condition(duckv1.ConditionReady)
	for i := range imc.Spec.Subscribers {
		ready := shared
		if own, known := seen.store.byHand[i]; known && shared.IsTrue() && !own.IsTrue() {
			ready = own
		}
		status.Subscribers = append(status.Subscribers, computeSubscriber(imc, i, ready, seen.dispatcher.replicas))
	}

	ignored := append(check.Texts(resolve.AudienceNote("spec.delivery.deadLetterSink", seen.sink)), channelapi.IgnoredOnChannel(imc)...)
	all := slices.Concat(path, seen.store.ready, []duckv1.Condition{hasAddress, seen.sinkResolved, eventPoliciesReady},
		seen.store.draining, seen.dispatcher.sizing, conditions.Ignored(ignored))
	// The cluster dispatcher's rollout is the administrator's matter, and shows on the Millrace object.
	if d := seen.dispatcher; d.stuckOn > 0 && d.namespace == imc.Namespace {
		all = append(all, conditions.Warning(dispatcherUpToDate, reasons.RolloutStuck, "the pods of %s for revision %d do not become ready: %s",
			d, d.stuckOn, cmp.Or(d.obstacle, "they fail their readiness check")))
	}
	status.Status = conditions.Summarize(imc.Status.Status, imc.Generation, now, all...)
	routing.RecordBus(&status.Status, channelapi.BusOf(imc))
	recordTopic(&status.Status, seen.store.topic)
	return status
}

// computePath returns the conditions of an event's way to the dispatcher, causes before their effects.
func computePath(imc *messagingv1.InMemoryChannel, seen observed) []duckv1.Condition {
	if r := seen.refusal; r.reason != "" {
		var refused []duckv1.Condition
		for _, conditionType := range []string{channelServiceReady, dispatcherReady, serviceReady, endpointsReady} {
			refused = append(refused, conditions.False(conditionType, r.reason, "%s", r.message))
		}
		return refused
	}
	channelService := conditions.True(channelServiceReady)
	if seen.serviceErr != nil {
		channelService = conditions.False(channelServiceReady, reasons.ChannelServiceFailed, "%v", seen.serviceErr)
	}
	d := seen.dispatcher
	if seen.stillLeadsTo != "" {
		channelService = conditions.Unknown(channelServiceReady, reasons.TakingOver,
			"the channel's Service leads to %s until %s can take its events; keep that one running, and see DispatcherReady", seen.stillLeadsTo, d)
	}
	if d.applyFailure.conditionType == serviceReady {
		return []duckv1.Condition{d.computeService(), channelService, d.computeDispatcher(imc), d.computeEndpoints()}
	}
	return []duckv1.Condition{channelService, d.computeDispatcher(imc), d.computeService(), d.computeEndpoints()}
}

func (d dispatcherState) String() string { return d.namespace + "/" + names.Dispatcher }

func (d dispatcherState) serves(imc *messagingv1.InMemoryChannel) bool {
	return d.computeDispatcher(imc).IsTrue() && d.computeService().IsTrue() && d.computeEndpoints().IsTrue()
}

func (d dispatcherState) computeDispatcher(imc *messagingv1.InMemoryChannel) duckv1.Condition {
	switch {
	case d.applyFailure.conditionType == dispatcherReady:
		return conditions.False(dispatcherReady, d.applyFailure.reason, "%s", d.applyFailure.message)
	case !d.deployed:
		return conditions.False(dispatcherReady, reasons.DispatcherDeploymentDoesNotExist,
			"the Deployment %s does not exist yet; if this lasts, see: kubectl describe millrace cluster", d)
	case len(d.replicas) == 0:
		return conditions.False(dispatcherReady, reasons.DispatcherDeploymentFalse,
			"no pod of the Deployment %s is ready: %s", d, cmp.Or(d.obstacle, "waiting for one to start"))
	}
	for _, replica := range d.replicas {
		if !replica.Answers {
			return conditions.Unknown(dispatcherReady, reasons.DispatcherDeploymentUnknown,
				"the status of pod %s/%s cannot be read; if this lasts, let the operator reach its port %d", d.namespace, replica.Pod, podstatus.Port)
		}
		if replica.Channel.UID != imc.UID || replica.Channel.Generation < imc.Generation {
			return conditions.Unknown(dispatcherReady, reasons.ChannelNotLoaded,
				"pod %s/%s has not loaded this version of the channel yet; if this lasts, see its log", d.namespace, replica.Pod)
		}
	}
	return conditions.True(dispatcherReady)
}

func (d dispatcherState) computeService() duckv1.Condition {
	switch {
	case d.applyFailure.conditionType == serviceReady:
		return conditions.False(serviceReady, d.applyFailure.reason, "%s", d.applyFailure.message)
	case !d.hasService:
		return conditions.False(serviceReady, reasons.DispatcherServiceDoesNotExist,
			"the Service %s does not exist yet; if this lasts, see: kubectl describe millrace cluster", d)
	}
	if fault := routing.ServiceFault(d.namespace, d.replicas); fault != "" {
		return conditions.Unknown(serviceReady, reasons.DispatcherServiceNotAnswering, "%s", fault)
	}
	return conditions.True(serviceReady)
}

func (d dispatcherState) computeEndpoints() duckv1.Condition {
	switch {
	case !d.hasEndpoints:
		return conditions.False(endpointsReady, reasons.DispatcherEndpointsDoesNotExist, "the Service %s has no EndpointSlice yet", d)
	case !d.hasReadyEndpoint:
		return conditions.False(endpointsReady, reasons.DispatcherEndpointsNotReady, "the Service %s has no ready endpoint; see DispatcherReady", d)
	}
	return conditions.True(endpointsReady)
}

// computeSubscriber returns an entry's status: that of the channel's flow, unless a replica rejects the entry in this generation.
func computeSubscriber(imc *messagingv1.InMemoryChannel, index int, flow duckv1.Condition, replicas []podreports.Replica) duckv1.SubscriberStatus {
	entry := imc.Spec.Subscribers[index]
	status := duckv1.SubscriberStatus{UID: entry.UID, ObservedGeneration: entry.Generation, Ready: flow.Status, Message: flow.Message}
	for _, replica := range replicas {
		if why, rejected := replica.Channel.Rejected[index]; rejected && replica.Channel.Generation == imc.Generation {
			status.Ready, status.Message = corev1.ConditionFalse, fmt.Sprintf("%.500s", why)
		}
	}
	return status
}
