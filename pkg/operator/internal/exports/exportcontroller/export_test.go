package exportcontroller

import (
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestAnExportPassesThroughPendingToReadyWithoutAnEvent(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.start()
		f.cloud.SetHooks(standin.Hooks{Before: func(call standin.Call) bool {
			if call.Operation.Writes() {
				assert.Equal(t, []string{networkingv1alpha1.Finalizer}, operatortest.Get(t, f.exports(), "published").Finalizers)
			}
			return false
		}})
		operatortest.Create(t, f.exports(), f.newExport("published", `P/service-name: " shop ", P/tags: "team=a"`, webPort))
		f.wait(time.Second)
		assert.Contains(t, f.condition("published", "Ready"), "False Pending")

		f.settle()
		assert.Equal(t, "True Exported: exported as "+f.group().ARN, f.condition("published", "Ready"))
		assert.Equal(t, "True Valid: ", f.condition("published", "Valid"))
		assert.Equal(t, "False NoConflicts: ", f.condition("published", "Conflict"))
		assert.Empty(t, f.EventsSeen())
		f.assertTargets(f.group(), 1, 2)
		assert.Subset(t, f.group().Tags, map[string]string{
			standin.TagPrefix + "SourceTypeKey": "ServiceExport", standin.TagPrefix + "ServiceName": "published",
			standin.TagPrefix + "ServiceNamespace": namespace, standin.TagPrefix + "ClusterName": "east",
			standin.TagPrefix + "ProtocolVersion": "HTTP1", standin.TagPrefix + "ManagedBy": standin.Account + "/east/" + standin.VPC,
			"team": "a",
		})
	})
}

func TestAnUnchangedExportCostsOnlyTheReadsOfTheDriftCheck(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.editExport(func(e *serviceExport) { e.Labels = map[string]string{"any": "thing"} })
		assert.Empty(t, f.cloud.Calls())

		f.Requests()
		f.wait(driftCheck)
		assert.Len(t, f.cloud.Calls().Of(standin.ListTargets), 1)
		f.stop()
		f.start()
		assert.Empty(t, f.cloud.Calls().Writes())
		assert.Empty(t, f.Writes())
	})
}

func TestAReplacedPodCostsTwoCallsAndNoWriteToTheCluster(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.attach()
		f.setEndpoints(terminating(1), ready(2), unready(3))
		f.assertTargets(f.group(), 2)
		f.setEndpoints(terminating(1), ready(2), ready(3))
		f.setEndpoints(ready(2), ready(3))
		f.wait(2 * time.Minute)

		calls := f.cloud.Calls()
		require.Len(t, calls, 2)
		assert.Equal(t, []string{"10.0.0.3:8080"}, calls[1].Targets)
		assert.Equal(t, slices.Repeat([]string{"update endpointslices team/shop-1"}, 3), f.Writes())
	})
}

func TestATerminatingEndpointGoesAheadOfExportsThatAWSThrottles(t *testing.T) {
	const exports = 200
	exported(t, func(t *testing.T, f *fixture) {
		f.cloud.Configure(func(o *standin.Options) { o.Rate, o.Burst = 5, 5 })
		operatortest.Create(t, f.services(), operatortest.Parse[corev1.Service](t, `{metadata: {name: bulk}, spec: {ports: [{port: 80}]}}`))
		for i := range exports {
			operatortest.Create(t, f.exports(), f.newExport(fmt.Sprint("bulk-", i), "P/service-name: bulk", ""))
		}
		f.wait(5 * time.Second)
		before := len(f.cloud.Calls())
		f.setEndpoints(terminating(1), ready(2))
		f.wait(time.Second)
		assert.Equal(t, standin.DeregisterTargets, f.cloud.Calls()[before].Operation)
		assert.Less(t, len(f.cloud.Groups()), exports/2)

		f.wait(3 * time.Minute)
		assert.NotEmpty(t, f.cloud.Calls().Where(func(call standin.Call) bool { return call.Status == http.StatusTooManyRequests }))
		assert.Len(t, f.cloud.Groups(), exports+1)
		for i := range exports {
			require.Contains(t, f.condition(fmt.Sprint("bulk-", i), "Ready"), "True")
		}
		assert.Empty(t, f.EventsSeen())
	})
}

func TestAnExportWithoutTheAnnotationGetsOneEventAndNoCall(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.start()
		f.cloud.ResetCalls()
		f.Requests()
		operatortest.Create(t, f.exports(), operatortest.Parse[serviceExport](t, `metadata: {name: shop}`))
		f.settle()
		f.editExport(func(e *serviceExport) {
			e.Annotations = map[string]string{networkingv1alpha1.FederationAnnotation: "other"}
		})
		f.assertOneEvent("Warning NotServed .*federation: amazon-vpc-lattice")
		assert.Empty(t, f.cloud.Calls())
		assert.Equal(t, []string{"create serviceexports team/shop", "update serviceexports team/shop"}, f.Writes())
	})
}

func TestTheGroupsOfADeletedServiceAreEmptiedAndKept(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		service, id := operatortest.Get(t, f.services(), "shop"), f.group().ID
		operatortest.Delete(t, f.services(), "shop")
		f.wait(driftCheck)
		assert.Contains(t, f.condition("shop", "Valid"), "False NoService")
		assert.Contains(t, f.condition("shop", "Ready"), "False Failed")
		f.assertOneEvent("Warning FailedBuildModel .*does not exist")
		f.assertTargets(f.group())

		operatortest.Create(t, f.services(), service)
		f.settle()
		f.assertTargets(f.group(), 1, 2)
		assert.Equal(t, id, f.group().ID)
	})
}

