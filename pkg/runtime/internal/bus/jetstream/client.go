// Package jetstream implements bus.Client on NATS JetStream, and holds the upkeep of streams that a managed bus's servers run.
//
// Events are in the stream StreamName, or in a channel's own. Elections are keys in ElectionBucket, and readers'
// positions are keys in KeptBucket. Within this package, the qualifier jetstream means the NATS library.
package jetstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"golang.org/x/sync/singleflight"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// client implements bus.Client. It makes a new session after each loss, in place of the library's reconnection, so that
// credentials are read anew and nothing is buffered in between.
type client struct {
	bus.Monitor
	options    bus.Options
	timing     bus.Timing
	connection atomic.Pointer[connection]

	feeds bus.Feeds
	// packers has a *packer for each store that has been appended to lately.
	packers sync.Map
	// lookups has the requests of storedAt that are under way.
	lookups singleflight.Group

	stream busspec.Stream
	// applied is set once the stream has its configuration. Updates then end, or pods of two revisions would undo each other.
	applied bool
	// managed means that the servers update and purge the stream.
	managed bool
	// replicas is the stream's, once it has been seen.
	replicas atomic.Int64
	// maxBytes is the stream's, and disk what the servers of a managed bus last said.
	maxBytes atomic.Int64
	disk     atomic.Pointer[Disk]
	// takesBatches is the stream's AllowBatchPublish.
	takesBatches atomic.Bool
	// refused is set when the stream has had no room for an event. The next check resets it, but not wasRefused.
	refused, wasRefused atomic.Bool
	// firstSeen is the server's time when the stream was first seen. One that was created later has replaced it.
	firstSeen atomic.Pointer[time.Time]
}

// connection is a session, or the reason that there is none, or neither while a lost one is replaced.
type connection struct {
	session  *session
	err      error
	replaced chan struct{}
}

// Connect returns a client that connects in the background.
func Connect(options bus.Options, timing bus.Timing) (bus.Client, error) {
	if len(connspec.Servers(options.Config.JetStream.URL)) == 0 {
		return nil, errors.New("jetstream.url names no server")
	}
	stream, err := busspec.ParseStream(options.Config.JetStream.StreamConfig)
	if err != nil {
		return nil, fmt.Errorf("jetstream.streamConfig: %w", err)
	}
	c := &client{options: options, timing: timing, stream: stream}
	c.feeds.Configure(options, timing)
	c.disk.Store(new(Disk))
	c.setConnection(nil, nil)
	c.Start(options.OnHealth, c.stayConnected)
	return c, nil
}

func (c *client) Close() { c.Stop() }

func (c *client) setConnection(session *session, err error) {
	old := c.connection.Swap(&connection{session, err, make(chan struct{})})
	if old != nil {
		close(old.replaced)
	}
}

// session returns the connection. It waits only for the first attempt to replace a lost one, which in a cluster succeeds.
func (c *client) session(ctx context.Context) (*session, error) {
	for {
		current := c.connection.Load()
		if current.err != nil || current.session != nil && !current.session.ended.Load() {
			return current.session, current.err
		}
		select {
		case <-current.replaced:
		case <-ctx.Done():
			return nil, bus.ErrConnecting
		}
	}
}

func (c *client) stayConnected(ctx context.Context) {
	defer c.setConnection(nil, bus.ErrClosed)
	// The other members of the cluster are tried once after a loss. Later they would slow down each round.
	var peers []string
	for ctx.Err() == nil {
		session, err := dial(ctx, c.options, connspec.Servers(c.options.Config.JetStream.URL), false)
		if err != nil && len(peers) > 0 {
			if viaPeer, peerErr := dial(ctx, c.options, peers, false); peerErr == nil {
				session, err = viaPeer, nil
			}
		}
		peers = nil
		if err != nil {
			err = errors.New("the bus cannot be reached: " + bus.Cause(err))
			c.setConnection(nil, err)
			c.Report(ctx, bus.Health{Fault: err.Error()})
			sleep.For(ctx, c.timing.Retry)
			continue
		}
		c.setConnection(session, nil)
		c.watch(ctx, session)
		peers = session.conn.DiscoveredServers()
		c.Go(func() { session.drain(c.timing.Publish) })
		// A server that takes connections only to drop them is not dialled in a tight loop.
		sleep.For(ctx, c.timing.Retry/10)
	}
}

// watch checks and maintains the stream until the session ends.
func (c *client) watch(ctx context.Context, session *session) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		<-session.done // Draining closes it at the latest.
		cancel()
	}()
	for purger := new(Purger); ctx.Err() == nil; {
		c.Report(ctx, c.check(ctx, session, purger))
		c.dropIdlePackers()
		c.Wait(ctx, c.timing)
	}
}

func (c *client) check(ctx context.Context, session *session, purger *Purger) bus.Health {
	c.makeRoom(ctx, session, purger)
	ctx, cancel := context.WithTimeout(ctx, c.timing.Request)
	defer cancel()
	info, health := KeepStream(ctx, session.js, c.stream, purgedByClients, func(info *jetstream.StreamInfo) bool { return !c.applied && !isManaged(info) })
	var disk Disk
	var isFull bool
	if info != nil {
		c.firstSeen.CompareAndSwap(nil, &info.TimeStamp)
		c.replicas.Store(int64(info.Config.Replicas))
		c.maxBytes.Store(info.Config.MaxBytes)
		c.takesBatches.Store(info.Config.AllowBatchPublish)
		isFull = usedOf(info.State, info.Config) >= 1
		c.applied, c.managed = c.applied || !isFull && health == bus.Health{}, isManaged(info)
		if c.managed {
			disk = askDisk(ctx, session)
		}
	}
	c.disk.Store(&disk)
	// A full bus is a fault only once it has refused an event, so that pods can start and readers go on.
	if (isFull || disk.isFull()) && c.wasRefused.Load() {
		health.Fault = cmp.Or(health.Fault, "the stream is full of events that some reader has not finished, or the disk is")
	}
	return health
}

// makeRoom purges a stream that refuses events when it is full, or has its servers do that without delay.
func (c *client) makeRoom(ctx context.Context, session *session, purger *Purger) {
	retention := Retention{Stream: c.stream, Refused: c.refused.Swap(false)}
	if c.managed && retention.Refused && !c.disk.Load().isFull() {
		_ = session.conn.Publish(RefusedSubject, nil) // The next refusal makes up for it.
	}
	if c.managed || !c.stream.RefusesWhenFull() || c.replicas.Load() == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, c.timing.Request)
	defer cancel()
	if _, err := purger.Purge(ctx, session.js, retention); err != nil {
		klog.V(2).InfoS("Cannot purge finished events now", "cause", explain(err))
	}
}
