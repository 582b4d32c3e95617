//go:build e2e

package e2e

import (
	"context"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	networking "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

const (
	clusterName = "e2e"
	federated   = networking.FederationAnnotation + ": " + networking.FederationLattice
	// podPort is where the Services of these tests send their port 80.
	podPort = "8080"
)

// cloud is the stand-in for VPC Lattice, on the node's address.
type cloud struct {
	*lattice.Server
}

// latticeSettings is held by the test that has set spec.lattice, of which there is one.
var latticeSettings sync.Mutex

// newCloud points the operator at an empty stand-in for the length of a test, which may be parallel: no
// other setting changes. The drift check is an hour away, so each call has a cause in the test.
// At the end it deletes every ServiceExport while the stand-in still answers.
func newCloud(t *testing.T, options lattice.Options) cloud {
	t.Helper()
	latticeSettings.Lock()
	t.Cleanup(latticeSettings.Unlock)
	options.Subnets = []netip.Prefix{netip.MustParsePrefix(nodeAddress + "/16").Masked()}
	c, endpoint, sys := cloud{lattice.New(t, options)}, unstartedSink(t, nil), systemSpace(t)
	endpoint.Config.Handler = c
	endpoint.Start()

	sys.applyForTest(latticeSecret(lattice.AccessKey))
	t.Cleanup(func() { setLattice(t, "null") })
	t.Cleanup(func() { c.deleteExports(t) })
	setLattice(t, fmt.Sprintf(`{"region": %q, "vpcID": %q, "accountID": %q, "clusterName": %q, "endpoint": %q, "credentialsSecret": "lattice", "driftCheckSeconds": 3600}`,
		lattice.Region, lattice.VPC, lattice.Account, clusterName, endpoint.URL))
	return c
}

func latticeSecret(accessKey string) string {
	return fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: lattice}, stringData: {aws_access_key_id: %s, aws_secret_access_key: %s}}`,
		accessKey, lattice.SecretKey)
}

func setLattice(t *testing.T, settings string) {
	t.Helper()
	systemSpace(t).kubectl("patch", config, "--type=merge", "-p", `{"spec": {"lattice": `+settings+`}}`)
}

// deleteExports takes the finalizers off by hand, which spares each test the wait for AWS.
func (c cloud) deleteExports(t *testing.T) {
	if t.Failed() {
		calls := c.Calls()
		for _, call := range calls[max(0, len(calls)-60):] {
			t.Log(call.At.Format("15:04:05.000"), call.Status, call.Operation, call.Name, call.Group, call.Targets)
		}
		state, _ := try("", "kubectl", "get", "serviceexports", "--all-namespaces", "-owide")
		t.Log(state)
	}
	ctx, api := context.Background(), millrace.NetworkingV1alpha1()
	eventually(t, "the exports to go", func() bool {
		exports, err := api.ServiceExports("").List(ctx, metav1.ListOptions{})
		require.NoError(t, err)
		for _, export := range exports.Items {
			// What fails shows in the next list.
			client := api.ServiceExports(export.Namespace)
			_ = client.Delete(ctx, export.Name, metav1.DeleteOptions{})
			_, _ = client.Patch(ctx, export.Name, types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`), metav1.PatchOptions{})
		}
		return len(exports.Items) == 0
	})
}

// groups returns those that carry an export's name, oldest first.
func (c cloud) groups(s space, export string) []lattice.Group {
	return slices.DeleteFunc(c.Groups(), func(g lattice.Group) bool {
		return g.Tags[lattice.TagPrefix+"ServiceNamespace"] != s.name || g.Tags[lattice.TagPrefix+"ServiceName"] != export
	})
}

// imported returns the group that another cluster's import of an export finds.
func (c cloud) imported(s space, export string) lattice.Group {
	s.t.Helper()
	group, found := c.Lookup(lattice.Import{Namespace: s.name, Name: export, Cluster: clusterName, VPC: lattice.VPC})
	require.True(s.t, found, "no group answers an import of %s", export)
	return group
}

// attach returns the ARN of a Lattice service that now uses the group.
func (c cloud) attach(s space, group lattice.Group) string {
	s.t.Helper()
	service, err := c.Attach(group.ID, s.name)
	require.NoError(s.t, err)
	return service
}

