package jsonshape

import (
	"encoding/json"
	"reflect"
	"regexp"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// CostlyQuantity matches text such as 1e-99999999, which the library would take minutes to read as a quantity.
var CostlyQuantity = regexp.MustCompile(`[eE][-+]?0*[1-9][0-9]{2}|[0-9]{64}`)

// QuantityAdvice follows the path that FindCostlyQuantity returns.
const QuantityAdvice = "is out of range; write a quantity such as 500m or 10Gi"

// FindCostlyQuantity returns the path of one that decoding a document into a value would meet, or "".
func FindCostlyQuantity(document []byte, into any) (path string) {
	var decoded any
	if !CostlyQuantity.Match(document) || json.Unmarshal(document, &decoded) != nil {
		return ""
	}
	Member{Value: decoded, Type: reflect.TypeOf(into)}.Walk(func(m Member) {
		if text, _ := m.Value.(string); path == "" && m.Type == reflect.TypeFor[resource.Quantity]() && CostlyQuantity.MatchString(text) {
			path = m.Path
		}
	})
	return strings.TrimPrefix(path, ".")
}
