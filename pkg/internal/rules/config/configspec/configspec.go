// Package configspec checks what the schema of the Millrace object lets through.
package configspec

import (
	"slices"

	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
)

// Ignored lists the fields that are set and do nothing. They come with library-go's OperatorSpec.
func Ignored(spec operatorv1alpha1.MillraceSpec) (fields []string) {
	isSet := func(raw []byte) bool { return !slices.Contains([]string{"", "null", "{}"}, string(raw)) }
	if isSet(spec.ObservedConfig.Raw) {
		fields = append(fields, "spec.observedConfig")
	}
	if isSet(spec.UnsupportedConfigOverrides.Raw) {
		fields = append(fields, "spec.unsupportedConfigOverrides")
	}
	return fields
}
