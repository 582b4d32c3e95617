package argospec

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// VolumePrefix starts the name of each volume that the operator adds to a pod.
const VolumePrefix = "millrace-"

// checkTemplate checks a pod template's metadata and volume names. It leaves the rest of a pod's rules to the API server, whose refusal fails the revision.
func checkTemplate(at check.At, template *eventsv1alpha1.Template) {
	if template == nil {
		return
	}
	CheckMetadata(at.Field("metadata"), template.Metadata)
	for i, volume := range template.Volumes {
		if strings.HasPrefix(volume.Name, VolumePrefix) {
			at.Field("volumes").Index(i).Field("name").Invalid("starts with %q, as the operator's own volumes do; rename it", VolumePrefix)
		}
	}
}

// CheckMetadata checks labels and annotations that a spec asks for.
func CheckMetadata(at check.At, metadata *eventsv1alpha1.Metadata) {
	if metadata == nil {
		return
	}
	for _, key := range slices.Sorted(maps.Keys(metadata.Labels)) {
		checkFormat(at.Field("labels"), key, content.IsLabelKey)
		checkFormat(at.Field("labels").Field(key), metadata.Labels[key], content.IsLabelValue)
	}
	for _, key := range slices.Sorted(maps.Keys(metadata.Annotations)) {
		checkFormat(at.Field("annotations"), strings.ToLower(key), content.IsLabelKey)
	}
}
