package settings

import (
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
)

// ParseSize reads a quantity of bytes, and reports whether it is one from least to most.
func ParseSize(text string, least, most int64) (int64, bool) {
	if len(text) > 64 || jsonshape.CostlyQuantity.MatchString(text) {
		return 0, false
	}
	size, err := resource.ParseQuantity(text)
	if err != nil || size.CmpInt64(least) < 0 || size.CmpInt64(most) > 0 {
		return 0, false
	}
	return size.Value(), true
}
