package sourceapi

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"mime"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/schedule"
)

const (
	// PingType is the type of a PingSource's events.
	PingType = "dev.knative.sources.ping"
	// MaxPingData bounds the text of data and dataBase64.
	MaxPingData = 1 << 20
	// SmallPingData is the size up to which that text does not count against MaxNamespacePingData.
	SmallPingData = 4 << 10
	// MaxNamespacePingData bounds what one namespace's larger PingSources take of the pod that all share.
	MaxNamespacePingData = 8 << 20

	maxContentType = 256
)

// Ping is a PingSource's spec that has been read.
type Ping struct {
	Schedule *schedule.Cron
	Data     []byte
}

// PingEventSource returns the attribute source of a PingSource's events.
func PingEventSource(source metav1.Object) string {
	return "/apis/v1/namespaces/" + source.GetNamespace() + "/pingsources/" + source.GetName()
}

// PingDataSize returns the size that the limits go by.
func PingDataSize(spec *sourcesv1.PingSourceSpec) int { return len(spec.Data) + len(spec.DataBase64) }

// CheckPingSource checks all that needs no cluster.
func CheckPingSource(source *sourcesv1.PingSource) *check.Findings {
	var findings check.Findings
	parsePing(findings.At("spec"), &source.Spec)
	return &findings
}

// ParsePing reads a spec, or says why it cannot be served.
func ParsePing(spec *sourcesv1.PingSourceSpec) (Ping, error) {
	return check.Parse("spec", spec, parsePing)
}

func parsePing(at check.At, spec *sourcesv1.PingSourceSpec) (ping Ping) {
	CheckSourceSpec(at, spec.SourceSpec)
	zone, err := schedule.Zone(spec.Timezone)
	at.Field("timezone").Check(err)
	ping.Schedule, err = schedule.ParseExtended(cmp.Or(spec.Schedule, "* * * * *"), cmp.Or(zone, time.UTC))
	at.Field("schedule").Check(err)

	var mediaType string
	if spec.ContentType != "" && at.Field("contentType").Within(len(spec.ContentType), maxContentType, "bytes") {
		if mediaType, _, err = mime.ParseMediaType(spec.ContentType); err != nil || !isPrintable(spec.ContentType) {
			at.Field("contentType").Invalid("is %q; it must be a media type, such as application/json", spec.ContentType)
		}
	}

	field := at.Field("data")
	if spec.DataBase64 != "" {
		field = at.Field("dataBase64")
	}
	switch {
	case spec.Data != "" && spec.DataBase64 != "":
		field.Invalid("is set beside data; remove one of them")
		return ping
	case !field.Within(PingDataSize(spec), MaxPingData, "bytes"):
		return ping
	case spec.DataBase64 == "":
		ping.Data = []byte(spec.Data)
	default:
		if ping.Data, err = base64.StdEncoding.DecodeString(spec.DataBase64); err != nil {
			field.Invalid("is not base64: %v", err)
			return ping
		}
	}
	if mediaType == "application/json" && len(ping.Data) > 0 && !json.Valid(ping.Data) {
		field.Invalid("is not JSON; correct it, or change contentType")
	}
	return ping
}

func isPrintable(text string) bool {
	for _, r := range text {
		if r < ' ' || r > '~' {
			return false
		}
	}
	return true
}
