package exportspec

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"sigs.k8s.io/yaml"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/reasons"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

// parse takes "P/" for the group's prefix.
func parse[T any](t *testing.T, format string, args ...any) *T {
	t.Helper()
	object := new(T)
	text := strings.NewReplacer("P/", networkingv1alpha1.Prefix, "\t", " ").Replace(fmt.Sprintf(format, args...))
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), object))
	return object
}

func slice(t *testing.T, addressType, ports, endpoints string) *discoveryv1.EndpointSlice {
	return parse[discoveryv1.EndpointSlice](t, `{metadata: {namespace: team}, addressType: %s, ports: [%s], endpoints: [%s]}`, addressType, ports, endpoints)
}

// shop is an export of a Service with one pod.
func shop(t *testing.T, annotations, ports string, policies ...string) Inputs {
	in := Inputs{
		Export: parse[networkingv1alpha1.ServiceExport](t,
			`{metadata: {name: shop, annotations: {P/federation: amazon-vpc-lattice, %s}}, spec: {exportedPorts: [%s]}}`, annotations, ports),
		Service: parse[corev1.Service](t,
			`{metadata: {name: shop}, spec: {ports: [{name: web, port: 80}, {name: tls, port: 443}, {name: dns, port: 53, protocol: UDP}]}}`),
		Slices: []*discoveryv1.EndpointSlice{
			slice(t, "IPv4", `{name: web, port: 8080}, {name: tls, port: 8443}, {name: dns, port: 53, protocol: UDP}`, `{addresses: [10.0.0.1]}`),
		},
	}
	for i, spec := range policies {
		in.Policies = append(in.Policies, policy(t, fmt.Sprint("p", i), spec))
	}
	return in
}

const (
	web       = `{port: 80, routeType: HTTP}`
	secure    = `{port: 443, routeType: TLS}`
	onExport  = `targetRef: {group: application-networking.k8s.aws, kind: ServiceExport, name: shop}, `
	onService = `targetRef: {kind: Service, name: shop}, `
)

func policy(t *testing.T, name, spec string) *networkingv1alpha1.TargetGroupPolicy {
	return parse[networkingv1alpha1.TargetGroupPolicy](t, `{metadata: {name: %s, namespace: team}, spec: {%s}}`, name, spec)
}

// describe gives each group as "port protocol version health-check-path targets", without what it lacks.
func describe(plan Plan) string {
	var groups []string
	for _, g := range plan.Wanted.Groups {
		groups = append(groups, strings.Join(strings.Fields(fmt.Sprintln(g.Port, g.Protocol, g.ProtocolVersion, g.HealthCheck.Path, g.Targets)), " "))
	}
	return strings.Join(groups, "; ")
}

