package exportcontroller

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
	standin "github.com/millrace-dev/millrace/test/standin/lattice"
)

// startPods adds two that are not ready: number 3, which declares the gate, and number 4.
func (f *fixture) startPods() {
	for _, pod := range []string{
		`{metadata: {name: pod-3}, spec: {readinessGates: [{conditionType: ` + networkingv1alpha1.ReadinessGate + `}]}}`,
		`{metadata: {name: pod-4}}`,
	} {
		operatortest.Create(f.T, f.Kube.CoreV1().Pods(namespace), operatortest.Parse[corev1.Pod](f.T, pod))
	}
	f.setEndpoints(ready(1), ready(2), unready(3), unready(4))
	f.settle()
}

func (f *fixture) gate() string {
	c := gateCondition(operatortest.Get(f.T, f.Kube.CoreV1().Pods(namespace), "pod-3"))
	return fmt.Sprint(c.Status, " ", c.Reason)
}

func (f *fixture) setHealth(group standin.Group, health string) {
	f.cloud.SetHealth(group.ID, "10.0.0.3", health)
	f.settle()
}

func TestOnlyAGatedPodIsATargetBeforeItIsReadyAndItsGateFollowsItsHealth(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.attach()
		f.startPods()
		f.assertTargets(f.group(), 1, 2, 3)
		assert.Equal(t, "False Initial", f.gate())
		f.Requests()
		f.settle()
		assert.Empty(t, f.Requests(), "a pod is read once, and written when its gate changes")

		f.setHealth(f.group(), standin.Unhealthy)
		assert.Equal(t, "False Unhealthy", f.gate())
		f.setHealth(f.group(), standin.Healthy)
		assert.Equal(t, "True Healthy", f.gate())

		f.setEndpoints(ready(1), ready(2), ready(3), unready(4))
		f.cloud.ResetCalls()
		f.settle()
		assert.Empty(t, f.cloud.Calls())
	})
}

func TestAnExportThatNobodyImportsOpensTheGate(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.startPods()
		assert.Equal(t, "True Unused", f.gate())
	})
}

func TestAGateWaitsForTheWorstOfItsExports(t *testing.T) {
	exported(t, func(t *testing.T, f *fixture) {
		f.attach()
		imported := f.group()
		f.export("alias", "P/service-name: shop", webPort)
		f.startPods()
		assert.Equal(t, "False Initial", f.gate())
		f.setHealth(imported, standin.Healthy)
		assert.Equal(t, "True Unused", f.gate())
	})
}

func TestAPodThatCannotBeReadHoldsUpNoOtherTarget(t *testing.T) {
	exported(t, func(_ *testing.T, f *fixture) {
		f.Refuse("get pods", errOutage)
		f.startPods()
		f.setEndpoints(ready(2), unready(3), ready(5))
		f.settle()
		f.assertTargets(f.group(), 2, 5)

		f.Refuse("", nil)
		f.settle()
		f.assertTargets(f.group(), 2, 3, 5)
	})
}
