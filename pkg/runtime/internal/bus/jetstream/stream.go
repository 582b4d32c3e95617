package jetstream

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// StreamName is the stream of every JetStream bus. Its subjects are <stream>.<source>.<event>.
const StreamName = "default"

// KeepStream creates the bus's stream if it is missing, and applies the keys of want if mayUpdate agrees. purgedBy is a
// value of PurgesKey. The stream is nil if it cannot be reached, and Warning is set only for a refused update. Being full is no fault.
func KeepStream(ctx context.Context, js jetstream.JetStream, want busspec.Stream, purgedBy string, mayUpdate func(*jetstream.StreamInfo) bool) (*jetstream.StreamInfo, bus.Health) {
	stream, err := js.Stream(ctx, StreamName)
	if errors.Is(err, jetstream.ErrStreamNotFound) {
		fresh := jetstream.StreamConfig{Name: StreamName, Subjects: []string{StreamName + ".*.*"}, Storage: jetstream.FileStorage}
		fresh.AllowBatchPublish = knowsBatches(js)
		if stream, err = js.CreateStream(ctx, markPurged(configure(fresh, want), want, purgedBy)); errors.Is(err, jetstream.ErrStreamNameAlreadyInUse) {
			stream, err = js.Stream(ctx, StreamName)
		} else if errors.As(err, new(*jetstream.APIError)) {
			return nil, bus.Health{Fault: "the stream cannot be created: " + explain(err)}
		}
	}
	if err != nil {
		return nil, bus.Health{Fault: "the stream is not available: " + explain(err)}
	}
	info := stream.CachedInfo()
	health := bus.Health{Fault: streamFault(info)}
	config := markPurged(configure(info.Config, want), want, purgedBy)
	// On a bus of the user's, the stream may have replicas on older servers than ours.
	config.AllowBatchPublish = config.AllowBatchPublish || purgedBy == PurgedByServers
	if !hasLeader(info) || reflect.DeepEqual(config, info.Config) || !mayUpdate(info) {
		return info, health
	}
	if wouldDrop(config, info) {
		config.MaxMsgs, config.MaxBytes = info.Config.MaxMsgs, info.Config.MaxBytes
		health.Warning = "streamConfig is not applied yet: a lower maxMsgs or maxBytes waits until the readers have finished enough events"
	}
	if !reflect.DeepEqual(config, info.Config) {
		if stream, err = js.UpdateStream(ctx, config); err != nil {
			health.Warning = "streamConfig is not applied: " + explain(err)
			return info, health
		}
		info.Config = stream.CachedInfo().Config
		health.Fault = streamFault(info)
	}
	return info, health
}

// markPurged says in the stream's metadata who purges it, if anyone does.
func markPurged(config jetstream.StreamConfig, want busspec.Stream, by string) jetstream.StreamConfig {
	if config.Metadata[PurgesKey] != by && (by == PurgedByServers || want.RefusesWhenFull()) {
		metadata := map[string]string{}
		maps.Copy(metadata, config.Metadata)
		metadata[PurgesKey], config.Metadata = by, metadata
	}
	return config
}

// wouldDrop tells whether a limit is lowered too near to what the stream holds. The server meets a lower limit by
// dropping events, whatever discard says, and more may arrive before the update does.
func wouldDrop(config jetstream.StreamConfig, info *jetstream.StreamInfo) bool {
	lowered := func(next, now int64) int64 {
		if now > 0 && next >= now {
			return -1
		}
		return next
	}
	config.MaxMsgs, config.MaxBytes = lowered(config.MaxMsgs, info.Config.MaxMsgs), lowered(config.MaxBytes, info.Config.MaxBytes)
	return usedOf(info.State, config) > urgentAt
}

// usedOf returns the share that is taken of the limits at which a stream refuses events.
func usedOf(held jetstream.StreamState, config jetstream.StreamConfig) (used float64) {
	if config.Discard != jetstream.DiscardNew {
		return 0
	}
	if config.MaxMsgs > 0 {
		used = float64(held.Msgs) / float64(config.MaxMsgs)
	}
	// The last event seldom fits exactly.
	if config.MaxBytes > 0 && held.Msgs > 0 {
		used = max(used, float64(held.Bytes)/float64(config.MaxBytes))
		if held.Bytes+held.Bytes/held.Msgs > uint64(config.MaxBytes) {
			return 1
		}
	}
	return min(used, 1)
}

func hasLeader(info *jetstream.StreamInfo) bool {
	return info.Cluster == nil || info.Cluster.Leader != ""
}

func streamFault(info *jetstream.StreamInfo) string {
	takesEvents := func(subject string) bool {
		first, _, _ := strings.Cut(subject, ".")
		return first == StreamName || first == "*" || first == ">"
	}
	switch {
	case !hasLeader(info):
		return errNoLeader.Error()
	case !slices.ContainsFunc(info.Config.Subjects, takesEvents):
		return "the stream " + StreamName + " exists without the subjects " + StreamName + ".*.*"
	default:
		return ""
	}
}

// configure applies want to config. It spells each value as the server reports it, so that a stream that has them all compares equal.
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

// explain words an error for status. A server's refusal is its description, without the codes.
func explain(err error) string {
	if refusal, ok := errors.AsType[*jetstream.APIError](err); ok && refusal.Description != "" {
		return refusal.Description
	}
	return bus.Cause(err)
}

func ignoreNotFound(err error) error {
	if errors.Is(err, jetstream.ErrConsumerNotFound) || errors.Is(err, jetstream.ErrStreamNotFound) {
		return nil
	}
	return err
}
