package exportspec

import (
	"fmt"
	"regexp"
	"strings"
	"unicode/utf8"

	networkingv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/networking/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/export/targetgroup"
)

const maxTagKey, maxTagValue = 128, 256

var tagText = regexp.MustCompile(`^[\pL\pN\pZ_.:/=+@-]+$`)

// readTags parses the tags annotation. It drops what AWS would refuse, with a warning, so that a bad tag never blocks an export.
func readTags(export *networkingv1alpha1.ServiceExport, findings *check.Findings) map[string]string {
	tags := map[string]string{}
	for pair := range strings.SplitSeq(export.Annotations[networkingv1alpha1.TagsAnnotation], ",") {
		if strings.TrimSpace(pair) == "" {
			continue
		}
		key, value, _ := strings.Cut(pair, "=")
		key, value = strings.TrimSpace(key), strings.TrimSpace(value)
		if fault := tagFault(key, value, tags); fault != "" {
			annotation(findings, networkingv1alpha1.TagsAnnotation).Warn("the tag %.40q is dropped: %s", key, fault)
			continue
		}
		tags[key] = value
	}
	if len(tags) == 0 {
		return nil
	}
	return tags
}

func tagFault(key, value string, earlier map[string]string) string {
	switch {
	case key == "" || value == "":
		return "write it as key=value"
	case utf8.RuneCountInString(key) > maxTagKey || utf8.RuneCountInString(value) > maxTagValue:
		return fmt.Sprintf("a key may have %d characters, and a value %d", maxTagKey, maxTagValue)
	case !tagText.MatchString(key + value):
		return "use only letters, digits, spaces and _.:/=+-@"
	case strings.HasPrefix(key, networkingv1alpha1.Prefix), strings.HasPrefix(strings.ToLower(key), "aws:"), strings.HasPrefix(key, "millrace.dev/"):
		return "that key is reserved"
	case earlier[key] != "":
		return "the key has a value already"
	case len(earlier) == targetgroup.MaxExtraTags:
		return fmt.Sprintf("an export may have %d", targetgroup.MaxExtraTags)
	}
	return ""
}
