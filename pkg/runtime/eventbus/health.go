package eventbus

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

const checkTimeout = 2 * time.Second

var errBehind = errors.New("the server has not caught up with the stream")

// condition is what one check found.
type condition struct {
	bus.Health
	// notReady is nil when another server may be taken down.
	notReady error
	// degraded means that a replica of the stream is away or behind.
	degraded bool
}

// check also keeps the stream. Only its leader updates it, since the servers get a new configuration at different times.
func (e *embedded) check(ctx context.Context) condition {
	unready := func(err error) condition { return condition{Health: bus.Health{Fault: err.Error()}, notReady: err} }
	if status := e.Healthz(nil); status.Error != "" {
		return unready(errors.New(status.Error))
	}
	js, err := e.jetStream()
	if err != nil {
		return unready(err)
	}
	ctx, cancel := context.WithTimeout(ctx, checkTimeout)
	defer cancel()
	info, health := bus.KeepStream(ctx, js, e.config.stream, func(*jetstream.StreamInfo) bool {
		return !e.JetStreamIsClustered() || e.JetStreamIsStreamLeader(account, bus.StreamName)
	})
	if info == nil || info.Cluster != nil && info.Cluster.Leader == "" {
		return unready(errors.New(health.Fault))
	}
	if e.caughtUp = e.caughtUp || e.holdsAllOf(info); !e.caughtUp {
		return unready(errBehind)
	}
	lags := func(peer *jetstream.PeerInfo) bool { return peer.Offline || !peer.Current }
	return condition{Health: health, degraded: info.Cluster != nil && slices.ContainsFunc(info.Cluster.Replicas, lags)}
}

// holdsAllOf looks at the store itself: the leader may still remember how far this server was before it lost its disk.
func (e *embedded) holdsAllOf(info *jetstream.StreamInfo) bool {
	self := func(peer *jetstream.PeerInfo) bool { return peer.Name == e.Name() }
	if info.Cluster == nil || !slices.ContainsFunc(info.Cluster.Replicas, self) {
		return true
	}
	return slices.ContainsFunc(localStreams(e.Server, false), func(local server.StreamDetail) bool {
		return local.Name == bus.StreamName && local.State.LastSeq >= info.State.LastSeq
	})
}

func localStreams(s *server.Server, withConsumers bool) []server.StreamDetail {
	detail, err := s.JszAccount(&server.JSzOptions{Account: account, Streams: true, Consumer: withConsumers})
	if err != nil {
		return nil
	}
	return detail.Streams
}
