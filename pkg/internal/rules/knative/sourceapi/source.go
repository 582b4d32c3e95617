// Package sourceapi says what the specs of Knative's sources mean, and whether they are valid: the part that all have,
// and PingSource and ApiServerSource.
package sourceapi

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/resolve"
)

const (
	maxExtensions = 64
	// maxExtensionBytes keeps an event's headers within what servers commonly take.
	maxExtensionBytes = 8 << 10
)

var (
	extensionName = regexp.MustCompile(`^[a-zA-Z0-9]+$`)
	// coreAttributes are those of the CloudEvents specification.
	coreAttributes = []string{"data", "datacontenttype", "dataschema", "id", "source", "specversion", "subject", "time", "type"}
)

// CheckSourceSpec checks sink and ceOverrides. at is the spec's place.
func CheckSourceSpec(at check.At, spec duckv1.SourceSpec) {
	if spec.Sink.IsZero() {
		at.Field("sink").Invalid("ref or uri is required")
	} else {
		resolve.CheckDestination(at.Field("sink"), &spec.Sink)
	}
	if spec.CEOverrides != nil {
		checkExtensions(at.Field("ceOverrides.extensions"), spec.CEOverrides.Extensions)
	}
}

func checkExtensions(at check.At, extensions map[string]string) {
	if !at.Within(len(extensions), maxExtensions, "entries") {
		return
	}
	size, seen := 0, map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(extensions)) {
		switch lower := strings.ToLower(name); {
		case !extensionName.MatchString(name):
			at.Field(name).Invalid("the name must consist of letters and digits")
		case slices.Contains(coreAttributes, lower):
			at.Field(name).Invalid("is an attribute of every CloudEvent, and no extension; choose another name")
		case seen[lower] != "":
			at.Field(name).Invalid("differs from %s only in case; remove one", seen[lower])
		default:
			seen[lower] = name
		}
		size += len(name) + len(extensions[name])
	}
	at.Within(size, maxExtensionBytes, "bytes")
}

// Extensions returns those to set on each event, by their names in lower case.
func Extensions(spec duckv1.SourceSpec) map[string]string {
	if spec.CEOverrides == nil {
		return nil
	}
	extensions := make(map[string]string, len(spec.CEOverrides.Extensions))
	for name, value := range spec.CEOverrides.Extensions {
		extensions[strings.ToLower(name)] = value
	}
	return extensions
}

// SinkOf returns the address in a source's status.
func SinkOf(status duckv1.SourceStatus) duckv1.Address {
	return duckv1.Address{URL: status.SinkURI, CACerts: status.SinkCACerts, Audience: status.SinkAudience}
}
