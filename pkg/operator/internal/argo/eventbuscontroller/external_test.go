package eventbuscontroller

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

func TestAnExternalBusHasTheClustersIDUnlessItAlreadyServesWithoutOne(t *testing.T) {
	const external = `{jetstream: {url: "nats://shared:4222"}}`
	for status, id := range map[string]string{
		`{}`:                         "here",
		`{config: ` + external + `}`: "here", // Argo's.
		`{observedGeneration: 1, config: ` + external + `}`:                                              "",
		`{observedGeneration: 1, config: {jetstream: {url: "nats://shared:4222"}, clusterID: restored}}`: "here",
		`{observedGeneration: 1, config: {jetstream: {url: "nats://eventbus-x-js-svc.ns.svc:4222"}}}`:    "here",
	} {
		run(t, func(t *testing.T, f *fixture) {
			f.stop()
			f.buses.Add("x", `{jetstreamExotic: {url: "nats://shared:4222"}}`)
			EditStatus(t, f.buses, "x", func(o *unstructured.Unstructured) { o.Object["status"] = *Parse[map[string]any](t, status) })
			f.start()
			assert.Equal(t, id, f.status().Config.ClusterID, status)
			f.buses.Merge("x", `{spec: {jetstreamExotic: {url: "nats://renamed:4222"}}}`)
			assert.Equal(t, id, f.status().Config.ClusterID, status)
		})
	}
}

func TestAnAnnotationChoosesAnotherClusterID(t *testing.T) {
	run(t, func(t *testing.T, f *fixture) {
		f.buses.Add("x", `{kafka: {url: "k:9092"}}`)
		annotate := func(value string) string {
			f.buses.Merge("x", `{metadata: {annotations: {millrace.dev/cluster-id: `+value+`}}}`)
			return f.status().Config.ClusterID
		}
		assert.Equal(t, "former", annotate("former"))
		assert.Equal(t, "former", annotate("Not.One"))
		assert.Contains(t, f.condition("Configured"), "False InvalidSpec: metadata.annotations")
		assert.Equal(t, "here", annotate("null"))
		assert.Empty(t, annotate("none"))
	})
}
