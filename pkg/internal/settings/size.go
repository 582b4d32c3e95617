package settings

import (
	"regexp"

	"k8s.io/apimachinery/pkg/api/resource"
)

// longExponent finds a quantity such as 1e99999999, which the library would take minutes to write out.
var longExponent = regexp.MustCompile(`[eE][-+]?0*[1-9][0-9]{2}`)

// ParseSize reads a quantity of bytes, and reports whether it is one from least to most.
func ParseSize(text string, least, most int64) (int64, bool) {
	if len(text) > 64 || longExponent.MatchString(text) {
		return 0, false
	}
	size, err := resource.ParseQuantity(text)
	if err != nil || size.CmpInt64(least) < 0 || size.CmpInt64(most) > 0 {
		return 0, false
	}
	return size.Value(), true
}
