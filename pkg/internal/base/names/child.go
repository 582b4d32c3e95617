package names

import (
	"crypto/md5" //nolint:gosec // Knative shortens names with it, and ours must be the same.
	"encoding/hex"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// Child names an object that another owns, as Knative does: the owner's name and a suffix, shortened with a digest
// to the length of a DNS label.
func Child(parent, suffix string) string {
	if len(parent)+len(suffix) <= validation.DNS1035LabelMaxLength {
		return parent + suffix
	}
	if len(suffix) < validation.DNS1035LabelMaxLength-2*md5.Size {
		return withDigest(parent, parent, suffix)
	}
	// A long suffix leaves no room for a digest, and so goes into it.
	name := withDigest(parent, parent+suffix, "") + suffix
	return strings.TrimRight(name[:validation.DNS1035LabelMaxLength], "-.")
}

// ChildService is Child for a Service. A name that a Service cannot have gets a digest too.
func ChildService(parent, suffix string) string {
	label := strings.ReplaceAll(parent, ".", "-")
	if label == "" || label[0] < 'a' {
		label = "ch-" + label
	}
	if label == parent {
		return Child(parent, suffix)
	}
	return withDigest(label, parent, suffix)
}

func withDigest(prefix, parent, suffix string) string {
	sum := md5.Sum([]byte(parent)) //nolint:gosec // See the import.
	digest := hex.EncodeToString(sum[:])
	return prefix[:min(len(prefix), validation.DNS1035LabelMaxLength-len(digest)-len(suffix))] + digest + suffix
}
