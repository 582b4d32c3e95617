package export

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"
	clienttesting "k8s.io/client-go/testing"
	"sigs.k8s.io/yaml"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/kube"
	millracefake "github.com/millrace-dev/millrace/pkg/generated/clientset/versioned/fake"
	"github.com/millrace-dev/millrace/pkg/internal/client/lattice"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

var web = lattice.Export{Namespace: "shop", Name: "web"}

type fixture struct {
	planner

	cloud *standin.Server
	// fakes are the clients of both API groups.
	fakes [2]*clienttesting.Fake
}

func newFixture(t *testing.T, edit func(*operatorv1alpha1.Millrace, *networkingv1alpha1.ServiceExport)) fixture {
	meta := metav1.ObjectMeta{
		Namespace: "shop", Name: "web", Labels: map[string]string{discoveryv1.LabelServiceName: "web"},
		Annotations: map[string]string{networkingv1alpha1.FederationAnnotation: networkingv1alpha1.FederationLattice},
	}
	kube := kubefake.NewSimpleClientset(
		&corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: "system", Name: "aws"},
			Data:       map[string][]byte{"aws_access_key_id": []byte(standin.AccessKey), "aws_secret_access_key": []byte(standin.SecretKey)},
		},
		&corev1.Service{ObjectMeta: meta, Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 80}}}},
		&corev1.Pod{ObjectMeta: meta, Spec: corev1.PodSpec{ReadinessGates: []corev1.PodReadinessGate{{ConditionType: networkingv1alpha1.ReadinessGate}}}},
		&discoveryv1.EndpointSlice{ObjectMeta: meta, Ports: []discoveryv1.EndpointPort{{Port: new(int32(8080))}}, Endpoints: []discoveryv1.Endpoint{
			{Addresses: []string{"10.0.0.1"}},
			{Addresses: []string{"10.0.0.2"}, Conditions: discoveryv1.EndpointConditions{Ready: new(false)}, TargetRef: &corev1.ObjectReference{Kind: "Pod", Name: "web"}},
		}},
	)
	config, export := &operatorv1alpha1.Millrace{ObjectMeta: metav1.ObjectMeta{Name: "cluster"}}, &networkingv1alpha1.ServiceExport{ObjectMeta: meta}
	config.Spec.Lattice = &operatorv1alpha1.LatticeSpec{
		Region: standin.Region, VPCID: standin.VPC, AccountID: standin.Account, ClusterName: "east", Endpoint: standin.Endpoint, CredentialsSecret: "aws",
	}
	if edit != nil {
		edit(config, export)
	}
	millrace, cloud := millracefake.NewSimpleClientset(config), standin.New(t, standin.Options{})
	_, err := millrace.NetworkingV1alpha1().ServiceExports("shop").Create(t.Context(), export, metav1.CreateOptions{})
	require.NoError(t, err)
	millrace.ClearActions()
	return fixture{cloud: cloud, fakes: [2]*clienttesting.Fake{&kube.Fake, &millrace.Fake}, planner: planner{
		kube: kube, millrace: millrace, operatorNamespace: "system",
		connect: func(settings lattice.Settings) (*lattice.Deployer, error) {
			settings.HTTPClient = cloud.Client()
			return lattice.New(settings)
		},
	}}
}

func (f fixture) addGroup(addresses ...string) {
	const p = standin.TagPrefix
	group := standin.Group{Name: "k8s-shop-web-abcdefghij", Tags: map[string]string{
		p + "SourceTypeKey": "ServiceExport", p + "ServiceName": "web", p + "ServiceNamespace": "shop", p + "ClusterName": "east",
		p + "ProtocolVersion": "HTTP1", p + "ManagedBy": standin.Account + "/east/" + standin.VPC,
	}}
	for _, address := range addresses {
		group.Targets = append(group.Targets, standin.Target{ID: address, Port: 8080})
	}
	f.cloud.Add(group)
}

func (f fixture) print(t *testing.T, format string) (string, error) {
	t.Helper()
	r, err := f.plan(t.Context(), web)
	require.NotNil(t, r, err)
	var out strings.Builder
	require.NoError(t, write(&out, kube.Format(format), r))
	return out.String(), err
}

func refuse(fake *clienttesting.Fake, resource string, err error) {
	fake.PrependReactor("*", resource, func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, err })
}

func TestAPlanShowsWhatIsWantedAndWhatDiffersAndOnlyReads(t *testing.T) {
	f := newFixture(t, nil)
	f.addGroup("10.0.0.1", "10.0.0.9")
	text, err := f.print(t, "")
	require.NoError(t, err)

	assert.Contains(t, text, "ServiceExport shop/web: Valid\n\nWanted:\n  port 80, HTTP HTTP1, IPV4\n")
	assert.Contains(t, text, "targets (2): 10.0.0.1:8080 10.0.0.2:8080\n    at the readiness gate: 10.0.0.2:8080\n")
	assert.Regexp(t, `  register k8s-shop-web-abcdefghij .*\n.*\n    targets: 10.0.0.2:8080\n`, text)
	assert.Regexp(t, `  deregister k8s-shop-web-abcdefghij .*\n.*\n    targets: 10.0.0.9:8080\n`, text)
	assert.Empty(t, f.cloud.Calls().Writes())
	for _, action := range append(f.fakes[0].Actions(), f.fakes[1].Actions()...) {
		assert.Contains(t, []string{"get", "list"}, action.GetVerb())
	}
}

