// Package jobsink is the pod that takes the events of one namespace's JobSinks, and creates their Jobs.
//
// It watches nothing. It needs the API server for every event anyway, and so reads the JobSink each time.
package jobsink

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/wire"
)

// The times of a shutdown, from SIGTERM. The listener closes once no request has come for quiet.
const quiet, listening, answering = 3 * time.Second, 20 * time.Second, 55 * time.Second

// Options configures the pod.
type Options struct {
	Namespace string
	// Listen and AdminListen are the addresses for events, and for health, metrics and status.
	Listen, AdminListen string
	// TapPort is the port of loopback for "millrace tail", or 0 for none.
	TapPort int
	// ServiceURL is the Service in front of the pod. It reports itself pending until that answers.
	ServiceURL string
}

// Run serves until ctx ends, and then answers the requests that it has taken.
func Run(signal context.Context, config *rest.Config, options Options) error {
	ctx, stop := context.WithCancel(context.WithoutCancel(signal))
	defer stop()
	api, err := newCluster(config, options.Namespace)
	if err != nil {
		return err
	}
	var listeners net.ListenConfig
	events, err := listeners.Listen(ctx, "tcp", options.Listen)
	if err != nil {
		return err
	}
	adminListener, err := listeners.Listen(ctx, "tcp", options.AdminListen)
	if err != nil {
		return errors.Join(err, events.Close())
	}

	r := newReceiver(api, options.Namespace)
	r.tap.Start(ctx, options.TapPort)
	go admin.AwaitService(ctx, options.ServiceURL, func(fault string) {
		if fault == "" {
			r.board.UpdateHealth(func(h *podstatus.Health) { h.Pending = 0 })
		}
	})
	adminServer := admin.NewServer(func() error { return nil }, r.metrics.Registry, r.board)
	defer adminServer.Close()
	server := wire.NewServer(func(request wire.Request) wire.Response { return r.handle(ctx, request) })
	failed := make(chan error, 2)
	go func() { failed <- fmt.Errorf("serve status: %w", adminServer.Serve(adminListener)) }()
	go func() { failed <- fmt.Errorf("serve events: %w", server.Serve(events)) }()
	klog.InfoS("Serving events", "address", events.Addr())

	select {
	case err := <-failed:
		return err
	case <-signal.Done():
	}
	draining, cancel := context.WithTimeout(ctx, listening)
	defer cancel()
	finishing, cancel := context.WithTimeout(ctx, answering)
	defer cancel()
	server.Drain(draining, quiet)
	return server.Shutdown(finishing)
}
