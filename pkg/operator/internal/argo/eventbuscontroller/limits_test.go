package eventbuscontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func (f *fixture) resources() string { return Resources(f.set().Spec.Template.Spec.Containers[0]) }

func TestServersAndDefaultClaimsFitTheNamespace(t *testing.T) {
	const limits = `{type: Pod, max: {memory: 512Mi}, min: {cpu: 100m}}, {type: PersistentVolumeClaim, max: {storage: 5Gi}}`
	for spec, want := range map[string]string{
		`{}`: "cpu 100m/0 memory 64Mi/512Mi 5Gi",
		`{persistence: {volumeSize: 8Gi}, containerTemplate: {resources: {limits: {memory: 1Gi}}}}`: "cpu 0/0 memory 0/1Gi 8Gi",
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.addDefaultClass(true)
			f.SetLimits(limits)
			f.buses.Add("x", "{jetstream: "+spec+"}")
			assert.Equal(t, want, f.resources()+" "+f.claimSize(0))
		})
	}
}

func TestALaterLimitRangeCostsNoServerItsOnlyCopy(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{jetstream: {replicas: 1}}`)
		f.startPod(0)
		template := f.set().Spec.Template
		f.SetLimits(`{type: Container, min: {memory: 128Mi}}`)
		assert.Equal(t, template, f.set().Spec.Template)

		Delete(t, f.pods(), serverName(0))
		f.Settle()
		assert.Equal(t, "cpu 20m/0 memory 128Mi/0", f.resources())
		f.startPod(0)
		assert.Equal(t, "cpu 20m/0 memory 128Mi/0", f.resources())

		f.addDefaultClass(true)
		mover := Get(t, f.pods(), moverName(0)).Spec
		assert.Equal(t, "cpu 10m/0 memory 128Mi/0", Resources(mover.InitContainers[0]))
		assert.Equal(t, "cpu 10m/0 memory 128Mi/0", Resources(mover.Containers[0]))
	})
}
