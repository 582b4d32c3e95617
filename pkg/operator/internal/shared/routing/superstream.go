package routing

import (
	"cmp"
	"context"
	"fmt"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/sweep"
)

// Publishing returns a condition that is True when every pod that takes events is connected to all of a SuperStream's
// partitions, since a sender may reach any of them. wasServed means that it is True now, for as many partitions.
func (r Reader) Publishing(ctx context.Context, conditionType, namespace, name string, partitions int, wasServed bool) duckv1.Condition {
	v := View{reader: r, conditionType: conditionType, namespace: namespace, Routers: r.fleet.Routers(ctx, namespace, podreports.SuperStreamPart(name))}
	if len(v.Routers) == 0 {
		return v.Waiting(ctx, reasons.NoDispatcher, "%s/%s has no ready pod: %s", namespace, names.Dispatcher, v.whyIdle(ctx))
	}
	doubt := ServiceFault(namespace, v.Routers)
	for _, router := range v.Routers {
		switch reported, isLoaded := router.SuperStreams[name]; {
		case !router.Answers:
			doubt = "the status of pod " + router.Pod + " cannot be read"
		case reported.Fault != "" && reported.Partitions > 0:
			return conditions.False(conditionType, reasons.PublishingFailed, "pod %s cannot publish: %s", router.Pod, reported.Fault)
		case !isLoaded || reported.Partitions != partitions:
			doubt = fmt.Sprintf("pod %s has not connected to the %d partitions yet", router.Pod, partitions)
		}
	}
	working := conditions.TrueBecause(conditionType, reasons.Served, fmt.Sprintf("events are published; partitions: %d", partitions))
	// A new pod, or a new operator, takes a moment to hear from.
	isServed := doubt == "" || wasServed && sweep.Hold(ctx, handover)
	if isServed {
		return working
	}
	return v.Waiting(ctx, reasons.Connecting, "%s", doubt)
}

// ServiceFault says why no pod has been reached through a dispatcher's Service, or returns "" if one has.
func ServiceFault(namespace string, replicas []podreports.Replica) string {
	why := "no pod has answered through it yet"
	for _, replica := range replicas {
		if replica.Answers && replica.ServiceError == "" {
			return ""
		}
		why = cmp.Or(replica.ServiceError, why)
	}
	return fmt.Sprintf("the Service %s/%s: %s", namespace, names.Dispatcher, why)
}
