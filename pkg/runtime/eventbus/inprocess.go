package eventbus

import (
	"context"
	"fmt"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
)

// runInProcess serves without TLS and encryption, and stops at once, since its clients have stopped before it.
func runInProcess(ctx context.Context, options Options) error {
	given := options.InProcess
	stream, err := busspec.ParseStream(given.Server.StreamConfig)
	if err != nil {
		return fmt.Errorf("streamConfig: %w", err)
	}
	options.Host, options.ClientPort = inprocess.Host, server.RANDOM_PORT
	n := newNode(options)
	n.options.MonitorPort = 0
	if err := n.start(&config{Server: given.Server, stream: stream, username: given.Username, password: given.Password}); err != nil {
		return err
	}
	defer func() {
		if n.nats != nil {
			n.nats.halt()
		}
	}()

	js, err := n.nats.jetStream()
	if err != nil {
		return err
	}
	if err := jsbus.OpenElections(ctx, js); err != nil {
		return fmt.Errorf("open the elections: %w", err)
	}
	if found := n.nats.check(ctx); found.notReady != nil {
		return found.notReady
	}
	// A restart keeps the port.
	address := n.nats.clientAddress()
	n.options.ClientPort = address.Port
	given.Started("nats://"+address.String(), func() bool { return n.hasUnfinished(ctx) })
	return n.serve(ctx, func(condition) error { return nil })
}

func (n *node) hasUnfinished(ctx context.Context) bool {
	e := n.serving.Load()
	if e == nil {
		return true
	}
	js, err := e.jetStream()
	if err != nil {
		return true
	}
	unfinished, err := jsbus.HasUnfinished(ctx, js)
	return unfinished || err != nil
}