func TestTheGroupsThatAnExportWants(t *testing.T) {
	for name, test := range map[string]struct {
		in              Inputs
		groups, warning string
	}{
		"without ports, every TCP port feeds one group":         {shop(t, "", ""), "80 HTTP HTTP1 / [10.0.0.1:8080 10.0.0.1:8443]", ""},
		"the annotation picks ports, and the group stays on 80": {shop(t, `P/port: " 443, 443"`, ""), "80 HTTP HTTP1 / [10.0.0.1:8443]", ""},
		"exportedPorts overrides the annotation":                {shop(t, `P/port: junk`, web), "80 HTTP HTTP1 / [10.0.0.1:8080]", "no effect"},
		"GRPC and TLS have no health check": {
			shop(t, "", `{port: 80, routeType: GRPC}, `+secure), "80 HTTP GRPC [10.0.0.1:8080]; 443 TCP [10.0.0.1:8443]", "",
		},
		"a repeated entry is one group": {shop(t, "", web+","+web), "80 HTTP HTTP1 / [10.0.0.1:8080]", "repeats"},
		"the export's policy overrides each port, field by field": {
			shop(t, "", `{port: 80, routeType: GRPC}, `+secure, onExport+`protocol: HTTPS`), "80 HTTPS GRPC [10.0.0.1:8080]; 443 HTTPS HTTP1 / [10.0.0.1:8443]", "",
		},
		"TCP drops the version, which can merge entries": {
			shop(t, "", web+`, {port: 80, routeType: GRPC}`, onExport+`protocol: TCP`), "80 TCP [10.0.0.1:8080]", "",
		},
		"the Service's policy sets no protocol": {
			shop(t, "", web, onExport+`healthCheck: {path: /export}`, onService+`protocol: TCP`), "80 HTTP HTTP1 /export [10.0.0.1:8080]", "",
		},
		"the Service's health check wholly replaces the export's": {
			shop(t, "", web, onExport+`healthCheck: {path: /export}`, onService+`healthCheck: {port: 1}`), "80 HTTP HTTP1 / [10.0.0.1:8080]", "",
		},
		"of two policies of one age the lower name wins, and nothing is merged": {
			shop(t, "", web, onExport+`healthCheck: {path: /first}`, onExport+`protocol: HTTPS`), "80 HTTP HTTP1 /first [10.0.0.1:8080]", "",
		},
		"a health check for HTTP2 has to be enabled": {
			shop(t, "", web, onExport+`protocolVersion: HTTP2, healthCheck: {path: /up}`), "80 HTTP HTTP2 [10.0.0.1:8080]", "healthCheck.enabled",
		},
	} {
		t.Run(name, func(t *testing.T) {
			plan := PlanFor(test.in)
			assert.Equal(t, reasons.Valid, plan.Validity.Reason)
			assert.Equal(t, test.groups, describe(plan))
			assert.Contains(t, plan.Validity.Message, test.warning)
			assert.Equal(t, test.warning == "", plan.Validity.Message == "")
		})
	}
}

func TestAHealthCheckHasEveryDefaultFilledIn(t *testing.T) {
	for spec, wanted := range map[string]string{
		``: "{true HTTP HTTP1 0 / 200 30 5 5 2}",
		`protocol: HTTPS, protocolVersion: HTTP2, healthCheck: {enabled: true}`: "{true HTTP HTTP2 0 / 200 30 5 5 2}",
		`healthCheck: {protocol: HTTPS, protocolVersion: HTTP2, port: 9, path: /up, statusMatch: "200-299", intervalSeconds: 10,
			timeoutSeconds: 3, healthyThresholdCount: 4, unhealthyThresholdCount: 6}`: "{true HTTPS HTTP2 9 /up 200-299 10 3 4 6}",
	} {
		assert.Equal(t, wanted, fmt.Sprint(PlanFor(shop(t, "", web, onExport+spec)).Wanted.Groups[0].HealthCheck), spec)
	}
}

func TestInvalidInputIsNamedAndWantsNoGroup(t *testing.T) {
	missing, external := shop(t, "", web), shop(t, "", web)
	missing.Service, external.Service.Spec.Type = nil, corev1.ServiceTypeExternalName
	for wanted, in := range map[string]Inputs{
		`NoService .*"shop"`:                   missing,
		`InvalidServiceType .*ExternalName`:    external,
		`InvalidPort .*"web"`:                  shop(t, `P/port: "80,web"`, ""),
		`InvalidPort .*no TCP port 8080`:       shop(t, `P/port: "8080"`, ""),
		`InvalidPort .*no TCP port 53`:         shop(t, "", `{port: 53, routeType: HTTP}`),
		`InvalidPort .*\[0\]\.port.*70000`:     shop(t, "", `{port: 70000, routeType: HTTP}`),
		`InvalidPort .*routeType`:              shop(t, "", `{port: 80, routeType: UDP}`),
		`InvalidPort .*101 entries`:            shop(t, "", strings.Repeat(web+",", maxPorts+1)),
		`InvalidPolicy .*p0.*protocolVersion`:  shop(t, "", web, onExport+`protocol: TCP, protocolVersion: HTTP1`, onExport),
		`InvalidPolicy .*p0.*healthCheck.path`: shop(t, "", web, onService+`healthCheck: {path: up}`),
	} {
		plan := PlanFor(in)
		assert.Regexp(t, wanted, plan.Validity.Reason+" "+plan.Validity.Message)
		assert.Equal(t, targetgroup.Preserve, plan.Wanted.Mode, wanted)
		assert.Empty(t, plan.Wanted.Groups, wanted)
		assert.Equal(t, plan.Validity.Reason == reasons.InvalidPolicy, len(plan.Wanted.Ports) > 0, wanted)
	}
}

