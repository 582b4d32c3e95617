package bus

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/busspec"
)

// StreamName is the stream of every JetStream bus. Its subjects are <stream>.<source>.<event>.
const StreamName = "default"

// FullFault is the one Fault that hinders neither readers nor Stores.
const FullFault = "the stream is full, and streamConfig has discard: 1"

// KeepStream creates the stream if it is missing, and applies the keys of want if mayUpdate agrees.
// The stream is nil if it cannot be reached, and Warning is set only for a refused update.
func KeepStream(ctx context.Context, js jetstream.JetStream, want busspec.Stream, mayUpdate func(*jetstream.StreamInfo) bool) (*jetstream.StreamInfo, Health) {
	stream, err := js.Stream(ctx, StreamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		fresh := jetstream.StreamConfig{Name: StreamName, Subjects: []string{StreamName + ".*.*"}, Storage: jetstream.FileStorage}
		if stream, err = js.CreateStream(ctx, configure(fresh, want)); errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			stream, err = js.Stream(ctx, StreamName)
		} else if refusal := refusalOf(err); refusal != "" {
			return nil, Health{Fault: "the stream cannot be created: " + refusal}
		}
	}
	if err != nil {
		return nil, Health{Fault: "the stream is not available: " + explain(err)}
	}
	info := stream.CachedInfo()
	health := Health{Fault: streamFault(info)}
	if config := configure(info.Config, want); hasLeader(info) && !reflect.DeepEqual(config, info.Config) && mayUpdate(info) {
		if stream, err = js.UpdateStream(ctx, config); err != nil {
			health.Warning = "streamConfig is not applied: " + explain(err)
			return info, health
		}
		info.Config = stream.CachedInfo().Config
		health.Fault = streamFault(info)
	}
	return info, health
}

func hasLeader(info *jetstream.StreamInfo) bool {
	return info.Cluster == nil || info.Cluster.Leader != ""
}

func streamFault(info *jetstream.StreamInfo) string {
	config := &info.Config
	takesEvents := func(subject string) bool {
		first, _, _ := strings.Cut(subject, ".")
		return first == StreamName || first == "*" || first == ">"
	}
	reached := func(used uint64, limit int64) bool { return limit > 0 && used >= uint64(limit) }
	switch {
	case !hasLeader(info):
		return "the stream has no leader"
	case !slices.ContainsFunc(config.Subjects, takesEvents):
		return "the stream " + StreamName + " exists without the subjects " + StreamName + ".*.*"
	case config.Discard == jetstream.DiscardNew && (reached(info.State.Msgs, config.MaxMsgs) || reached(info.State.Bytes, config.MaxBytes)):
		return FullFault
	default:
		return ""
	}
}

// configure spells each value as the server reports it, so that a stream that has them all compares equal.
func configure(config jetstream.StreamConfig, want busspec.Stream) jetstream.StreamConfig {
	limit := func(value int64) int64 { return max(cmp.Or(value, -1), -1) }
	if want.MaxMsgs != nil {
		config.MaxMsgs = limit(*want.MaxMsgs)
	}
	if want.MaxBytes != nil {
		config.MaxBytes = limit(int64(*want.MaxBytes))
	}
	if want.MaxAge != nil {
		config.MaxAge = want.MaxAge.Duration
	}
	if want.Duplicates != nil {
		config.Duplicates = cmp.Or(want.Duplicates.Duration, config.Duplicates)
	}
	if config.MaxAge > 0 {
		config.Duplicates = min(config.Duplicates, config.MaxAge)
	}
	if want.Replicas != nil {
		config.Replicas = *want.Replicas
	}
	if want.Retention != nil {
		config.Retention = jetstream.RetentionPolicy(*want.Retention)
	}
	if want.Discard != nil {
		config.Discard = jetstream.DiscardPolicy(*want.Discard)
	}
	return config
}
