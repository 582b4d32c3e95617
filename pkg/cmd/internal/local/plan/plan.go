// Package plan decides what of some manifests runs on one machine, and how its parts reach each other.
// It stands where the controllers do, and calls their rules. It uses no client and no clock.
package plan

import (
	"fmt"
	"net"
	"net/url"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/types"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
	"github.com/millrace-dev/millrace/pkg/cmd/internal/validate"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/routeplan"
	"github.com/millrace-dev/millrace/pkg/runtime/inprocess"
)

// Options is what the user adds to the manifests.
type Options struct {
	// Namespace is that of the objects that have none.
	Namespace string
	Services  Mappings
	// ChannelPort is the port that channels ask for.
	ChannelPort int
	// Began is when the run did. A Subscription that is new to a store reads from then.
	Began time.Time
}

// Request asks for a port on loopback. Number is 0 if any will do.
type Request struct {
	Number int
	// ForChannels marks the port that Options.ChannelPort names.
	ForChannels bool
}

// OpenPorts returns a port for each request, in order.
type OpenPorts func([]Request) ([]int, error)

// Plan is all that runs, and what to tell the user of it.
type Plan struct {
	Buses            []Bus
	Sources, Sensors []*Workload
	Dispatchers      []*Dispatcher
	// Pings have their sinks in their status.
	Pings    []*sourcesv1.PingSource
	Settings settings.Dispatcher
	// StandIns answer for Services on StandInPort, each below the path that is its key.
	StandIns    map[string]StandIn
	StandInPort int

	// HasRefused means that an object was left out for a fault, and so may be back in the next run.
	HasRefused bool

	// Running says where each object listens or delivers, LeftOut what does not run and why, and Notes what runs differently.
	Running, LeftOut, Notes []Line
}

// Line is something to say of an object, which is named as in "sensor/orders".
type Line struct{ Object, Text string }

// Bus is an embedded JetStream.
type Bus struct {
	types.NamespacedName

	Label  string
	Server busspec.Server
}

// Workload is an EventSource or a Sensor.
type Workload struct {
	types.NamespacedName

	Label string
	Bus   types.NamespacedName
	// Spec is JSON, and has local addresses.
	Spec []byte
	Keys keys.Reader
	// Ports has the local port for each of the spec's.
	Ports map[int]int
	// CredentialHosts is the value of a Sensor's kinds.HostsAnnotation.
	CredentialHosts string
	// Division is from a Sensor's annotations.
	Division sensorspec.Division
}

// Dispatcher serves one namespace's channels, Subscriptions, Brokers and Triggers.
type Dispatcher struct {
	Namespace string
	Port      int
	Channels  []messagingv1.InMemoryChannel
	Brokers   []operatorv1alpha1.DispatcherRoute
	// Routes lacks its Buses, whose addresses are known once they run.
	Routes routeplan.Inputs
}

type planner struct {
	Plan
	Options

	files    *files
	sources  map[types.NamespacedName]*source
	channels map[types.NamespacedName]*channel
	// channelOrder has them as the files do.
	channelOrder []*channel
	brokers      []*broker
	// entries has the first channel of each flow.
	entries map[identity]types.NamespacedName
	// used has the indexes of the mappings that something has asked for.
	used map[int]bool
}

// New returns the plan for some objects. One that cannot be served is left out, as on a cluster, and the others run.
func New(objects []validate.Result, options Options, open OpenPorts) (*Plan, error) {
	p := &planner{
		Plan: Plan{StandIns: map[string]StandIn{}}, Options: options, used: map[int]bool{},
		sources: map[types.NamespacedName]*source{}, channels: map[types.NamespacedName]*channel{}, entries: map[identity]types.NamespacedName{},
	}
	p.read(objects)
	p.planSettings()
	p.planBuses()
	p.planSources()
	p.planFlows()
	p.planChannels()
	p.planBrokers()
	if err := p.openPorts(open); err != nil {
		return nil, err
	}
	p.describeSources()
	p.planPings()
	p.describeBrokers()
	p.describeChannels()
	if err := p.planTriggers(); err != nil {
		return nil, err
	}
	p.planSubscriptions()
	p.planSensors()
	p.describeStandIns()
	p.noteUnusedMappings()
	return &p.Plan, nil
}

// IsEmpty reports whether nothing could take or make an event.
func (p *Plan) IsEmpty() bool {
	return len(p.Sources)+len(p.Pings)+len(p.Sensors)+len(p.Dispatchers) == 0
}

func (p *planner) openPorts(open OpenPorts) error {
	requests, takers := []Request{{}}, []func(int){func(port int) { p.StandInPort = port }}
	for _, w := range p.Sources {
		for _, number := range p.sources[w.NamespacedName].portNumbers() {
			requests, takers = append(requests, Request{Number: number}), append(takers, func(port int) { w.Ports[number] = port })
		}
	}
	for i, d := range p.Dispatchers {
		requests = append(requests, Request{Number: p.ChannelPort, ForChannels: i == 0})
		takers = append(takers, func(port int) { d.Port = port })
	}
	ports, err := open(requests)
	for i, port := range ports {
		takers[i](port)
	}
	return err
}

func (p *planner) run(object, format string, args ...any) {
	p.Running = append(p.Running, Line{object, fmt.Sprintf(format, args...)})
}

func (p *planner) leaveOut(object, format string, args ...any) {
	p.LeftOut = append(p.LeftOut, Line{object, fmt.Sprintf(format, args...)})
}

func (p *planner) note(object string, texts ...string) {
	for _, text := range texts {
		if line := (Line{object, text}); !slices.Contains(p.Notes, line) {
			p.Notes = append(p.Notes, line)
		}
	}
}

// shortName is a name as --service takes it.
func (p *planner) shortName(name types.NamespacedName) string {
	if name.Namespace == p.Namespace {
		return name.Name
	}
	return name.Name + "." + name.Namespace
}

func localURL(port int, path string) *url.URL {
	return &url.URL{Scheme: "http", Host: net.JoinHostPort(inprocess.Host, strconv.Itoa(port)), Path: path}
}
