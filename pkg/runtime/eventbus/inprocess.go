package eventbus

import (
	"context"
	"fmt"

	"github.com/nats-io/nats-server/v2/server"

	"github.com/millrace-dev/millrace/pkg/internal/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// runInProcess serves without TLS and encryption, and stops at once, since its clients have stopped before it.
func runInProcess(ctx context.Context, options Options) error {
	given := options.InProcess
	stream, err := busspec.ParseStream(given.Server.StreamConfig)
	if err != nil {
		return fmt.Errorf("streamConfig: %w", err)
	}
	options.Host, options.ClientPort, options.MonitorPort = inprocess.Host, server.RANDOM_PORT, 0
	e, err := start(&config{Server: given.Server, stream: stream, username: given.Username, password: given.Password}, options)
	if err != nil {
		return err
	}
	defer e.WaitForShutdown()
	defer e.Shutdown()

	js, err := e.jetStream()
	if err != nil {
		return err
	}
	defer js.Conn().Close()
	if err := bus.OpenElections(ctx, js); err != nil {
		return fmt.Errorf("open the elections: %w", err)
	}
	if found := e.check(ctx); found.notReady != nil {
		return found.notReady
	}
	given.Started(e.ClientURL(), func() bool {
		unfinished, err := bus.HasUnfinished(ctx, js)
		return unfinished || err != nil
	})
	<-ctx.Done()
	return nil
}
