package channelcontroller

import (
	"encoding/json"
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	kubefake "k8s.io/client-go/kubernetes/fake"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	. "github.com/millrace-dev/millrace/pkg/operator/internal/framework/operatortest"
)

const (
	jetStream = `{jetstream: {url: "nats://bus:4222", accessSecret: {name: access, key: auth}}}`
	durable   = `{metadata: {name: c, annotations: {millrace.dev/event-bus: one}}}`
)

// routed has the buses one and two in the namespace ns, and there a pod "n" that carries out the routes.
type routed struct {
	*fixture

	mu sync.Mutex
	// loaded is the last document, which a pod keeps when the Secret goes.
	loaded []byte
	stores map[string]map[string]podstatus.Store
	// backlog keeps every stream from draining, and paused the pod from loading.
	backlog int64
	paused  bool
	// amend changes the report on each bus.
	amend func(*podstatus.Bus)
}

func runRouted(t *testing.T, test func(*testing.T, *routed)) {
	t.Helper()
	run(t, func(t *testing.T, base *fixture) {
		f := &routed{fixture: base, stores: map[string]map[string]podstatus.Store{"one": {}, "two": {}}}
		f.InstallArgoCRDs()
		Create(t, f.Kube.CoreV1().Secrets("ns"), Parse[corev1.Secret](t, `{metadata: {name: access}, data: {auth: Zmlyc3Q=, other: eA==}}`))
		f.AddBus("ns", "one", jetStream)
		f.AddBus("ns", "two", jetStream)
		f.setFault("n", f.serve)
		f.addEndpoints("ns")
		f.addPod("ns", "n", corev1.ConditionTrue)
		test(t, f)
	})
}

// stored reads the routes without a request, so that tests can count the controller's.
func (f *routed) stored() []byte {
	kube, _ := f.Kube.(*kubefake.Clientset)
	object, _ := kube.Tracker().Get(corev1.SchemeGroupVersion.WithResource("secrets"), "ns", names.DispatcherRoutes)
	if secret, exists := object.(*corev1.Secret); exists {
		return secret.Data[routes.SecretKey]
	}
	return nil
}

func (f *routed) serve(report *podstatus.Report) error {
	f.mu.Lock()
	defer f.mu.Unlock()
	if text := f.stored(); text != nil && !f.paused {
		f.loaded = text
	}
	var document routes.Document
	if f.loaded == nil {
		return nil
	}
	if err := json.Unmarshal(f.loaded, &document); err != nil {
		return err
	}
	report.Routes = &podstatus.Routes{Loaded: podstatus.Digest(f.loaded), Buses: map[string]podstatus.Bus{}}
	for _, bus := range document.Buses {
		report.Routes.Buses[bus.Name] = f.carryOut(bus)
	}
	return nil
}

func (f *routed) carryOut(bus routes.Bus) podstatus.Bus {
	report := podstatus.Bus{Active: true, Tidied: podstatus.Digest(f.loaded), Stores: map[string]podstatus.Store{}, Subscriptions: map[string]podstatus.Subscription{}}
	var all []routes.Subscription
	for name, channel := range bus.Stores() {
		if channel.Phase == routes.Discarded || channel.Phase == routes.Draining && f.backlog == 0 {
			delete(f.stores[bus.Name], name)
			continue
		}
		f.stores[bus.Name][name] = podstatus.Store{Open: channel.Phase == routes.Open}
		all = append(all, channel.Subscriptions...)
	}
	for _, source := range bus.Sources {
		all = append(all, source.Subscriptions...)
	}
	for _, s := range all {
		report.Subscriptions[s.ID] = podstatus.Subscription{Loaded: podstatus.RouteDigest(s), Backlog: f.backlog}
	}
	for name, store := range f.stores[bus.Name] {
		report.Stores[name] = store
	}
	if f.amend != nil {
		f.amend(&report)
	}
	return report
}

func (f *routed) change(edit func()) {
	f.mu.Lock()
	edit()
	f.mu.Unlock()
	f.Settle()
}

func (f *routed) document() (document routes.Document) {
	f.T.Helper()
	if text := f.stored(); text != nil {
		require.NoError(f.T, json.Unmarshal(text, &document))
	}
	return document
}

// routes lists each stream and source as "bus/name Phase [subscriptions]". A Subscription without an entry has a "?".
func (f *routed) routes() (lines []string) {
	f.T.Helper()
	add := func(bus, name string, phase routes.Phase, subscriptions []routes.Subscription) {
		var listed []string
		for _, s := range subscriptions {
			if s.Entry == nil {
				s.Name += "?"
			}
			listed = append(listed, s.Name)
		}
		lines = append(lines, fmt.Sprintf("%s/%s %s [%s]", bus, name, phase, strings.Join(listed, " ")))
	}
	for _, bus := range f.document().Buses {
		for name, channel := range bus.Stores() {
			add(bus.Name, name, channel.Phase, channel.Subscriptions)
		}
		for _, source := range bus.Sources {
			add(bus.Name, source.Name, "source", source.Subscriptions)
		}
	}
	return lines
}

func (f *routed) subscribe(apiVersion, kind, channel, subscriber string) {
	f.T.Helper()
	Create(f.T, f.Millrace.MessagingV1().Subscriptions("ns"), Parse[messagingv1.Subscription](f.T,
		fmt.Sprintf(`{metadata: {name: s}, spec: {channel: {apiVersion: %s, kind: %s, name: %s}, subscriber: %s}}`, apiVersion, kind, channel, subscriber)))
	f.Settle()
}

// setBus removes the annotation for "".
func (f *routed) setBus(bus string) {
	f.T.Helper()
	Edit(f.T, f.imcs, "c", func(imc *messagingv1.InMemoryChannel) {
		if imc.Annotations[names.BusAnnotation] = bus; bus == "" {
			delete(imc.Annotations, names.BusAnnotation)
		}
	})
	f.Settle()
}

func (f *routed) hasDispatcher() bool {
	f.T.Helper()
	return Exists(f.T, f.Kube.AppsV1().Deployments("ns"), dispatcher)
}
