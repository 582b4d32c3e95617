package jsonshape

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
)

func TestOnlyAQuantityThatWouldStallTheDecoderIsFound(t *testing.T) {
	for document, want := range map[string]string{
		`{"containers": [{}, {"resources": {"limits": {"cpu": "1e-99999999"}}}]}`:            "containers[1].resources.limits.cpu",
		`{"volumes": [{"emptyDir": {"sizeLimit": "` + strings.Repeat("9", 99) + `"}}]}`:      "volumes[0].emptyDir.sizeLimit",
		`{"containers": [{"image": "1e99999999", "resources": {"limits": {"cpu": "1e3"}}}]}`: "",
		`{"containers": {"cpu": "1e99999999"}, "hostname": ["1e99999999"]}`:                  "",
	} {
		assert.Equal(t, want, FindCostlyQuantity([]byte(document), &corev1.PodSpec{}), document)
	}
}
