// Package embedded decodes the Kubernetes objects that a spec holds with no schema, such as a pod's template.
package embedded

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/runtime"
	strictjson "sigs.k8s.io/json"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
)

// Read decodes the value of a field strictly. An error starts with the field.
func Read[T any](field string, raw runtime.RawExtension) (value T, err error) {
	if len(raw.Raw) == 0 {
		return value, check.Errorf(field, "is required")
	}
	if path := jsonshape.FindCostlyQuantity(raw.Raw, &value); path != "" {
		return value, check.In(fmt.Sprintf("%s.%.320s", field, path), errors.New(jsonshape.QuantityAdvice))
	}
	unknown, err := strictjson.UnmarshalStrict(raw.Raw, &value, strictjson.DisallowUnknownFields)
	if first, ok := errors.AsType[strictjson.FieldError](cmp.Or(unknown...)); ok {
		err = fmt.Errorf("%w%s", first, typo.InField(&value, first.FieldPath()))
	}
	if err != nil {
		return value, check.In(field, err)
	}
	return value, nil
}
