package plan

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/source/sourcespec"
)

// source is an EventSource that runs.
type source struct {
	*Workload

	spec eventsv1alpha1.EventSourceSpec
}

func (p *planner) planSources() {
	for _, o := range p.files.served[sourceKind] {
		s := &source{}
		if !p.open(o, argospec.EventSource, &s.spec) {
			continue
		}
		p.leaveOutPersistence(o, s.spec.Calendar)
		p.mapSecretURLs(o, s.spec.AMQP)
		p.renameClients(o, s.spec.MQTT)
		for _, event := range sourcespec.Events(&s.spec) {
			p.mapEvent(o, event)
		}
		if len(sourcespec.Events(&s.spec)) == 0 {
			continue
		}
		var err error
		if s.Workload, err = p.newWorkload(o, s.spec.EventBusName, s.spec); err != nil {
			p.refuse(o, err)
			continue
		}
		p.sources[o.name], p.Sources = s, append(p.Sources, s.Workload)
	}
}

// mapEvent makes an entry fit to run here, or removes it.
func (p *planner) mapEvent(o object, event sourcespec.Event) {
	if event.NeedsCluster {
		p.leaveOut(o.label, "%s %s needs a cluster to watch", event.Type, event.Name)
		event.Remove()
		return
	}
	if event.Servers != nil {
		if err := p.mapServers(o.name.Namespace, event.Servers); err != nil {
			p.leaveOut(o.label, "%s %s: %v", event.Type, event.Name, err)
			event.Remove()
			return
		}
	}
	// A local run must not edit the hooks that a cluster depends on.
	if event.Hooks.Disown != nil {
		event.Hooks.Disown()
	}
	if event.Hooks.Registered {
		p.note(o.label, "no hook is registered with "+event.Hooks.Server+"; post deliveries to the local address yourself")
	}
	event.Store()
}

func (p *planner) leaveOutPersistence(o object, calendars map[string]eventsv1alpha1.CalendarSource) {
	for _, name := range slices.Sorted(maps.Keys(calendars)) {
		if calendar := calendars[name]; calendar.Persistence != nil {
			p.leaveOut(o.label, "the persistence of calendar %s needs a cluster, so missed firings are made up for only with --data-dir", name)
			calendar.Persistence = nil
			calendars[name] = calendar
		}
	}
}

// mapSecretURLs puts in the spec the URLs that Secrets hold, where they are mapped like any other.
func (p *planner) mapSecretURLs(o object, sources map[string]eventsv1alpha1.AMQPSource) {
	for name, s := range sources {
		if text, err := p.files.keysOf(o.name.Namespace).Document(s.URLSecret); err == nil && text != "" {
			s.URL, s.URLSecret = text, nil
			sources[name] = s
		}
	}
}

// renameClients changes MQTT client IDs, so that a local run neither takes the messages of a cluster's session nor ends it.
func (p *planner) renameClients(o object, sources map[string]eventsv1alpha1.MQTTSource) {
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		s := sources[name]
		s.ClientID += "-local"
		sources[name] = s
		p.note(o.label, "mqtt "+name+" connects as "+s.ClientID+", to leave a cluster's session alone")
	}
}

func (s *source) portNumbers() []int {
	numbers := sets.New[int]()
	for _, event := range sourcespec.Events(&s.spec) {
		if event.Endpoint != nil {
			numbers.Insert(sourcespec.Port(event.Endpoint))
		}
	}
	return sets.List(numbers)
}

// behindService returns the local port that a port of the source's Service leads to.
func (s *source) behindService(port int) (local int, exists bool) {
	if s.spec.Service != nil {
		for _, served := range s.spec.Service.Ports {
			if int(served.Port) == port {
				local, exists = s.Ports[cmp.Or(int(served.TargetPort.IntVal), port)]
				return local, exists
			}
		}
	}
	return 0, false
}

func (s *source) urlOf(endpoint *eventsv1alpha1.Endpoint) *url.URL {
	address := localURL(s.Ports[sourcespec.Port(endpoint)], sourcespec.Path(endpoint))
	if endpoint.ServerCertSecret != nil {
		address.Scheme = "https"
	}
	return address
}

func (p *planner) describeSources() {
	for _, w := range p.Sources {
		s := p.sources[w.NamespacedName]
		for _, event := range sourcespec.Events(&s.spec) {
			if event.Endpoint == nil {
				p.run(w.Label, "%s %s", event.Type, event.Name)
				continue
			}
			method, moved := cmp.Or(s.spec.Webhook[event.Name].Method, http.MethodPost), ""
			if asked := sourcespec.Port(event.Endpoint); w.Ports[asked] != asked && p.ChannelPort != 0 {
				moved = fmt.Sprintf(" (in place of port %d)", asked)
			}
			p.run(w.Label, "%s %s%s", method, s.urlOf(event.Endpoint), moved)
		}
	}
}

func (s *source) hasEvent(name string) bool {
	return slices.ContainsFunc(sourcespec.Events(&s.spec), func(event sourcespec.Event) bool { return event.Name == name })
}
