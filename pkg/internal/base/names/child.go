package names

import (
	"crypto/md5" //nolint:gosec // Knative shortens names with it, and ours must be the same.
	"encoding/hex"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// ChildService names the Service that an object owns: its name and a short suffix. A name that is too long, or that a
// Service cannot have, is shortened and gets a digest.
func ChildService(parent, suffix string) string {
	label := strings.ReplaceAll(parent, ".", "-")
	if label == "" || label[0] < 'a' {
		label = "ch-" + label
	}
	if label == parent && len(parent)+len(suffix) <= validation.DNS1035LabelMaxLength {
		return parent + suffix
	}
	sum := md5.Sum([]byte(parent)) //nolint:gosec // See the import.
	digest := hex.EncodeToString(sum[:])
	return label[:min(len(label), validation.DNS1035LabelMaxLength-len(digest)-len(suffix))] + digest + suffix
}
