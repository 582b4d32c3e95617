// Package eventbus is one server of a managed EventBus: NATS with JetStream, embedded.
package eventbus

import (
	"cmp"
	"context"
	"errors"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

const (
	// A server looks at its directory and its health every checkInterval, or every retryInterval while it is not ready.
	checkInterval = time.Second
	retryInterval = 200 * time.Millisecond
	// restartTurn is the time that each server of a cluster has to itself for a restart.
	restartTurn = 15 * time.Second
)

// Options say where a server's files are, and who it is.
type Options struct {
	// ConfigDir has the files that package busspec names.
	ConfigDir, StoreDir string
	// Name is the pod's, which ends in its ordinal. Advertise is the host name by which the others reach it.
	Name, Advertise string

	// Host is by default every address, and each port the usual one.
	Host                                          string
	ClientPort, RoutePort, MonitorPort, AdminPort int

	// InProcess is for millrace local alone.
	InProcess *inprocess.Bus `json:"-"`

	// Tests replace these.
	statVolume func(dir string) (volume, error)
	syncFile   func(path string) error
	listDelay  time.Duration
}

// Run serves until ctx ends, and then leaves within a few seconds.
func Run(ctx context.Context, options Options) error {
	if options.InProcess != nil {
		return runInProcess(ctx, options)
	}
	return newNode(options).run(ctx)
}

func (o Options) listen(ctx context.Context, port int) (net.Listener, error) {
	return new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(o.Host, strconv.Itoa(port)))
}

// node is the pod's process: it starts, checks and restarts the NATS server.
type node struct {
	options Options
	board   *admin.Board

	nats *embedded
	// loaded is the last content of the directory to have been applied, or refused for the reason in refusal.
	loaded  files
	refusal string

	// These two are for the admin port.
	serving  atomic.Pointer[embedded]
	notReady atomic.Pointer[error]
}

func newNode(options Options) *node {
	options.ClientPort = cmp.Or(options.ClientPort, busspec.ClientPort)
	options.RoutePort = cmp.Or(options.RoutePort, busspec.RoutePort)
	options.MonitorPort = cmp.Or(options.MonitorPort, busspec.MonitorPort)
	options.AdminPort = cmp.Or(options.AdminPort, podstatus.ArgoPort)
	if options.statVolume == nil {
		options.statVolume = volumeOf(options)
	}
	if options.syncFile == nil {
		options.syncFile = syncFile
	}
	n := &node{options: options, board: admin.NewHealthBoard(podstatus.Health{Version: server.VERSION})}
	n.stop("the server is starting")
	return n
}

func (n *node) run(ctx context.Context) error {
	n.loaded = readFiles(n.options.ConfigDir)
	config, err := parse(n.loaded)
	if err != nil {
		return err
	}
	listener, err := n.options.listen(ctx, n.options.AdminPort)
	if err != nil {
		return err
	}
	registry := metrics.NewRegistry()
	registry.MustRegister(collector{&n.serving})
	adminServer := admin.NewServer(func() error { return *n.notReady.Load() }, registry, n.board)
	go func() { _ = adminServer.Serve(listener) }() // If it fails, so does the pod's liveness probe.
	defer adminServer.Close()

	if err := n.startWithRoom(ctx, config); err != nil || n.nats == nil {
		return err
	}
	defer n.stop("the server is stopping")
	return n.serve(ctx, n.follow)
}

// serve looks after the server until ctx ends, and calls follow after each check.
func (n *node) serve(ctx context.Context, follow func(condition) error) error {
	for {
		found := n.nats.check(ctx)
		n.report(found)
		pause := checkInterval
		if found.notReady != nil {
			pause = retryInterval
		}
		if !sleep.For(ctx, pause) {
			return nil
		}
		if err := n.nats.failure(); err != nil {
			return err
		}
		if found.broken {
			if err := n.recover(ctx, found); err != nil || ctx.Err() != nil {
				return err
			}
		} else if err := follow(found); err != nil {
			return err
		}
	}
}

func (n *node) report(found condition) {
	n.notReady.Store(&found.notReady)
	room := cmp.Or(n.nats.room.Load(), &room{})
	n.board.UpdateHealth(func(health *podstatus.Health) {
		health.Room = room.warning
		health.BusFault, health.Refusal = found.Fault, cmp.Or(n.refusal, found.Warning)
		health.Loaded = podstatus.Digest([]byte(n.loaded.server))
	})
}

func (n *node) start(config *config) (err error) {
	if n.nats, err = start(config, n.options); err == nil {
		n.serving.Store(n.nats)
	}
	return err
}

func (n *node) stop(why string) {
	n.notReady.Store(new(errors.New(why)))
	n.board.UpdateHealth(func(health *podstatus.Health) { health.BusFault, health.Room = why, nil })
	n.serving.Store(nil)
	if n.nats != nil {
		n.nats.stop()
		n.nats = nil
	}
}
