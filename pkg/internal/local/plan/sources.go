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
	"github.com/millrace-dev/millrace/pkg/internal/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/sourcespec"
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
		p.leaveOutWhatNeedsACluster(o, &s.spec)
		p.leaveHooksAlone(o, &s.spec)
		p.mapBrokers(o, &s.spec)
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

func (p *planner) leaveOutWhatNeedsACluster(o object, spec *eventsv1alpha1.EventSourceSpec) {
	for _, name := range slices.Sorted(maps.Keys(spec.Resource)) {
		p.leaveOut(o.label, "resource %s needs a cluster to watch", name)
	}
	spec.Resource = nil
	for _, name := range slices.Sorted(maps.Keys(spec.Calendar)) {
		if calendar := spec.Calendar[name]; calendar.Persistence != nil {
			p.leaveOut(o.label, "the persistence of calendar %s needs a cluster, so missed firings are not made up for", name)
			calendar.Persistence = nil
			spec.Calendar[name] = calendar
		}
	}
}

// leaveHooksAlone keeps a trial from editing the hooks that a cluster depends on.
func (p *planner) leaveHooksAlone(o object, spec *eventsv1alpha1.EventSourceSpec) {
	const note = "no hook is registered with %s; post deliveries to the local address yourself"
	for name, hook := range spec.GitHub {
		if sourcespec.RegistersGitHub(&hook) {
			p.note(o.label, fmt.Sprintf(note, "GitHub"))
		}
		hook.Webhook.URL, hook.APIToken, hook.GitHubApp = "", nil, nil
		spec.GitHub[name] = hook
	}
	for name, hook := range spec.GitLab {
		if sourcespec.RegistersGitLab(&hook) {
			p.note(o.label, fmt.Sprintf(note, "GitLab"))
		}
		hook.Webhook.URL, hook.AccessToken = "", nil
		spec.GitLab[name] = hook
	}
}

func (p *planner) mapBrokers(o object, spec *eventsv1alpha1.EventSourceSpec) {
	p.mapSecretURLs(o, spec.AMQP)
	mapEach(p, o, "amqp", spec.AMQP, func(s *eventsv1alpha1.AMQPSource) *string { return &s.URL })
	mapEach(p, o, "kafka", spec.Kafka, func(s *eventsv1alpha1.KafkaSource) *string { return &s.URL })
	mapEach(p, o, "mqtt", spec.MQTT, func(s *eventsv1alpha1.MQTTSource) *string { return &s.URL })
	mapEach(p, o, "nats", spec.NATS, func(s *eventsv1alpha1.NATSSource) *string { return &s.URL })
	mapEach(p, o, "redis", spec.Redis, func(s *eventsv1alpha1.RedisSource) *string { return &s.HostAddress })
	mapEach(p, o, "redisStream", spec.RedisStream, func(s *eventsv1alpha1.RedisStreamSource) *string { return &s.HostAddress })
}

// mapSecretURLs puts in the spec the URLs that Secrets hold, where they are mapped like any other.
func (p *planner) mapSecretURLs(o object, sources map[string]eventsv1alpha1.AMQPSource) {
	for name, s := range sources {
		if text, err := p.files.keysOf(o.name.Namespace).Secret(s.URLSecret); err == nil && text != "" {
			s.URL, s.URLSecret = text, nil
			sources[name] = s
		}
	}
}

func mapEach[Source any](p *planner, o object, sourceType string, sources map[string]Source, addressOf func(*Source) *string) {
	for _, name := range slices.Sorted(maps.Keys(sources)) {
		s := sources[name]
		if err := p.mapServers(o.name.Namespace, addressOf(&s)); err != nil {
			p.leaveOut(o.label, "%s %s: %v", sourceType, name, err)
			delete(sources, name)
		} else {
			sources[name] = s
		}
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
