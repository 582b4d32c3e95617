// Package takeover holds what the operator does only because another project's controller served an object first, or
// installed its CRD. Files are named for the project.
package takeover

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/starts"
	"github.com/millrace-dev/millrace/pkg/operator/internal/argo"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
)

// ArgoDeployments returns those that Argo's controller made for an EventSource or a Sensor.
func ArgoDeployments(ctx context.Context, c *cluster.Cluster, kind argospec.Kind, object *argo.Object) []*appsv1.Deployment {
	all := c.ArgoDeployments().List(ctx, cluster.ByOwner, cluster.OwnerKey(kind.Singular(), object.GetNamespace(), object.GetName()))
	return slices.DeleteFunc(all, func(d *appsv1.Deployment) bool {
		return !metav1.IsControlledBy(d, object) || d.Name == kind.DeploymentName(object)
	})
}

// Successor describes our pods, which are to replace Argo's.
type Successor struct {
	// CanStart is false until the bus is Ready. Before that its status may be Argo's own, of a bus that we cannot use.
	CanStart  bool
	IsElected bool
	IsServing bool
}

// PlanRetirement returns which of Argo's Deployments to delete now, and why ours must wait, if it must.
// Argo's pods hold another election than ours, so elected ones go first. Others serve until ours do.
func PlanRetirement(old []*appsv1.Deployment, ours Successor) (retire []*appsv1.Deployment, wait *argo.Outcome) {
	switch {
	case len(old) == 0:
		return nil, nil
	case !ours.CanStart:
		return nil, new(argo.False(reasons.EventBusNotReady, "deployment/%s, which Argo Events made, keeps running until the bus is Ready", old[0].Name))
	case ours.IsElected:
		wait = new(argo.Unknown(reasons.TakingOver, "waiting for the pods that Argo Events started to stop"))
	case !ours.IsServing:
		return nil, nil
	}
	return slices.DeleteFunc(slices.Clone(old), func(d *appsv1.Deployment) bool { return d.DeletionTimestamp != nil }), wait
}

// Retire deletes Deployments in the foreground, so that each lasts as long as its pods.
func Retire(ctx context.Context, c *cluster.Cluster, deployments []*appsv1.Deployment) error {
	for _, d := range deployments {
		options := metav1.DeleteOptions{Preconditions: &metav1.Preconditions{UID: &d.UID}, PropagationPolicy: new(metav1.DeletePropagationForeground)}
		if err := c.Kube.AppsV1().Deployments(d.Namespace).Delete(ctx, d.Name, options); err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("delete deployment/%s: %w", d.Name, err)
		}
	}
	return nil
}

// StartAtHandover gives the present time to the readers that Argo's pods have served, which have none so far.
// Our pods read from there if they find no position of Argo's.
func StartAtHandover(times starts.Times) {
	for reader, start := range times {
		times[reader] = cmp.Or(start, time.Now())
	}
}

// StreamingServers returns the name of the NATS Streaming StatefulSet that Argo ran for a bus, or "" if there is none.
func StreamingServers(ctx context.Context, c *cluster.Cluster, bus *argo.Object) string {
	if set, exists := c.BusStatefulSets().Get(ctx, bus.GetNamespace(), "eventbus-"+bus.GetName()+"-stan"); exists {
		return set.Name
	}
	return ""
}

// QuotedStoreKey returns the key that really encrypts a store of Argo's whose configuration has the key's variable in
// quotes. nats-server takes that text as it stands, and a cluster's key cannot be changed. It returns nil for any other
// store, and once we have written the Secret.
func QuotedStoreKey(ctx context.Context, c *cluster.Cluster, namespace, secretName, configName string) []byte {
	const variable = "$JS_KEY"
	secret, exists := c.BusSecrets().Get(ctx, namespace, secretName)
	if !exists || names.IsManaged(secret.Labels) {
		return nil
	}
	config, exists := c.BusConfigMaps().Get(ctx, namespace, configName)
	if !exists || !strings.Contains(config.Data["nats-js"], `key: "`+variable+`"`) {
		return nil
	}
	return []byte(variable)
}
