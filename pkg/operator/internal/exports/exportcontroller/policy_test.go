package exportcontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

func TestTheFirstCreateUsesAStoredPolicyWhateverItsStatus(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.policy("h2", onExport+`protocolVersion: HTTP2`)
		f.export("shop", "", webPort)
		f.Refuse("patch targetgrouppolicies", errOutage)
		f.start()
		assert.Equal(t, "HTTP2", f.group().ProtocolVersion)
		assert.Len(t, f.cloud.Calls().Of(standin.CreateTargetGroup), 1)
	})
}

func TestDeletingTheOldestPolicyPromotesTheNext(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		for _, name := range []string{"c", "b", "a"} {
			f.policy(name, onExport+`healthCheck: {path: /`+name+`}`)
		}
		assert.Equal(t, "/c", f.group().HealthCheck.Path)
		assert.Contains(t, f.accepted("b"), "False Conflicted: the policy c ")

		operatortest.Delete(t, f.policies(), "c")
		f.settle()
		assert.Equal(t, "True Accepted: ", f.accepted("b"))
		assert.Contains(t, f.accepted("a"), "False Conflicted: the policy b ")
		assert.Equal(t, "/b", f.group().HealthCheck.Path)
		assert.Equal(t, map[standin.Operation]int{standin.UpdateTargetGroup: 2}, f.cloud.Calls().Counts())
	})
}

func TestAPolicyIsAcceptedOnceItsTargetExists(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		f.start()
		f.policy("early", onExport)
		assert.Contains(t, f.accepted("early"), "False TargetNotFound")
		f.export("shop", "", webPort)
		assert.Contains(t, f.accepted("early"), "True Accepted")
	})
}

func TestAnInvalidPolicyLeavesTheGroupAsItIsAndFollowingThePods(t *testing.T) {
	for field, spoil := range map[string]func(*groupPolicy){
		"protocol":    func(p *groupPolicy) { p.Spec.Protocol = "UDP" },
		"path":        func(p *groupPolicy) { p.Spec.HealthCheck.Path = "up" },
		"statusMatch": func(p *groupPolicy) { p.Spec.HealthCheck.StatusMatch = "2.." },
		"namespace":   func(p *groupPolicy) { p.Spec.TargetRef.Namespace = "other" },
	} {
		t.Run(field, func(t *testing.T) {
			exported(t, func(t *testing.T, f *fixture) {
				f.policy("tls", onExport+`protocol: HTTPS, healthCheck: {path: /up}`)
				f.cloud.ResetCalls()
				operatortest.Edit(t, f.policies(), "tls", spoil)
				f.wait(driftCheck)
				assert.Regexp(t, "^False Invalid: .*"+field, f.accepted("tls"))
				assert.Regexp(t, "^False InvalidPolicy: .*tls.*"+field, f.condition("shop", "Valid"))
				assert.Empty(t, f.cloud.Calls().Writes())

				f.setEndpoints(ready(3), ready(4))
				f.settle()
				f.assertTargets(f.group(), 3, 4)
				assert.Len(t, f.cloud.Calls().Writes(), 2)
			})
		})
	}
}

func TestExportsWorkWithoutThePolicyCRDAndUseItOnceItComes(t *testing.T) {
	prepare(t, func(t *testing.T, f *fixture) {
		operatortest.Delete(t, f.crds(), kinds.TargetGroupPolicy.CRD())
		f.policy("health", onExport+`healthCheck: {path: /up}`)
		f.start()
		f.export("shop", "", webPort)
		assert.Equal(t, "/", f.group().HealthCheck.Path)

		f.Install(kinds.TargetGroupPolicy.CRD())
		f.settle()
		assert.Equal(t, "/up", f.group().HealthCheck.Path)
	})
}
