package process

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"

	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// listenForTap opens the socket through which events, retry and skip reach a part. Only the user can reach it, unlike a port.
// It returns nil without a DataDir, and after an error, which is no reason to stop.
func (p *process) listenForTap(ctx context.Context, kind *kinds.Resource, namespace, name string) net.Listener {
	if p.DataDir == "" {
		return nil
	}
	path := tapapi.Socket(p.DataDir, kind.Singular(), namespace, name)
	_ = os.Remove(path) // A crash leaves it behind.
	err := os.MkdirAll(filepath.Dir(path), 0o700)
	var listener net.Listener
	if err == nil {
		listener, err = new(net.ListenConfig).Listen(ctx, "unix", path)
	}
	if err != nil {
		p.console.warn("millrace", fmt.Sprintf("events, retry and skip cannot reach this run; give --data-dir as a shorter or a relative path: %v", err))
		return nil
	}
	p.taps = append(p.taps, listener)
	return listener
}

func (p *process) closeTaps() {
	for _, listener := range p.taps {
		_ = listener.Close() // Most have been.
	}
}
