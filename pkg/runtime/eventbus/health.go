package eventbus

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

const checkTimeout = 2 * time.Second

var errBehind = errors.New("the server has not caught up with its streams")

// condition is what one check found.
type condition struct {
	bus.Health
	// notReady is nil when another server may be taken down.
	notReady error
	// degraded means that a replica of the stream is away or behind.
	degraded bool
	// broken means that a write has failed, after which JetStream takes no more until it is restarted.
	broken bool
}

// check returns the server's condition, and creates or updates the stream. Only the stream's leader updates it, since the
// servers get a new configuration at different times.
func (e *embedded) check(ctx context.Context) condition {
	unready := func(err error) condition { return condition{Health: bus.Health{Fault: err.Error()}, notReady: err} }
	if e.syncs != nil && e.syncs.failure() != nil {
		found := unready(e.syncs.failure())
		found.broken = true
		return found
	}
	if status := e.Healthz(nil); status.Error != "" {
		found := unready(errors.New(status.Error))
		found.broken = !e.JetStreamEnabled() || strings.Contains(status.Error, "write error")
		return found
	}
	js, err := e.jetStream()
	if err == nil {
		js, err = jetstream.NewWithAPIPrefix(js.Conn(), ownAPI)
	}
	if err != nil {
		return unready(err)
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	info, health := jsbus.KeepStream(ctx, js, e.config.stream, jsbus.PurgedByServers, func(*jetstream.StreamInfo) bool { return e.leadsStream() })
	e.adoptStores()
	if info == nil || info.Cluster != nil && info.Cluster.Leader == "" {
		return unready(errors.New(health.Fault))
	}
	e.caughtUp = e.caughtUp || e.holdsAll(ctx, js, info)
	if !e.caughtUp {
		return unready(errBehind)
	}
	lags := func(peer *jetstream.PeerInfo) bool { return peer.Offline || !peer.Current }
	return condition{Health: health, degraded: info.Cluster != nil && slices.ContainsFunc(info.Cluster.Replicas, lags)}
}

// holdsAll tells whether this server has, at some time, had all of each stream and bucket that it is a replica of.
// It looks at the stores themselves: a leader may still remember how far this server was before it lost its disk.
func (e *embedded) holdsAll(ctx context.Context, js jetstream.JetStream, own *jetstream.StreamInfo) bool {
	if !e.JetStreamIsClustered() {
		return true
	}
	infos := map[string]*jetstream.StreamInfo{jsbus.StreamName: own}
	for _, local := range localStreams(e.Server, false) {
		if e.held[local.Name] || local.Name == jsbus.StreamName {
			continue
		}
		stream, err := js.Stream(ctx, local.Name)
		if errors.Is(err, jetstream.ErrStreamNotFound) {
			continue
		}
		infos[local.Name] = nil
		if err == nil {
			infos[local.Name] = stream.CachedInfo()
		}
	}
	holdsAll, locals := true, localStreams(e.Server, false)
	for name, info := range infos {
		e.held[name] = e.held[name] || info != nil && e.holdsAllOf(info, locals)
		holdsAll = holdsAll && e.held[name]
	}
	return holdsAll
}

func (e *embedded) holdsAllOf(info *jetstream.StreamInfo, locals []server.StreamDetail) bool {
	self := func(peer *jetstream.PeerInfo) bool { return peer.Name == e.Name() }
	if info.Cluster == nil || info.Cluster.Leader != "" && !slices.ContainsFunc(info.Cluster.Replicas, self) {
		return true
	}
	return info.Cluster.Leader != "" && slices.ContainsFunc(locals, func(local server.StreamDetail) bool {
		return local.Name == info.Config.Name && local.State.LastSeq >= info.State.LastSeq
	})
}

func localStreams(s *server.Server, withConsumers bool) []server.StreamDetail {
	detail, err := s.JszAccount(&server.JSzOptions{Account: account, Streams: true, Consumer: withConsumers, Config: withConsumers})
	if err != nil {
		return nil
	}
	return detail.Streams
}
