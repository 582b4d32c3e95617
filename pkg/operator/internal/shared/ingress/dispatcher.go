package ingress

import (
	"cmp"
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/podreports"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/conditions"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/operand"
	"github.com/millrace-dev/millrace/pkg/operator/internal/shared/routing"
)

// The types of a Dispatcher's conditions.
const (
	DispatcherReady    = "DispatcherReady"
	ServiceReady       = "ServiceReady"
	EndpointsReady     = "EndpointsReady"
	DispatcherUpToDate = "DispatcherUpToDate"
)

// Dispatcher is the state of one dispatcher, and what its pods say of one route.
type Dispatcher struct {
	Namespace string
	Replicas  []podreports.Replica
	// Failure is for the controller that applies the dispatcher to set. It stands in for the condition of its type.
	Failure duckv1.Condition
	// Warnings are about a namespace's own dispatcher. The cluster dispatcher's show on the Millrace object.
	Warnings []duckv1.Condition

	noun                           string
	deployed, hasService           bool
	hasEndpoints, hasReadyEndpoint bool
	obstacle                       string
}

// Observe reads the dispatcher in a namespace, for a route.
func (i Ingress) Observe(ctx context.Context, namespace string, route routes.Key) Dispatcher {
	c := i.cluster
	d := Dispatcher{Namespace: namespace, Replicas: i.fleet.Replicas(ctx, namespace, route), noun: cmp.Or(string(route.Kind), "channel")}
	if namespace != c.Namespace {
		d.Warnings = routing.NewReader(c, i.fleet).Sizing(ctx, namespace)
	}
	if deployment, exists := c.Deployments().Get(ctx, namespace, names.Dispatcher); exists {
		d.deployed = true
		stuck := operand.IsStuck(deployment)
		if len(d.Replicas) == 0 || stuck {
			d.obstacle = operand.Obstacle(deployment, c.Pods().List(ctx, cluster.ByDispatcher, namespace))
		}
		if number := revision.NumberIn(deployment.Spec.Template.Labels); stuck && number > 0 && namespace == route.Namespace {
			d.Warnings = append(d.Warnings, conditions.Warning(DispatcherUpToDate, reasons.RolloutStuck,
				"the pods of %s for revision %d do not become ready: %s", d, number, cmp.Or(d.obstacle, "they fail their readiness check")))
		}
	}
	service, exists := i.services.Get(ctx, namespace, names.Dispatcher)
	d.hasService = exists && names.IsManaged(service.Labels)

	for _, slice := range c.EndpointSlices().List(ctx, cluster.ByService, namespace+"/"+names.Dispatcher) {
		d.hasEndpoints = true
		for _, endpoint := range slice.Endpoints {
			d.hasReadyEndpoint = d.hasReadyEndpoint || endpoint.Conditions.Ready == nil || *endpoint.Conditions.Ready
		}
	}
	return d
}

func (d Dispatcher) String() string { return d.Namespace + "/" + names.Dispatcher }

// Serves reports whether an event sent now would meet the route as loaded describes it.
func (d Dispatcher) Serves(loaded metav1.Object) bool {
	return d.Pods(loaded).IsTrue() && d.Service().IsTrue() && d.Endpoints().IsTrue()
}

// Pods returns DispatcherReady: every pod has at least the generation of loaded, the object that pods read the route from.
func (d Dispatcher) Pods(loaded metav1.Object) duckv1.Condition {
	switch {
	case d.Failure.Type == DispatcherReady:
		return d.Failure
	case !d.deployed:
		return conditions.False(DispatcherReady, reasons.DispatcherDeploymentDoesNotExist,
			"the Deployment %s does not exist yet; if this lasts, see: kubectl describe millrace cluster", d)
	case len(d.Replicas) == 0:
		return conditions.False(DispatcherReady, reasons.DispatcherDeploymentFalse,
			"no pod of the Deployment %s is ready: %s", d, cmp.Or(d.obstacle, "waiting for one to start"))
	}
	for _, replica := range d.Replicas {
		if !replica.Answers {
			return conditions.Unknown(DispatcherReady, reasons.DispatcherDeploymentUnknown,
				"the status of pod %s/%s cannot be read; if this lasts, let the operator reach its port %d", d.Namespace, replica.Pod, podstatus.Port)
		}
		if replica.Channel.UID != loaded.GetUID() || replica.Channel.Generation < loaded.GetGeneration() {
			return conditions.Unknown(DispatcherReady, reasons.ChannelNotLoaded,
				"pod %s/%s has not loaded this version of the %s yet; if this lasts, see its log", d.Namespace, replica.Pod, d.noun)
		}
	}
	return conditions.True(DispatcherReady)
}

// Service returns ServiceReady, about the dispatcher's own Service.
func (d Dispatcher) Service() duckv1.Condition {
	switch {
	case d.Failure.Type == ServiceReady:
		return d.Failure
	case !d.hasService:
		return conditions.False(ServiceReady, reasons.DispatcherServiceDoesNotExist,
			"the Service %s does not exist yet; if this lasts, see: kubectl describe millrace cluster", d)
	}
	if fault := routing.ServiceFault(d.Namespace, d.Replicas); fault != "" {
		return conditions.Unknown(ServiceReady, reasons.DispatcherServiceNotAnswering, "%s", fault)
	}
	return conditions.True(ServiceReady)
}

// Endpoints returns EndpointsReady.
func (d Dispatcher) Endpoints() duckv1.Condition {
	switch {
	case !d.hasEndpoints:
		return conditions.False(EndpointsReady, reasons.DispatcherEndpointsDoesNotExist, "the Service %s has no EndpointSlice yet", d)
	case !d.hasReadyEndpoint:
		return conditions.False(EndpointsReady, reasons.DispatcherEndpointsNotReady, "the Service %s has no ready endpoint; see DispatcherReady", d)
	}
	return conditions.True(EndpointsReady)
}
