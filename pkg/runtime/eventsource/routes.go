package eventsource

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"strconv"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/buspod"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/source/endpoint"
)

// port is the routes that share a port number.
type port struct {
	endpoint.Port

	parts []*buspod.Part
}

func (p *pod) prepareRoutes() (func(context.Context) error, error) {
	ports, largest := map[int]*port{}, 0
	var hooked []registered
	err := p.eachEvent(func(event sourcespec.Event, env source.Env) (err error) {
		number, part := sourcespec.Port(event.Endpoint), p.Part(event.String())
		if ports[number] == nil {
			if ports[number], err = p.newPort(event.Endpoint); err != nil {
				return err
			}
		}
		port := ports[number]
		publisher, err := p.newPublisher(event)
		if err != nil {
			return err
		}
		format, err := p.types[event.Type].format(env)
		if err != nil {
			return err
		}
		route, err := endpoint.New(env, event, format, publisher)
		if err != nil {
			return err
		}
		if event.IsAuthenticated() {
			p.watchAuth(event, &route.Auth)
		}
		port.Routes[sourcespec.Path(event.Endpoint)] = route
		part.Begin()
		port.parts, largest = append(port.parts, part), max(largest, event.PayloadLimit())

		if !event.Hooks.Registered {
			return nil
		}
		targets, err := p.types[event.Type].targets(env)
		if len(targets) > 0 {
			hooked = append(hooked, registered{event: event, part: part, publisher: publisher, targets: targets})
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	buffer := endpoint.NewBuffer(largest)
	for _, port := range ports {
		port.Buffer = buffer
	}
	return func(ctx context.Context) error { return p.serve(ctx, ports, hooked) }, nil
}

func (p *pod) newPort(spec *eventsv1alpha1.Endpoint) (*port, error) {
	created := &port{Port: endpoint.Port{Routes: map[string]*endpoint.Route{}}}
	if spec.ServerCertSecret != nil {
		pair, err := p.Keys.KeyPair(spec.ServerCertSecret, spec.ServerKeySecret)
		if err != nil {
			return nil, fmt.Errorf("serverCertSecret and serverKeySecret: %w", err)
		}
		created.Certificate = &pair
	}
	return created, nil
}

func (p *pod) watchAuth(event sourcespec.Event, tally *endpoint.AuthTally) {
	part := event.String()
	// The names of the keys, since nothing in status may follow from their values.
	identity, _ := json.Marshal([]any{part, event.Endpoint.AuthSecret, event.Hooks.Secret}) // They were decoded from JSON.
	id := podstatus.Digest(identity)
	p.WatchInput(func(inputs podstatus.Inputs) {
		if report := tally.Report(time.Now()); report != (podstatus.RouteAuth{}) {
			report.Part = part
			inputs.Routes[id] = report
		}
	})
}

// serve runs the ports until ctx ends or one of them fails, and keeps the hooks once all are bound.
func (p *pod) serve(ctx context.Context, ports map[int]*port, hooked []registered) error {
	p.SetActive(true)
	running, ctx := errgroup.WithContext(ctx)
	var bound atomic.Int64
	for number, port := range ports {
		running.Go(func() error {
			listener, err := p.bind(ctx, number, port.parts)
			if err != nil {
				return nil // The pod is stopping.
			}
			if int(bound.Add(1)) == len(ports) {
				p.Started()
				running.Go(func() error {
					p.keepHooks(ctx, hooked)
					return nil
				})
			}
			return port.Serve(ctx, listener, p.timing.quiet)
		})
	}
	return running.Wait()
}

// bind listens on a port, and retries until ctx ends.
func (p *pod) bind(ctx context.Context, number int, parts []*buspod.Part) (listener net.Listener, err error) {
	err = wait.PollUntilContextCancel(ctx, p.timing.rebind, true, func(ctx context.Context) (bool, error) {
		var failure error
		if p.InProcess != nil {
			listener = p.InProcess.Ports[number]
		} else {
			listener, failure = new(net.ListenConfig).Listen(ctx, "tcp", net.JoinHostPort(p.host, strconv.Itoa(number)))
		}
		for _, part := range parts {
			part.Report(failure)
		}
		return failure == nil, nil
	})
	return listener, err
}
