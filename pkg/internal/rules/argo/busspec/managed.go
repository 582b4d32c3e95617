package busspec

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/conf"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

const (
	maxServers = 15
	// defaultMaxPayload is the most that JetStream can store, less room for its own headers.
	defaultMaxPayload = "31MB"
	// maxPayload is the most that nats-server takes with its default for pending bytes.
	maxPayload  = 64 << 20
	maxSettings = 16 << 10
	// maxName keeps "eventbus-<name>-js" short enough for the label that Kubernetes puts on a StatefulSet's pods.
	maxName = 40

	defaultVolumeBytes = 20 << 30
)

// Managed is a bus that the operator runs.
type Managed struct {
	eventsv1alpha1.ServerSettings

	// Field is the path of the spec's block.
	Field   string
	Servers int32
	// Server lacks its cluster and routes.
	Server Server
}

func checkManagedName(at check.At, name string) {
	if len(name) > maxName || len(validation.IsDNS1123Label(name)) > 0 {
		at.Invalid("is %q; the name of a bus that the operator runs has no dots and at most %d characters", name, maxName)
	}
}

func checkServers(at check.At, settings eventsv1alpha1.ServerSettings, servers int32) *Managed {
	m := &Managed{ServerSettings: settings, Field: at.String(), Servers: servers}
	if servers < 1 || servers == 2 || servers > maxServers {
		at.Field("replicas").Invalid("is %d; it must be 1, or 3 to %d", servers, maxServers)
	}
	m.Server.VolumeBytes = defaultVolumeBytes
	if settings.Persistence != nil && settings.Persistence.VolumeSize != nil {
		m.Server.VolumeBytes = settings.Persistence.VolumeSize.Value()
	}
	if settings.MetricsContainerTemplate != nil {
		at.Field("metricsContainerTemplate").Warn("has no effect, since the server exports its own metrics")
	}
	switch size, err := parseSize(cmp.Or(settings.MaxPayload, defaultMaxPayload)); {
	case err != nil:
		at.Field("maxPayload").Check(err)
	case size < 1<<10 || size > maxPayload:
		at.Field("maxPayload").Invalid("is %s; it must be 1KB to 64MB", settings.MaxPayload)
	default:
		m.Server.MaxPayload = int32(size)
	}
	return m
}

func checkJetStream(at check.At, spec *eventsv1alpha1.JetStreamBus) *Managed {
	m := checkServers(at, spec.ServerSettings, ptr.Deref(spec.Replicas, 3))
	stream, err := ParseStream(spec.StreamConfig)
	at.Field("streamConfig").Check(err)
	stream, m.Server.Replay = complete(stream, m.Servers, defaultReplay)
	if replicas := ptr.Deref(stream.Replicas, 1); err == nil && m.Servers > 0 && replicas > int(m.Servers) {
		at.Field("streamConfig").Warn("replicas is %d, and is lowered to the number of servers", replicas)
		stream.Replicas = new(int(m.Servers))
	}
	m.Server.StreamConfig, m.Server.Settings = stream.String(), spec.Settings
	checkSettings(at.Field("settings"), spec.Settings)

	if spec.ReloaderContainerTemplate != nil {
		at.Field("reloaderContainerTemplate").Warn("has no effect, since the server reloads its own configuration")
	}
	for i, arg := range spec.StartArgs {
		switch flag := strings.TrimLeft(arg, "-"); flag {
		case "D", "debug", "V", "trace", "DV":
			m.Server.Debug = m.Server.Debug || flag != "V" && flag != "trace"
			m.Server.Trace = m.Server.Trace || flag != "D" && flag != "debug"
		default:
			at.Field("startArgs").Index(i).Unsupported("the flags are -D, -V and -DV")
		}
	}
	return m
}

// reachesOut finds what would have the parser read the operator's files or environment.
var reachesOut = regexp.MustCompile(`(?i)\$|include`)

func checkSettings(at check.At, settings string) {
	if len(settings) > maxSettings || reachesOut.MatchString(settings) {
		at.Invalid(`must be at most %d bytes, without "$" and "include"`, maxSettings)
		return
	}
	parsed, err := conf.Parse(settings + "\n")
	at.Check(err)
	for _, key := range slices.Sorted(maps.Keys(parsed)) {
		switch strings.ToLower(key) {
		case "store_dir", "storedir", "store", "enable", "enabled", "key", "ek", "encryption_key", "prev_key", "prev_ek", "prev_encryption_key", "tpm":
			at.Invalid("sets %s, which is the operator's to set; remove it", key)
		}
	}
}

func checkNative(at check.At, spec *eventsv1alpha1.NativeNATS) *Managed {
	at.Warn("is served with JetStream, since NATS Streaming is past its end of life")
	m := checkServers(at, spec.ServerSettings, max(ptr.Deref(spec.Replicas, 3), 3))
	if spec.MaxSubs != nil || spec.RaftHeartbeatTimeout+spec.RaftElectionTimeout+spec.RaftLeaseTimeout+spec.RaftCommitTimeout != "" {
		at.Warn("maxSubs and the raft timeouts have no effect")
	}

	// No limit is 0 there, and -1 here.
	var stream Stream
	if spec.MaxMsgs != nil {
		stream.MaxMsgs = new(cmp.Or(*spec.MaxMsgs, -1))
	}
	if spec.MaxBytes != "" {
		maxBytes, err := parseSize(spec.MaxBytes)
		at.Field("maxBytes").Check(err)
		stream.MaxBytes = new(cmp.Or(maxBytes, -1))
	}
	if spec.MaxAge != "" {
		maxAge, err := time.ParseDuration(spec.MaxAge)
		at.Field("maxAge").Check(err)
		stream.MaxAge = &metav1.Duration{Duration: maxAge}
	}
	stream, m.Server.Replay = complete(stream, m.Servers, Replay{Msgs: 1_000_000, Bytes: 1 << 30, Age: 72 * time.Hour})
	m.Server.StreamConfig = stream.String()
	return m
}
