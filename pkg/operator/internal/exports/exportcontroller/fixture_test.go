package exportcontroller

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster"
	"github.com/millrace-dev/millrace/pkg/operator/internal/cluster/components"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

const (
	namespace = "team"
	webPort   = `exportedPorts: [{port: 80, routeType: HTTP}]`
	// driftCheck is long enough for one to have happened.
	driftCheck = 7 * time.Minute
)

// fixture is a cluster with the Service "shop", whose pods 1 and 2 are ready, and an empty account.
type fixture struct {
	*operatortest.Fake

	cloud *standin.Server
	// connections counts the AWS clients that were built.
	connections int
	stop        func()
}

// prepare leaves it to the test to start the controller.
func prepare(t *testing.T, test func(*testing.T, *fixture)) {
	t.Parallel()
	operatortest.Test(t, func(t *testing.T, fake *operatortest.Fake) {
		f := &fixture{Fake: fake, cloud: standin.New(t, standin.Options{
			CreateTime: 3 * time.Second, DeleteTime: 3 * time.Second, DrainTime: time.Minute, InitialTime: time.Hour,
		})}
		f.Install(components.Exports.CRDs...)
		operatortest.Create(t, f.secrets(), &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: "aws"}, Data: map[string][]byte{
			"aws_access_key_id": []byte(standin.AccessKey + "\n"), "aws_secret_access_key": []byte(standin.SecretKey),
		}})
		f.Configure(configured)
		operatortest.Create(t, f.services(), operatortest.Parse[corev1.Service](t,
			`{metadata: {name: shop}, spec: {ports: [{name: web, port: 80}, {name: tls, port: 443}, {name: grpc, port: 9000}]}}`))
		operatortest.Create(t, f.slices(), operatortest.Parse[discoveryv1.EndpointSlice](t,
			`{metadata: {name: shop-1, labels: {kubernetes.io/service-name: shop}}, addressType: IPv4,
     ports: [{name: web, port: 8080}, {name: tls, port: 8443}, {name: grpc, port: 9090}]}`))
		f.setEndpoints(ready(1), ready(2))
		test(t, f)
	})
}

// exported begins with the Service exported under its own name, and nothing on record.
func exported(t *testing.T, test func(*testing.T, *fixture)) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.start()
		f.export("shop", "", webPort)
		require.Contains(t, f.condition("shop", "Ready"), "True Exported")
		f.cloud.ResetCalls()
		f.Requests()
		test(t, f)
	})
}

func configured(spec *operatorv1alpha1.MillraceSpec) {
	spec.Lattice = &operatorv1alpha1.LatticeSpec{
		Region: standin.Region, VPCID: standin.VPC, AccountID: standin.Account, ClusterName: "east",
		Endpoint: standin.Endpoint, CredentialsSecret: "aws",
	}
}

func (f *fixture) start() {
	f.stop = f.Start(func(ctx context.Context, c *cluster.Cluster) factory.Controller {
		return newController(ctx, c, func(settings lattice.Settings) (*lattice.Deployer, error) {
			f.connections++
			settings.HTTPClient = f.cloud.Client()
			return lattice.New(settings)
		})
	})
	f.settle()
}

func (f *fixture) wait(period time.Duration) {
	time.Sleep(period)
	synctest.Wait()
}

// settle outlasts the creation or deletion of a group, but not the draining of one that is in use.
func (f *fixture) settle() { f.wait(30 * time.Second) }

func (f *fixture) crds() operatortest.Client[*apiextensionsv1.CustomResourceDefinition] {
	return f.Extensions.ApiextensionsV1().CustomResourceDefinitions()
}

func (f *fixture) secrets() operatortest.Client[*corev1.Secret] {
	return f.Kube.CoreV1().Secrets(f.Namespace)
}

func (f *fixture) services() operatortest.Client[*corev1.Service] {
	return f.Kube.CoreV1().Services(namespace)
}

func (f *fixture) slices() operatortest.Client[*discoveryv1.EndpointSlice] {
	return f.Kube.DiscoveryV1().EndpointSlices(namespace)
}

func (f *fixture) exports() operatortest.Client[*serviceExport] {
	return f.Millrace.NetworkingV1alpha1().ServiceExports(namespace)
}

