// Package display is a subscriber that prints the events it receives.
package display

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"log"
	"net"
	"net/http"
	"slices"

	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// Run writes each event to out as one line of JSON, until ctx ends.
func Run(ctx context.Context, listener net.Listener, out io.Writer) error {
	lines := log.New(out, "", 0)
	server := wire.NewServer(func(request wire.Request) wire.Response {
		if err := show(request, lines); err != nil {
			return wire.Unread(err)
		}
		return wire.Response{Status: http.StatusAccepted}
	})
	stop := context.AfterFunc(ctx, func() { _ = server.Shutdown(ctx) })
	defer stop()
	return server.Serve(listener)
}

func show(request wire.Request, lines *log.Logger) error {
	limit, reserve := settings.DefaultDispatcher().MaxEventSize, func(int) bool { return true }
	body, err := request.Body.Read(limit, reserve)
	if err == nil {
		body, err = wire.Decompress(request.Headers, body, limit, reserve)
	}
	if err != nil {
		return err
	}
	events, err := event.Read(request.Headers, body)
	if err != nil {
		return err
	}
	for _, e := range events {
		pieces, _ := e.Structured()
		var line bytes.Buffer
		if err := json.Compact(&line, redact.Headers(slices.Concat(pieces[:]...))); err != nil {
			return err
		}
		lines.Print(line.String())
	}
	return nil
}