func TestAnExportThatMatchesHasNoChangesEvenWithoutThePolicyCRD(t *testing.T) {
	f := newFixture(t, nil)
	refuse(f.fakes[1], "targetgrouppolicies", apierrors.NewNotFound(networkingv1alpha1.Resource("targetgrouppolicies"), ""))
	f.addGroup("10.0.0.1", "10.0.0.2")
	text, err := f.print(t, "")
	require.NoError(t, err)
	assert.Contains(t, text, "\nNo changes.\n")
}

func TestJSONAndYAMLHoldTheSamePlan(t *testing.T) {
	f := newFixture(t, nil)
	asJSON, jsonErr := f.print(t, "json")
	asYAML, yamlErr := f.print(t, "yaml")
	converted, err := yaml.YAMLToJSON([]byte(asYAML))
	require.NoError(t, errors.Join(jsonErr, yamlErr, err))
	assert.JSONEq(t, asJSON, string(converted))

	var r result
	require.NoError(t, json.Unmarshal(converted, &r))
	require.NotEmpty(t, r.Changes)
	assert.Equal(t, lattice.Create, r.Changes[0].Action)
	assert.Len(t, r.Groups[0].Targets, 2)
}

func TestWithoutSettingsThePlanShowsWhatIsWantedAndWhatToSet(t *testing.T) {
	f := newFixture(t, func(config *operatorv1alpha1.Millrace, _ *networkingv1alpha1.ServiceExport) {
		config.Spec.Lattice = nil
	})
	text, err := f.print(t, "")
	require.ErrorContains(t, err, "spec.lattice.region")
	assert.Contains(t, text, "10.0.0.1:8080")
	assert.NotContains(t, text, "No changes")
	assert.Empty(t, f.cloud.Calls())
}

func TestThePlanOfAnExportThatIsNoLongerServedDeletes(t *testing.T) {
	f := newFixture(t, func(_ *operatorv1alpha1.Millrace, export *networkingv1alpha1.ServiceExport) { export.Annotations = nil })
	f.addGroup()
	text, err := f.print(t, "")
	require.NoError(t, err)
	assert.Regexp(t, `(?s)NotServed.*delete k8s-shop-web-abcdefghij`, text)
}

func TestAUserWhoMayNotReadTheSecretBringsTheirOwnKeys(t *testing.T) {
	f := newFixture(t, nil)
	refuse(f.fakes[0], "secrets", apierrors.NewForbidden(corev1.Resource("secrets"), "aws", errors.New("no")))
	t.Setenv("AWS_ACCESS_KEY_ID", "")
	_, err := f.print(t, "")
	require.ErrorContains(t, err, "set AWS_ACCESS_KEY_ID")

	t.Setenv("AWS_CA_BUNDLE", "") // The SDK cannot add one to the stand-in's client.
	t.Setenv("AWS_ACCESS_KEY_ID", "OWN")
	t.Setenv("AWS_SECRET_ACCESS_KEY", "own")
	_, err = f.print(t, "")
	require.NoError(t, err)
	assert.Equal(t, "OWN", f.cloud.Calls()[0].AccessKey)
}

func TestWithoutASecretTheUserLearnsWhyThereAreNoCredentials(t *testing.T) {
	f := newFixture(t, func(config *operatorv1alpha1.Millrace, _ *networkingv1alpha1.ServiceExport) {
		config.Spec.Lattice.CredentialsSecret = ""
	})
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "AWS_") {
			t.Setenv(name, "")
		}
	}
	for _, variable := range standin.Isolation() {
		name, value, _ := strings.Cut(variable, "=")
		t.Setenv(name, value)
	}
	_, err := f.print(t, "")
	require.ErrorContains(t, err, "this command has no AWS credentials; set AWS_ACCESS_KEY_ID")

	t.Setenv("AWS_PROFILE", "misspelt")
	_, err = f.print(t, "")
	require.ErrorContains(t, err, "misspelt")
}

func TestBadArgumentsAreRefusedBeforeAnyRequest(t *testing.T) {
	for args, want := range map[string]string{"plan": "name one ServiceExport", "plan web -o wide": "json or yaml"} {
		cmd := NewCommand()
		cmd.SetArgs(strings.Fields(args))
		cmd.SilenceErrors, cmd.SilenceUsage = true, true
		assert.ErrorContains(t, cmd.ExecuteContext(t.Context()), want)
	}
}
