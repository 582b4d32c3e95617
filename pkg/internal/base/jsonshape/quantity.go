package jsonshape

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// CostlyQuantity matches text such as 1e-99999999, which the library would take minutes to read as a quantity.
var CostlyQuantity = regexp.MustCompile(`[eE][-+]?0*[1-9][0-9]{2}|[0-9]{64}`)

// QuantityAdvice follows the path that FindCostlyQuantity returns.
const QuantityAdvice = "is out of range; write a quantity such as 500m or 10Gi"

// FindCostlyQuantity returns the path of one that decoding a document into a value would meet, or "".
func FindCostlyQuantity(document []byte, into any) string {
	var decoded any
	if !CostlyQuantity.Match(document) || json.Unmarshal(document, &decoded) != nil {
		return ""
	}
	return strings.TrimPrefix(findCostly(decoded, reflect.TypeOf(into), ""), ".")
}

func findCostly(value any, t reflect.Type, path string) string {
	if t.Kind() == reflect.Pointer {
		return findCostly(value, t.Elem(), path)
	}
	switch value := value.(type) {
	case string:
		if t == reflect.TypeFor[resource.Quantity]() && CostlyQuantity.MatchString(value) {
			return path
		}
	case []any:
		for i := 0; i < len(value) && t.Kind() == reflect.Slice; i++ {
			if found := findCostly(value[i], t.Elem(), fmt.Sprintf("%s[%d]", path, i)); found != "" {
				return found
			}
		}
	case map[string]any:
		members := memberTypes(t, value)
		for _, name := range slices.Sorted(maps.Keys(members)) {
			if found := findCostly(value[name], members[name], path+"."+name); found != "" {
				return found
			}
		}
	}
	return ""
}

func memberTypes(t reflect.Type, object map[string]any) map[string]reflect.Type {
	if t.Kind() == reflect.Struct {
		return Fields(t)
	}
	members := map[string]reflect.Type{}
	if t.Kind() == reflect.Map {
		for name := range object {
			members[name] = t.Elem()
		}
	}
	return members
}
