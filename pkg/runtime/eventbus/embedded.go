package eventbus

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
)

// embedded is the NATS server from one start to its stop.
type embedded struct {
	*server.Server
	options Options
	log     *logger
	// held has the streams of which the server has had all that their leaders had, and caughtUp is set once that is all of them.
	held     map[string]bool
	caughtUp bool

	// Only a single server has these two, unless its settings do without the syncs.
	syncs *groupSync
	relay *relay

	spaces       *spaces
	maxFileStore atomic.Int64
	room         atomic.Pointer[room]
	// refused has the stream purged at once.
	refused chan struct{}
	cancel  context.CancelFunc
	running sync.WaitGroup

	// mu guards these from the goroutines in running.
	mu     sync.Mutex
	config *config
	js     jetstream.JetStream
}

// start starts a server, and returns once the store has been read and the ports are open.
func start(config *config, options Options) (*embedded, error) {
	serverOptions, err := config.serverOptions(options)
	if err != nil {
		return nil, err
	}
	inGroups := syncsInGroups(serverOptions)
	running, err := server.NewServer(serverOptions)
	if err != nil {
		return nil, err
	}
	ctx, cancel := context.WithCancel(context.Background())
	e := &embedded{
		Server: running, options: options, log: &logger{}, config: config, held: map[string]bool{},
		spaces: newSpaces(), refused: make(chan struct{}, 1), cancel: cancel,
	}
	e.maxFileStore.Store(config.maxFileStore())
	e.SetLogger(e.log, config.Debug, config.Trace)
	e.Start()
	for e.log.fatal.Load() == nil && e.Running() && !e.ReadyForConnections(100*time.Millisecond) { //nolint:revive // The call waits.
	}
	watch := &spaceWatch{}
	if err = e.failure(); err == nil {
		e.measureSpace(watch)
	}
	if err == nil && inGroups {
		e.syncs = &groupSync{syncFile: options.syncFile}
		e.adoptStores()
		e.relay, err = startRelay(options, e.Server, e.syncs.wait)
	}
	if err != nil {
		e.halt()
		return nil, err
	}
	e.running.Go(func() { e.watchSpace(ctx, watch) })
	e.running.Go(func() { (&retainer{embedded: e}).run(ctx) })
	return e, nil
}

func (e *embedded) adoptStores() {
	account, err := e.LookupAccount(account)
	if err != nil {
		return
	}
	for _, store := range storesOf(account) {
		shortenCache(store)
	}
	if e.syncs != nil {
		e.syncs.adopt(account)
	}
}

// clientAddress is where clients connect.
func (e *embedded) clientAddress() *net.TCPAddr {
	if e.relay != nil {
		return e.relay.listener.Addr().(*net.TCPAddr)
	}
	return e.Addr().(*net.TCPAddr)
}

func (e *embedded) current() *config {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.config
}

func (e *embedded) failure() error {
	if message := e.log.fatal.Load(); message != nil {
		return errors.New(*message)
	}
	if !e.Running() {
		return errors.New("the NATS server has stopped")
	}
	return nil
}

// stop hands over what the server leads, and lets its clients finish.
func (e *embedded) stop() {
	e.stopOwnWork()
	e.LameDuckShutdown()
	e.halt()
}

// halt ends the server without warning its clients.
func (e *embedded) halt() {
	e.stopOwnWork()
	e.Shutdown()
	e.WaitForShutdown()
	if e.relay != nil {
		e.relay.stop()
	}
}

func (e *embedded) stopOwnWork() {
	if e.relay != nil {
		e.relay.refuseNew()
	}
	e.cancel()
	e.running.Wait()
	if e.js != nil {
		e.js.Conn().Close()
	}
}

// reload applies a configuration. It fails with server.ErrConfigReloadNotSupported for a change that needs a restart.
func (e *embedded) reload(next *config) error {
	serverOptions, err := next.serverOptions(e.options)
	if err != nil {
		return err
	}
	// Connections take their level of logging during the reload.
	e.SetLogger(e.log, next.Debug, next.Trace)
	if err := e.ReloadOptions(serverOptions); err != nil {
		e.SetLogger(e.log, e.config.Debug, e.config.Trace)
		return err
	}
	if next.MaxPayload != e.config.MaxPayload {
		e.askClientsToReconnect()
	}
	e.mu.Lock()
	e.config = next
	e.mu.Unlock()
	e.maxFileStore.Store(next.maxFileStore())
	sleep.Wake(e.spaces.changed)
	return nil
}

// askClientsToReconnect has all clients reconnect, which is how they learn of a new max_payload.
func (e *embedded) askClientsToReconnect() {
	if clients, err := e.Connz(&server.ConnzOptions{Limit: e.NumClients()}); err == nil {
		for _, client := range clients.Conns {
			_ = e.LDMClientByID(client.Cid) // It may have gone.
		}
	}
}

// jetStream returns a client within the process. A new password ends the one before.
func (e *embedded) jetStream() (jetstream.JetStream, error) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.js != nil && !e.js.Conn().IsClosed() {
		return e.js, nil
	}
	conn, err := nats.Connect("", nats.InProcessServer(e), nats.UserInfo(e.config.username, e.config.password),
		nats.Name(e.Name()), nats.NoReconnect(), nats.ErrorHandler(func(*nats.Conn, *nats.Subscription, error) {}))
	if err != nil {
		return nil, err
	}
	if err := e.subscribeOwnSubjects(conn); err != nil {
		conn.Close()
		return nil, err
	}
	e.js, err = jetstream.New(conn)
	return e.js, err
}

// logger keeps a fatal error from ending the process, which can then go back to the last configuration.
type logger struct{ fatal, warning atomic.Pointer[string] }

// Noticef drops the banner's empty lines, on which klog panics if it has been given a logger.
func (*logger) Noticef(format string, v ...any) {
	if format != "" {
		klog.InfofDepth(2, format, v...)
	}
}

func (*logger) Debugf(format string, v ...any) { klog.InfofDepth(2, format, v...) }
func (*logger) Tracef(format string, v ...any) { klog.InfofDepth(2, format, v...) }
func (*logger) Errorf(format string, v ...any) { klog.ErrorfDepth(2, format, v...) }

// Warnf drops repeats, since the server warns of each health check that fails.
func (l *logger) Warnf(format string, v ...any) {
	message := fmt.Sprintf(format, v...)
	last := l.warning.Swap(&message)
	if last == nil || *last != message {
		klog.WarningDepth(2, message)
	}
}

func (l *logger) Fatalf(format string, v ...any) {
	l.Errorf(format, v...)
	l.fatal.CompareAndSwap(nil, new(fmt.Sprintf(format, v...)))
}
