// Package consume reads one partition of a super stream, in order and at least once.
// It is small on purpose: an example of what the pods of a SuperStreamConsumer run.
package consume

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/admin"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
)

// Options say what to read and where it goes.
type Options struct {
	// URI is rabbitmq-stream://host:port[/vhost], or rabbitmq-stream+tls://.
	URI, Username, Password string
	// Partition is the stream to read. Group is the name under which the broker keeps the offset.
	Partition, Group string
	// NoSingleActive lets other members of the group read at the same time.
	NoSingleActive bool
	// Post is the URL that gets each message. Without it they are printed.
	Post string
	// Presence holds a request to Post's /presence open, so that the receiver knows which processes live.
	Presence bool
	// Listen is the address for /readyz and /metrics.
	Listen string
}

// Run handles messages until ctx ends, and then stores the offset. It fails when the
// connection is lost: the kubelet restarts it with backoff, and the pod's status shows that.
func Run(ctx context.Context, options Options, out io.Writer) error {
	if options.Partition == "" || options.Group == "" {
		return fmt.Errorf("set %s and %s, as a SuperStreamConsumer does for its pods", names.PartitionVariable, names.ConsumerGroupVariable)
	}
	if options.Presence && options.Post == "" {
		return errors.New("--presence needs --post")
	}
	broker, err := brokerOptions(options)
	if err != nil {
		return err
	}
	var ready atomic.Bool
	registry := metrics.NewRegistry()
	counts := metrics.NewConsumer(registry, options.Partition, options.Group)
	server, err := serveAdmin(ctx, options.Listen, &ready, registry)
	if err != nil {
		return err
	}
	defer server.Close()

	// The end of ctx lets the message in hand finish. The end of alive does not.
	alive, fail := context.WithCancelCause(context.WithoutCancel(ctx))
	defer fail(nil)

	handle := printTo(out, options.Partition)
	if options.Post != "" {
		receiver, err := newPoster(options.Post, options.Partition, ctx.Done(), counts.Retries)
		if err != nil {
			return err
		}
		handle = receiver.post
		if options.Presence {
			if err := receiver.bePresent(alive, fail); err != nil {
				return ignoreStop(err)
			}
		}
	}

	partition, err := subscribe(alive, fail, broker, options)
	if err != nil {
		return fmt.Errorf("subscribe to %s: %w", options.Partition, err)
	}
	defer partition.close()
	ready.Store(true)

	for err == nil && ctx.Err() == nil && alive.Err() == nil {
		select {
		case <-ctx.Done():
		case <-alive.Done():
		case next := <-partition.messages:
			start := time.Now()
			err = handle(alive, next)
			if err == nil {
				counts.Handled.Inc()
				counts.Seconds.Observe(time.Since(start).Seconds())
				partition.handled.Store(next.offset)
			}
		}
	}
	if alive.Err() != nil {
		return context.Cause(alive)
	}
	return errors.Join(ignoreStop(err), partition.storeAndConfirm(alive))
}

func serveAdmin(ctx context.Context, address string, ready *atomic.Bool, registry *prometheus.Registry) (*http.Server, error) {
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", address)
	if err != nil {
		return nil, err
	}
	server := admin.NewServer(func() error {
		if !ready.Load() {
			return errors.New("not subscribed")
		}
		return nil
	}, registry, nil)
	go func() { _ = server.Serve(listener) }()
	return server, nil
}