// mixed has every kind of slice and endpoint.
func mixed(t *testing.T) Inputs {
	in := shop(t, "", web)
	in.Slices = append(in.Slices,
		slice(t, "IPv4", `{name: web, port: 8080}`, `{addresses: [10.0.0.1, 10.0.0.2], conditions: {ready: true}},
			{addresses: [10.0.0.2, 10.0.1.1], conditions: {ready: true, serving: true, terminating: true}},
			{addresses: [10.0.1.2], conditions: {ready: false}, targetRef: {kind: Pod, name: plain}},
			{addresses: [10.0.1.3], conditions: {ready: false}, targetRef: {kind: Pod, name: gated, namespace: other}},
			{addresses: [10.0.0.3], conditions: {ready: false}, targetRef: {kind: Pod, name: gated}}`),
		slice(t, "IPv4", `{name: web, port: 9090}`, `{addresses: [10.0.0.4]}`),
		slice(t, "IPv4", `{name: web}, {name: web, port: 8080, protocol: UDP}, {name: tls, port: 8443}`, `{addresses: [10.0.1.4]}`),
		slice(t, "IPv6", `{name: web, port: 8080}`, `{addresses: ["fd00::1"]}`),
		slice(t, "FQDN", `{name: web, port: 8080}`, `{addresses: [example.com]}`),
	)
	in.Gated = map[Pod]bool{}
	for pod := range WaitingPods(in.Slices) {
		in.Gated[pod] = pod.Name == "gated"
	}
	return in
}

func TestTargetsAreTheReadyAndTheGatedEndpointsOnTheirSlicesPorts(t *testing.T) {
	plan := PlanFor(mixed(t))
	assert.Equal(t, "80 HTTP HTTP1 / [10.0.0.1:8080 10.0.0.2:8080 10.0.0.3:8080 10.0.0.4:9090]", describe(plan))
	assert.Equal(t, "[10.0.0.3:8080]", fmt.Sprint(plan.Wanted.Groups[0].Gated))
	assert.Equal(t, "[10.0.1.1]", fmt.Sprint(plan.Wanted.Terminating))
}

func TestADualStackServiceExportsItsFirstFamily(t *testing.T) {
	in := mixed(t)
	in.Service.Spec.IPFamilies = []corev1.IPFamily{corev1.IPv6Protocol, corev1.IPv4Protocol}
	plan := PlanFor(in)
	assert.Equal(t, "80 HTTP HTTP1 / [[fd00::1]:8080]", describe(plan))
	assert.Equal(t, "IPV6", plan.Wanted.Groups[0].AddressType)
	assert.Contains(t, plan.Validity.Message, "only the IPv6 addresses")
}

func TestAnUnnamedServicePortMatchesAnySlicePort(t *testing.T) {
	in := shop(t, "", web)
	in.Service.Spec.Ports = []corev1.ServicePort{{Port: 80}}
	assert.Equal(t, "80 HTTP HTTP1 / [10.0.0.1:8080 10.0.0.1:8443]", describe(PlanFor(in)))
}

func TestTheOrderOfTheInputsDoesNotMatter(t *testing.T) {
	in, random := mixed(t), rand.New(rand.NewPCG(1, 0))
	for i := range 4 {
		in.Policies = append(in.Policies, policy(t, fmt.Sprint("p", i), fmt.Sprintf(`%s healthCheck: {path: /%d}`, onExport, i)))
	}
	first := PlanFor(in)
	for range 100 {
		shuffle(random, in.Policies)
		shuffle(random, in.Slices)
		shuffle(random, in.Slices[0].Endpoints)
		require.Equal(t, first, PlanFor(in))
	}
}

func shuffle[T any](random *rand.Rand, items []T) {
	random.Shuffle(len(items), func(i, j int) { items[i], items[j] = items[j], items[i] })
}
