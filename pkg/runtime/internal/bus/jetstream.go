package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

// jetStreamClient makes a new session after each loss, in place of the library's reconnection, so that
// credentials are read anew and nothing is buffered in between.
type jetStreamClient struct {
	monitor
	options Options
	timing  timing
	link    atomic.Pointer[link]

	stream busspec.Stream
	// applied ends the updates of the stream, or pods of two revisions would take turns at it.
	applied bool
	// managed means that the servers update and purge the stream.
	managed bool
	// replicas is the stream's, once it has been seen.
	replicas atomic.Int64
	// maxBytes is the stream's, and disk what the servers of a managed bus last said.
	maxBytes atomic.Int64
	disk     atomic.Pointer[Disk]
	// refused is set when the stream has had no room for an event. The next check resets it, but not wasRefused.
	refused, wasRefused atomic.Bool
	// firstSeen is the server's time when the stream was first seen. One that was created later has replaced it.
	firstSeen atomic.Pointer[time.Time]
}

// link has a session, or the reason that there is none, or neither while a lost one is being replaced.
type link struct {
	session  *session
	err      error
	replaced chan struct{}
}

func connectJetStream(options Options, timing timing) (Client, error) {
	if len(connspec.Servers(options.Config.JetStream.URL)) == 0 {
		return nil, errors.New("jetstream.url names no server")
	}
	stream, err := busspec.ParseStream(options.Config.JetStream.StreamConfig)
	if err != nil {
		return nil, fmt.Errorf("jetstream.streamConfig: %w", err)
	}
	c := &jetStreamClient{options: options, timing: timing, stream: stream}
	c.disk.Store(new(Disk))
	c.setLink(nil, nil)
	c.start(options.OnHealth, c.stayConnected)
	return c, nil
}

func (c *jetStreamClient) Close() { c.stop() }

func (c *jetStreamClient) setLink(session *session, err error) {
	if old := c.link.Swap(&link{session, err, make(chan struct{})}); old != nil {
		close(old.replaced)
	}
}

// session returns the connection. It waits only for the first attempt to replace a lost one, which in a cluster succeeds.
func (c *jetStreamClient) session(ctx context.Context) (*session, error) {
	for {
		link := c.link.Load()
		if link.err != nil || link.session != nil && !link.session.ended.Load() {
			return link.session, link.err
		}
		select {
		case <-link.replaced:
		case <-ctx.Done():
			return nil, errConnecting
		}
	}
}

func (c *jetStreamClient) stayConnected(ctx context.Context) {
	defer c.setLink(nil, errClosed)
	// The other members of the cluster are tried once after a loss. Later they would slow down each round.
	var peers []string
	for ctx.Err() == nil {
		session, err := dial(ctx, c.options, connspec.Servers(c.options.Config.JetStream.URL))
		if err != nil && len(peers) > 0 {
			if viaPeer, peerErr := dial(ctx, c.options, peers); peerErr == nil {
				session, err = viaPeer, nil
			}
		}
		if peers = nil; err != nil {
			err = errors.New("the bus cannot be reached: " + cause(err))
			c.setLink(nil, err)
			c.report(ctx, Health{Fault: err.Error()})
			sleep.For(ctx, c.timing.retry)
			continue
		}
		c.setLink(session, nil)
		c.watch(ctx, session)
		peers = session.conn.DiscoveredServers()
		c.running.Go(func() { session.drain(c.timing.publish) })
		// A server that takes connections only to drop them is not dialled in a tight loop.
		sleep.For(ctx, c.timing.retry/10)
	}
}

// watch keeps the stream until the session ends.
func (c *jetStreamClient) watch(ctx context.Context, session *session) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	go func() {
		<-session.done // Draining closes it at the latest.
		cancel()
	}()
	for purger := new(Purger); ctx.Err() == nil; {
		c.report(ctx, c.check(ctx, session, purger))
		c.rest(ctx, c.timing)
	}
}

func (c *jetStreamClient) check(ctx context.Context, session *session, purger *Purger) Health {
	c.makeRoom(ctx, session, purger)
	ctx, cancel := context.WithTimeout(ctx, c.timing.request)
	defer cancel()
	info, health := keepStream(ctx, session.js, c.stream, purgedByClients, func(info *jetstream.StreamInfo) bool { return !c.applied && !isManaged(info) })
	if info != nil {
		c.firstSeen.CompareAndSwap(nil, &info.TimeStamp)
		c.replicas.Store(int64(info.Config.Replicas))
		c.maxBytes.Store(info.Config.MaxBytes)
		c.applied, c.managed = c.applied || health == Health{}, isManaged(info)
	}
	var disk Disk
	if info != nil && c.managed {
		disk = askDisk(ctx, session)
	}
	if c.disk.Store(&disk); disk.isFull() {
		health.Fault = cmp.Or(health.Fault, FullFault)
	}
	if health.Fault == FullFault && !c.wasRefused.Load() {
		health.Fault = ""
	}
	return health
}

// makeRoom purges a stream that refuses events when it is full, or has its servers do that without delay.
func (c *jetStreamClient) makeRoom(ctx context.Context, session *session, purger *Purger) {
	retention := Retention{Stream: c.stream, Refused: c.refused.Swap(false)}
	if c.managed && retention.Refused && !c.disk.Load().isFull() {
		_ = session.conn.Publish(RefusedSubject, nil) // The next refusal makes up for it.
	}
	if c.managed || !c.stream.RefusesWhenFull() || c.replicas.Load() == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, c.timing.request)
	defer cancel()
	if _, err := purger.Purge(ctx, session.js, retention); err != nil {
		klog.V(2).InfoS("Cannot purge finished events now", "cause", explain(err))
	}
}
