package embedded

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

func TestAFaultIsNamedByItsField(t *testing.T) {
	for text, want := range map[string]string{
		`{"overhead": {"cpu": "1e-999"}}`: "pod.overhead.cpu: is out of range",
		`{"containres": []}`:              "containers",
		`{"containers": 1}`:               "pod: json: cannot unmarshal",
		``:                                "pod is required",
	} {
		_, err := Read[corev1.PodSpec]("pod", runtime.RawExtension{Raw: []byte(text)})
		assert.ErrorContains(t, err, want)
	}
}
