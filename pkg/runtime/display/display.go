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

	"github.com/millrace-dev/millrace/pkg/internal/redact"
	"github.com/millrace-dev/millrace/pkg/internal/settings"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/event"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/wire"
)

// Run writes each event to out as one line of JSON, until ctx ends.
func Run(ctx context.Context, listener net.Listener, out io.Writer) error {
	lines := log.New(out, "", 0)
	server := wire.NewServer(func(request wire.Request) wire.Response {
		if err := show(request, lines); err != nil {
			return wire.Response{Status: http.StatusBadRequest, Text: err.Error()}
		}
		return wire.Response{Status: http.StatusAccepted}
	})
	stop := context.AfterFunc(ctx, func() { _ = server.Shutdown(ctx) })
	defer stop()
	return server.Serve(listener)
}

func show(request wire.Request, lines *log.Logger) error {
	body, err := request.Body.Read(settings.DefaultDispatcher().MaxEventSize, func(int) bool { return true })
	if err != nil {
		return err
	}
	events, err := event.Read(request.Headers, body)
	if err != nil {
		return err
	}
	for _, e := range events {
		pieces, _, err := e.Structured()
		if err != nil {
			return err
		}
		var line bytes.Buffer
		if err := json.Compact(&line, redact.Headers(slices.Concat(pieces[:]...))); err != nil {
			return err
		}
		lines.Print(line.String())
	}
	return nil
}
