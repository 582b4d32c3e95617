package streamspec

import (
	"errors"

	"k8s.io/apimachinery/pkg/api/validate/content"
)

// NoPodSpec is why a consumer runs nothing.
const NoPodSpec = "no partition has a PodSpec; set spec.consumerPodSpec.default"

// CheckPartitionName refuses a partition for which no Pod can be made.
func CheckPartitionName(name string) error {
	if len(content.IsLabelValue(name)) > 0 {
		return errors.New(`its name cannot be a label's value, which has at most 63 letters, digits, "-", "_" and "."`)
	}
	return nil
}