func TestAnExportJustAheadOfItsServiceDrawsNoWarning(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		operatortest.Create(t, f.exports(), f.newExport("late", "", ""))
		f.wait(time.Second)
		operatortest.Create(t, f.services(), operatortest.Parse[corev1.Service](t, `{metadata: {name: late}, spec: {ports: [{port: 80}]}}`))
		f.settle()
		assert.Contains(t, f.condition("late", "Ready"), "True")
		assert.Empty(t, f.EventsSeen())
	})
}

func TestSeveralPortsKeepTheirGroupsAndAreReportedAsAmbiguous(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.start()
		f.export("shop", "", `exportedPorts: [{port: 80, routeType: HTTP}, {port: 443, routeType: TLS}, {port: 9000, routeType: GRPC}]`)
		assert.Regexp(t, "^True AmbiguousImport: .*one export for each port.*service-name", f.condition("shop", "Conflict"))
		for _, group := range f.cloud.Groups() {
			assert.Contains(t, f.condition("shop", "Ready"), group.ARN)
		}
		f.cloud.ResetCalls()
		f.wait(5 * driftCheck)
		assert.Len(t, f.cloud.Groups(), 3)
		assert.Empty(t, f.cloud.Calls().Writes())
	})
}

func TestEveryExportOfAServiceFollowsItsEndpointsAndItsPolicy(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.export("alias", `P/service-name: shop, P/port: "80"`, "")
		f.policy("health", onService+`healthCheck: {path: /up}`)
		f.setEndpoints(ready(2), ready(3))
		f.settle()
		require.Len(t, f.cloud.Groups(), 2)
		for _, group := range f.cloud.Groups() {
			f.assertTargets(group, 2, 3)
			assert.Equal(t, "/up", group.HealthCheck.Path)
		}
	})
}

func TestAnInvalidPortRegistersNothingNew(t *testing.T) {
	for _, port := range []string{"http", "81"} {
		t.Run(port, func(t *testing.T) {
			exported(t, func(t *testing.T, f *fixture) {
				f.editExport(func(e *serviceExport) {
					e.Spec.ExportedPorts, e.Annotations[networkingv1alpha1.PortAnnotation] = nil, port
				})
				f.setEndpoints(ready(2), ready(3))
				f.settle()
				assert.Regexp(t, "^False InvalidPort: .*"+port, f.condition("shop", "Valid"))
				f.assertOneEvent("Warning FailedBuildModel")
				f.assertTargets(f.group(), 2)
			})
		})
	}
}

func TestRenamingAServicesPortEmptiesNoGroup(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		operatortest.Edit(t, f.services(), "shop", func(s *corev1.Service) { s.Spec.Ports[0].Name = "http" })
		f.wait(time.Second)
		operatortest.Edit(t, f.slices(), "shop-1", func(s *discoveryv1.EndpointSlice) { s.Ports[0].Name = new("http") })
		f.settle()
		assert.Empty(t, f.cloud.Calls())
	})
}

func TestARefusalOfAWSIsReportedOnceWithItsCodeAndDegradesNothing(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		end := f.cloud.Inject(standin.Fault{Operation: standin.RegisterTargets, Status: http.StatusForbidden})
		f.setEndpoints(ready(2), ready(3))
		f.wait(driftCheck)
		assert.Contains(t, f.condition("shop", "Ready"), "False Failed: RegisterTargets: AccessDeniedException")
		f.assertOneEvent("Warning FailedDeployModel .*AccessDeniedException")
		assert.Contains(t, f.Condition("ExportControllerDegraded"), "False")

		end()
		f.wait(time.Minute)
		assert.Contains(t, f.condition("shop", "Ready"), "True")
		f.assertTargets(f.group(), 2, 3)
	})
}

func TestAnotherOwnersGroupIsReportedAndNeverChanged(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		tags := f.group().Tags
		tags[standin.TagPrefix+"ManagedBy"] = "999999999999/east/" + standin.VPC
		foreign := f.cloud.Add(standin.Group{Tags: tags})
		f.wait(2 * driftCheck)
		assert.Regexp(t, "^True NotOwned: .*"+foreign.ARN, f.condition("shop", "Conflict"))

		f.deleteExport()
		f.wait(driftCheck)
		assert.Equal(t, foreign.ID, f.group().ID)
		assert.Empty(t, f.cloud.Calls().Writes().Where(func(call standin.Call) bool { return call.Group == foreign.ID }))
	})
}

func TestWithoutAStatusSubresourceStatusGoesToTheObject(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		operatortest.Edit(t, f.crds(), kinds.ServiceExport.CRD(), func(crd *apiextensionsv1.CustomResourceDefinition) { crd.Spec.Versions[0].Subresources = nil })
		f.start()
		f.export("shop", "", webPort)
		assert.Contains(t, f.condition("shop", "Ready"), "True")
		assert.NotContains(t, f.Writes(), "patch serviceexports/status team/shop")
		f.wait(driftCheck)
		assert.Empty(t, f.Writes())
	})
}
