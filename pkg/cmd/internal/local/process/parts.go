package process

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net"
	"path/filepath"
	"sync"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/local/plan"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/runtime/dispatcher"
	"github.com/millrace-dev/millrace/pkg/runtime/eventbus"
	"github.com/millrace-dev/millrace/pkg/runtime/eventsource"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
	"github.com/millrace-dev/millrace/pkg/runtime/sensor"
	"github.com/millrace-dev/millrace/pkg/runtime/sinksource"
)

// The buses have a login, made for each run, since every user of the machine can reach loopback.
const busUser, loginSecret, loginKey = "client", "bus", "client-auth"

func (p *process) login() string { return "username: " + busUser + "\npassword: " + p.password + "\n" }

func (p *process) startBuses(ctx context.Context) error {
	p.password, p.busConfigs = "p"+rand.Text(), map[types.NamespacedName]eventsv1alpha1.BusConfig{}
	for _, bus := range p.plan.Buses {
		started := make(chan string, 1)
		options := eventbus.Options{Name: bus.Name, StoreDir: filepath.Join(p.dir, bus.Namespace, bus.Name), InProcess: &inprocess.Bus{
			Server: bus.Server, Username: busUser, Password: p.password, Temporary: p.DataDir == "",
			Started: func(url string, isBusy func() bool) {
				p.watch(isBusy)
				started <- url
			},
		}}
		p.buses.start(ctx, p.fail, bus.Label, func(ctx context.Context) error { return eventbus.Run(ctx, options) })
		select {
		case <-ctx.Done():
			return ctx.Err()
		case url := <-started:
			p.busConfigs[bus.NamespacedName] = eventsv1alpha1.BusConfig{JetStream: &eventsv1alpha1.JetStreamConfig{
				URL: url, StreamConfig: bus.Server.StreamConfig,
				AccessSecret: &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: loginSecret}, Key: loginKey},
			}}
		}
	}
	return nil
}

func (p *process) listenForAdmin(ctx context.Context) (net.Listener, error) {
	port, err := p.ports.listen(ctx, 0)
	return p.ports.listeners[port], err
}

func (p *process) startDispatchers(ctx context.Context) (probes []probe, err error) {
	login := map[string]*corev1.Secret{loginSecret: {Data: map[string][]byte{loginKey: []byte(p.login())}}}
	for _, d := range p.plan.Dispatchers {
		inputs := d.Routes
		inputs.Buses = map[string]routeplan.Bus{}
		for _, name := range inputs.BusNames() {
			inputs.Buses[name] = routeplan.Bus{Config: p.busConfigs[types.NamespacedName{Namespace: d.Namespace, Name: name}], Secrets: login}
		}
		document := routeplan.Plan(inputs)
		given := &inprocess.Dispatcher{
			Settings: p.plan.Settings, Channels: d.Channels, Brokers: d.Brokers, KeepsPositions: p.plan.HasRefused,
			Events: p.ports.listeners[d.Port], Started: p.watch,
		}
		if given.Routes, err = json.Marshal(document); err != nil {
			return nil, err
		}
		if given.Admin, err = p.listenForAdmin(ctx); err != nil {
			return nil, err
		}
		given.Tap = p.listenForTap(ctx, kinds.Subscription, d.Namespace, "")
		label := "the dispatcher of namespace " + d.Namespace
		p.dispatchers.start(ctx, p.fail, label, func(ctx context.Context) error {
			return dispatcher.Run(ctx, nil, dispatcher.Options{Namespace: d.Namespace, InProcess: given})
		})
		probes = append(probes, probe{label, given.Admin.Addr(), func(report podstatus.Report) error {
			return dispatcherReadiness(report, d, document)
		}})
	}
	return probes, nil
}

func (p *process) startSensors(ctx context.Context) (probes []probe, err error) {
	for _, w := range p.plan.Sensors {
		options := sensor.Options{CredentialHosts: w.CredentialHosts, Division: w.Division}
		options.Namespace, options.Name = w.Namespace, w.Name
		if options.InProcess, options.Bus, err = p.podOf(ctx, kinds.Sensor, w); err != nil {
			return nil, err
		}
		p.sensors.start(ctx, p.fail, w.Label, func(ctx context.Context) error { return sensor.Run(ctx, options) })
		probes = append(probes, probe{w.Label, options.InProcess.Admin.Addr(), sensorReadiness})
	}
	return probes, nil
}

func (p *process) startSources(ctx context.Context) (probes []probe, err error) {
	for _, w := range p.plan.Sources {
		var options eventsource.Options
		options.Namespace, options.Name = w.Namespace, w.Name
		if options.InProcess, options.Bus, err = p.podOf(ctx, kinds.EventSource, w); err != nil {
			return nil, err
		}
		p.sources.start(ctx, p.fail, w.Label, func(ctx context.Context) error { return eventsource.Run(ctx, options) })
		probes = append(probes, probe{w.Label, options.InProcess.Admin.Addr(), sourceReadiness})
	}
	if len(p.plan.Pings) > 0 {
		p.sources.start(ctx, p.fail, "the PingSources", func(ctx context.Context) error { return sinksource.RunPings(ctx, p.plan.Settings, p.plan.Pings) })
	}
	return probes, nil
}

func (p *process) podOf(ctx context.Context, kind *kinds.Resource, w *plan.Workload) (pod *inprocess.Pod, bus string, err error) {
	pod = &inprocess.Pod{
		Spec: w.Spec, Keys: w.Keys, BusKeys: keys.Secrets(map[string]string{loginSecret + "/" + loginKey: p.login()}), Ports: map[int]net.Listener{},
		Temporary: p.DataDir == "",
	}
	for asked, port := range w.Ports {
		pod.Ports[asked] = p.ports.listeners[port]
	}
	if pod.Admin, err = p.listenForAdmin(ctx); err != nil {
		return nil, "", err
	}
	pod.Tap = p.listenForTap(ctx, kind, w.Namespace, w.Name)
	config, err := json.Marshal(p.busConfigs[w.Bus])
	return pod, string(config), err
}

// stage is a group of parts that stop together.
type stage struct {
	parts sync.WaitGroup
	ends  []context.CancelFunc
}

// start runs a part until the stage stops. If it fails before that, the whole run does.
func (s *stage) start(ctx context.Context, fail context.CancelCauseFunc, label string, run func(context.Context) error) {
	ctx, end := context.WithCancel(context.WithoutCancel(ctx))
	s.ends = append(s.ends, end)
	s.parts.Go(func() {
		if err := run(ctx); err != nil && ctx.Err() == nil {
			fail(&failure{fmt.Errorf("%s: %w", label, err)})
		}
	})
}

func (s *stage) stop() {
	for _, end := range s.ends {
		end()
	}
	s.parts.Wait()
}

// failure is the cause when a part, and not a signal, ends the run.
type failure struct{ error }
