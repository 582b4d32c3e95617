package process

import (
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/plan"
	"github.com/millrace-dev/millrace/pkg/internal/contract/tapapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
)

// searchRange is how far above a port that is taken another is looked for, so that an address stays the same from run to run.
const searchRange = 20

// ports holds listeners on loopback, by number.
type ports struct {
	// isEphemeral has the system choose each port. isRequired makes it an error if the channels' is taken.
	isEphemeral, isRequired bool
	// avoided are left to others.
	avoided []int

	listeners map[int]net.Listener
}

// open listens on a port for each request. Exact matches come first, so that a request that has to move takes nobody's port.
func (p *ports) open(ctx context.Context, requests []plan.Request) ([]int, error) {
	opened := make([]int, len(requests))
	if i := slices.IndexFunc(requests, func(r plan.Request) bool { return r.ForChannels }); i >= 0 && p.isRequired && !p.isEphemeral {
		var err error
		if opened[i], err = p.listen(ctx, requests[i].Number); err != nil {
			return nil, fmt.Errorf("--port: %w; take another, or leave the flag out", err)
		}
	}
	for distance := 0; distance <= searchRange && !p.isEphemeral; distance++ {
		for i, request := range requests {
			if number := request.Number + distance; opened[i] == 0 && request.Number != 0 && !slices.Contains(p.avoided, number) {
				opened[i], _ = p.listen(ctx, number) // The next is tried.
			}
		}
	}
	for i := range opened {
		if opened[i] == 0 {
			var err error
			if opened[i], err = p.listen(ctx, 0); err != nil {
				return nil, err
			}
		}
	}
	return opened, nil
}

func (p *ports) listen(ctx context.Context, number int) (int, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(inprocess.Host, strconv.Itoa(number)))
	if err != nil {
		return 0, err
	}
	address, _ := listener.Addr().(*net.TCPAddr)
	p.listeners[address.Port] = listener
	return address.Port, nil
}

func (p *ports) close() {
	for _, listener := range p.listeners {
		_ = listener.Close() // Most have been.
	}
}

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
