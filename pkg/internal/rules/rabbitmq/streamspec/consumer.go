package streamspec

import (
	"cmp"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/validate/content"
	"k8s.io/apimachinery/pkg/runtime"
	strictjson "sigs.k8s.io/json"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/jsonshape"
	"github.com/millrace-dev/millrace/pkg/internal/base/typo"
)

// NoPodSpec is why a consumer runs nothing.
const NoPodSpec = "no partition has a PodSpec; set spec.consumerPodSpec.default"

// ReadPodSpec decodes, strictly, one of a consumer's PodSpecs. An error starts with the field.
func ReadPodSpec(field string, raw runtime.RawExtension) (spec corev1.PodSpec, err error) {
	if path := jsonshape.FindCostlyQuantity(raw.Raw, &spec); path != "" {
		return spec, check.In(fmt.Sprintf("%s.%.320s", field, path), errors.New(jsonshape.QuantityAdvice))
	}
	unknown, err := strictjson.UnmarshalStrict(raw.Raw, &spec, strictjson.DisallowUnknownFields)
	if first, ok := errors.AsType[strictjson.FieldError](cmp.Or(unknown...)); ok {
		err = fmt.Errorf("%w%s", first, typo.InField(&spec, first.FieldPath()))
	}
	if err != nil {
		return spec, check.In(field, err)
	}
	return spec, nil
}

// CheckPartitionName refuses a partition for which no Pod can be made.
func CheckPartitionName(name string) error {
	if len(content.IsLabelValue(name)) > 0 {
		return errors.New(`its name cannot be a label's value, which has at most 63 letters, digits, "-", "_" and "."`)
	}
	return nil
}