// awaitTargets waits until a group's targets are a number of running pods, and are all of those.
func (c cloud) awaitTargets(s space, group lattice.Group, selector, port string, pods int) {
	s.t.Helper()
	eventually(s.t, fmt.Sprint(pods, " pods to be the targets of ", group.Name), func() bool {
		var wanted []string
		for _, p := range s.pods(selector) {
			wanted = append(wanted, net.JoinHostPort(p.address, port))
		}
		slices.Sort(wanted)
		current, exists := c.Group(group.ID)
		return exists && len(wanted) == pods && slices.Equal(wanted, current.Registered())
	})
}

// settleOn sets another drift check, and forgets all calls up to the second listing that follows new settings.
// Whether one followed the first settings depends on when the export came.
func (c cloud) settleOn(t *testing.T, driftCheckSeconds int) {
	t.Helper()
	caughtUp := time.Now().Add(10 * time.Second)
	setLattice(t, fmt.Sprintf(`{"driftCheckSeconds": %d}`, driftCheckSeconds))
	eventually(t, "the second listing", func() bool {
		return slices.ContainsFunc(c.Calls().Of(lattice.ListTargetGroups), func(call lattice.Call) bool { return call.At.After(caughtUp) })
	})
	c.ResetCalls()
}

// assertAtRest waits for a spell in which neither the API server nor AWS is asked anything.
func (c cloud) assertAtRest(t *testing.T) {
	t.Helper()
	before := len(c.Calls())
	assertAtRest(t)
	assert.Empty(t, c.Calls()[before:])
}

// shapeOf returns "port protocol version".
func shapeOf(g lattice.Group) string {
	return strings.TrimSpace(fmt.Sprint(g.Port, " ", g.Protocol, " ", g.ProtocolVersion))
}

// idlePod returns the spec of a pod that only holds an address, with more for the pod and for its container.
func idlePod(pod, container string) string {
	return fmt.Sprintf(`{automountServiceAccountToken: false, terminationGracePeriodSeconds: 1, %s,
		containers: [{name: main, image: "localhost/pause:1", %s, %s}], %s}`, restrictedPod, restricted, container, pod)
}

// shop creates the Service of that name and its pods, which have the label app=shop.
func (s space) shop(replicas int) {
	s.t.Helper()
	s.apply(`{apiVersion: v1, kind: Service, metadata: {name: shop}, spec: {selector: {app: shop}, ports: [{name: web, port: 80, targetPort: %s}]}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: shop}, spec: {replicas: %d, selector: {matchLabels: {app: shop}},
 template: {metadata: {labels: {app: shop}}, spec: %s}}}`, podPort, replicas, idlePod("", ""))
}

// exportOf returns a ServiceExport of a Service's port 80.
func exportOf(service, name string) string {
	return fmt.Sprintf(`{apiVersion: application-networking.k8s.aws/v1alpha1, kind: ServiceExport, metadata: {name: %s, annotations: {%s, %s: %s}},
		spec: {exportedPorts: [{port: 80, routeType: HTTP}]}}`, name, federated, networking.ServiceNameAnnotation, service)
}

// policyFor returns a TargetGroupPolicy with the name of the export that it is for.
func policyFor(export, spec string) string {
	return fmt.Sprintf(`{apiVersion: application-networking.k8s.aws/v1alpha1, kind: TargetGroupPolicy, metadata: {name: %[1]s},
		spec: {targetRef: {group: application-networking.k8s.aws, kind: ServiceExport, name: %[1]s}, %s}}`, export, spec)
}

// exportShop exports a new shop under its own name, and returns the group once it has the pods.
func (c cloud) exportShop(s space, replicas int) lattice.Group {
	s.t.Helper()
	s.shop(replicas)
	s.apply("%s", exportOf("shop", "shop"))
	s.awaitReady(shopExport)
	group := c.imported(s, "shop")
	c.awaitTargets(s, group, shopPods, podPort, replicas)
	return group
}

const shopExport, shopPods = "serviceexport/shop", "app=shop"
