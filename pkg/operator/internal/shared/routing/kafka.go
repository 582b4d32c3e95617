package routing

import (
	"context"
	"strings"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// KafkaQuery asks about a topic that takes events, or about a reader.
type KafkaQuery struct {
	// Namespace is the object's, which need not be its Dispatcher's.
	ConditionType, Namespace, Dispatcher string
	// ID and Digest are what a pod reports once it serves this version.
	ID, Digest string
	IsTopic    bool
	// Working is the condition's message when all is well, and WasWorking means that the stored status has it.
	Working    string
	WasWorking bool
}

// KafkaView is what a dispatcher's pods together say of it.
type KafkaView struct {
	podstatus.Kafka

	// Condition is True when every pod serves it, since a sender may reach any, and a group may give any a partition.
	Condition duckv1.Condition
	// Reporter names the pods. It is "" unless all of them have reported.
	Reporter string
}

// Kafka reads the pods' reports. A change of them wakes the caller.
func (r Reader) Kafka(ctx context.Context, q KafkaQuery) (seen KafkaView) {
	v := View{reader: r, conditionType: q.ConditionType, namespace: q.Dispatcher, Routers: r.fleet.Routers(ctx, q.Dispatcher, podreports.KafkaPart(q.ID))}
	if len(v.Routers) == 0 {
		seen.Condition = v.Waiting(ctx, reasons.NoDispatcher, "%s/%s has no ready pod: %s", q.Dispatcher, names.Dispatcher, v.whyIdle(ctx))
		return seen
	}
	failed, doubt := reasons.DeliveryFailed, ""
	if q.IsTopic {
		failed, doubt = reasons.PublishingFailed, ServiceFault(q.Dispatcher, v.Routers)
	}
	var pods []string
	var isUnloaded bool
	for _, router := range v.Routers {
		reported := router.Kafka[q.ID]
		switch {
		case !router.Answers:
			doubt = "the status of pod " + router.Pod + " cannot be read"
		case reported.Fault != "":
			seen.Condition = conditions.False(q.ConditionType, failed, "pod %s/%s: %s", q.Dispatcher, router.Pod, reported.Fault)
			return seen
		case reported.Loaded != q.Digest:
			doubt, isUnloaded = "pod "+q.Dispatcher+"/"+router.Pod+" has not connected to Kafka with this version yet", true
		}
		seen.Reader, seen.Backlog, pods = seen.Plus(reported.Reader), seen.Backlog+reported.Backlog, append(pods, router.Pod)
	}
	seen.Condition = conditions.TrueBecause(q.ConditionType, reasons.Served, q.Working)
	// A new pod, or a new operator, takes a moment to hear from.
	if doubt == "" {
		seen.Reporter = strings.Join(pods, " ")
	} else if !q.WasWorking || !sweep.Hold(ctx, handover) {
		seen.Condition = v.Waiting(ctx, reasons.Connecting, "%s", doubt)
		if isUnloaded && ReadSecret(ctx, r.cluster, q.Dispatcher).isCrowded(q.Namespace) {
			seen.Condition = conditions.False(q.ConditionType, reasons.RoutesTooLarge, "this version is not in force, since the namespace's Brokers and Triggers "+
				"exceed their share of the dispatcher in %s; delete some, or use a Broker whose ConfigMap is in its own namespace", q.Dispatcher)
		}
	}
	return seen
}