func (f *fixture) policies() operatortest.Client[*groupPolicy] {
	return f.Millrace.NetworkingV1alpha1().TargetGroupPolicies(namespace)
}

// newExport takes more annotations, in which "P/" stands for the group's prefix.
func (f *fixture) newExport(name, annotations, spec string) *serviceExport {
	text := fmt.Sprintf(`{metadata: {name: %s, annotations: {P/federation: amazon-vpc-lattice, %s}}, spec: {%s}}`, name, annotations, spec)
	return operatortest.Parse[serviceExport](f.T, strings.ReplaceAll(text, "P/", networkingv1alpha1.Prefix))
}

func (f *fixture) export(name, annotations, spec string) {
	operatortest.Create(f.T, f.exports(), f.newExport(name, annotations, spec))
	f.settle()
}

func (f *fixture) editExport(edit func(*serviceExport)) {
	operatortest.Edit(f.T, f.exports(), "shop", edit)
	f.settle()
}

func (f *fixture) deleteExport() {
	operatortest.Delete(f.T, f.exports(), "shop")
	f.settle()
}

const (
	onExport  = `targetRef: {group: application-networking.k8s.aws, kind: ServiceExport, name: shop}, `
	onService = `targetRef: {group: "", kind: Service, name: shop}, `
)

func (f *fixture) policy(name, spec string) {
	policy := operatortest.Parse[groupPolicy](f.T, fmt.Sprintf(`{metadata: {name: %s}, spec: {%s}}`, name, spec))
	policy.CreationTimestamp = metav1.Now()
	operatortest.Create(f.T, f.policies(), policy)
	f.settle()
}

func (f *fixture) setEndpoints(endpoints ...discoveryv1.Endpoint) {
	operatortest.Edit(f.T, f.slices(), "shop-1", func(slice *discoveryv1.EndpointSlice) { slice.Endpoints = endpoints })
	synctest.Wait()
}

func ready(pod int) discoveryv1.Endpoint {
	return discoveryv1.Endpoint{Addresses: []string{fmt.Sprint("10.0.0.", pod)}, TargetRef: &corev1.ObjectReference{Kind: "Pod", Name: fmt.Sprint("pod-", pod)}}
}

func unready(pod int) discoveryv1.Endpoint {
	endpoint := ready(pod)
	endpoint.Conditions.Ready = new(false)
	return endpoint
}

func terminating(pod int) discoveryv1.Endpoint {
	endpoint := unready(pod)
	endpoint.Conditions.Serving, endpoint.Conditions.Terminating = new(true), new(true)
	return endpoint
}

// condition returns "Status Reason: message".
func (f *fixture) condition(export, conditionType string) string {
	c := operatortest.Get(f.T, f.exports(), export).Status.Condition(conditionType)
	return fmt.Sprint(c.Status, " ", c.Reason, ": ", c.Message)
}

func (f *fixture) accepted(name string) string {
	f.T.Helper()
	policy := operatortest.Get(f.T, f.policies(), name)
	c := meta.FindStatusCondition(policy.Status.Conditions, networkingv1alpha1.ConditionAccepted)
	require.NotNil(f.T, c)
	assert.Equal(f.T, policy.Generation, c.ObservedGeneration)
	return fmt.Sprint(c.Status, " ", c.Reason, ": ", c.Message)
}

// group returns the account's only one.
func (f *fixture) group() standin.Group {
	f.T.Helper()
	groups := f.cloud.Groups()
	require.Len(f.T, groups, 1)
	return groups[0]
}

// attach returns the ARN of a Lattice service that now uses the account's only group.
func (f *fixture) attach() string {
	service, err := f.cloud.Attach(f.group().ID, "storefront")
	require.NoError(f.T, err)
	return service
}

func (f *fixture) assertTargets(group standin.Group, pods ...int) {
	f.T.Helper()
	wanted := []string{}
	for _, pod := range pods {
		wanted = append(wanted, fmt.Sprintf("10.0.0.%d:8080", pod))
	}
	assert.Equal(f.T, wanted, group.Registered())
}

func (f *fixture) assertOneEvent(pattern string) {
	f.T.Helper()
	if events := f.EventsSeen(); assert.Len(f.T, events, 1) {
		assert.Regexp(f.T, pattern, events[0])
	}
}
