package plan

import (
	"cmp"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/names"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/argospec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/brokerapi"
	"github.com/millrace-dev/millrace/pkg/internal/rules/knative/channelapi"
)

// StandIn answers for a Service that no program of the user's does.
type StandIn struct {
	Label string
	// Refusal says why it answers 503. If it is empty, requests are printed and accepted.
	Refusal string
}

// serviceAt returns the Service that a host names, if any. It has to guess for name.namespace, which looks like a domain.
func (p *planner) serviceAt(from, host string) (types.NamespacedName, bool) {
	host = strings.ToLower(host)
	if _, err := netip.ParseAddr(host); err == nil || host == "localhost" {
		return types.NamespacedName{}, false
	}
	// A pod of a headless Service has one label more.
	if parts := strings.Split(host, "."); len(parts) > 3 && parts[3] == "svc" {
		host = strings.Join(parts[1:], ".")
	}
	name, namespace, _, isName := names.SplitServiceHost(host)
	service := types.NamespacedName{Namespace: cmp.Or(namespace, from), Name: name}
	if isName && host == name+"."+namespace {
		// No top-level domain has a hyphen, but for those that are encoded.
		isName = p.files.namespaces.Has(namespace) || strings.Contains(namespace, "-") && !strings.HasPrefix(namespace, "xn--") ||
			slices.ContainsFunc(p.Services, func(m Mapping) bool { return m.Name == name && m.Namespace == namespace })
	}
	return service, isName
}

// useMapping returns the most specific mapping of a Service, and of equals the last. It marks that one as used.
func (p *planner) useMapping(service types.NamespacedName, port int) (Mapping, bool) {
	best, bestScore := -1, 0
	for i, m := range p.Services {
		if m.Name != service.Name || cmp.Or(m.Namespace, service.Namespace) != service.Namespace || cmp.Or(m.Port, port) != port {
			continue
		}
		if score := 2*min(len(m.Namespace), 1) + min(m.Port, 1); score >= bestScore {
			best, bestScore = i, score
		}
	}
	if best < 0 {
		return Mapping{}, false
	}
	p.used[best] = true
	return p.Services[best], true
}

func (p *planner) advice(service types.NamespacedName) string {
	return fmt.Sprintf("add --service %s=URL or --service %[1]s=%s", p.shortName(service), Print)
}

// serviceNamed returns a Service of the files, or one that the operator would make for an EventSource, or nil.
func (p *planner) serviceNamed(name types.NamespacedName) *corev1.Service {
	if s := p.sourceBehind(name); s != nil && s.spec.Service != nil {
		return &corev1.Service{Spec: corev1.ServiceSpec{Ports: s.spec.Service.Ports}}
	}
	return p.files.services[name]
}

func (p *planner) sourceBehind(service types.NamespacedName) *source {
	name, isSources := strings.CutSuffix(service.Name, argospec.ServiceName(""))
	if !isSources {
		return nil
	}
	return p.sources[types.NamespacedName{Namespace: service.Namespace, Name: name}]
}

// locate returns the local form of an HTTP URL that an object of some namespace has, and a description without secrets.
func (p *planner) locate(from, address string) (local, description string) {
	parsed, err := url.Parse(address)
	if err != nil {
		return address, "an unreadable URL"
	}
	if key, isFixed := routes.AtFixedURL(parsed); isFixed && key.Kind == routes.BrokerKind {
		if b := p.brokerNamed(types.NamespacedName{Namespace: key.Namespace, Name: key.Name}); b != nil {
			return b.url().String(), b.object.label
		}
	}
	service, isService := p.serviceAt(from, parsed.Hostname())
	if !isService {
		return address, parsed.Scheme + "://" + parsed.Host
	}
	port := cmp.Or(addresses.Port(parsed.Port()), 80)
	if parsed.Port() == "" && parsed.Scheme == "https" {
		port = 443
	}
	base, description := p.baseOf(service, port)
	parsed.Scheme, parsed.Host, parsed.User = cmp.Or(base.Scheme, parsed.Scheme), base.Host, cmp.Or(base.User, parsed.User)
	parsed.RawQuery = cmp.Or(parsed.RawQuery, base.RawQuery)
	if parsed.Path == "" || parsed.Path == "/" {
		parsed.Path, parsed.RawPath = cmp.Or(base.Path, parsed.Path), base.RawPath
	} else {
		parsed.Path, parsed.RawPath = strings.TrimSuffix(base.Path, "/")+parsed.Path, strings.TrimSuffix(base.EscapedPath(), "/")+parsed.EscapedPath()
	}
	return parsed.String(), description
}

func (p *planner) baseOf(service types.NamespacedName, port int) (base *url.URL, description string) {
	label := p.label(serviceKind, service)
	m, mapped := p.useMapping(service, port)
	if m.Target != nil {
		return m.Target, label + " at " + m.Target.Host
	}
	if mapped || p.files.runsDisplay(service) {
		return p.standIn("/print/", service, ""), label
	}
	for _, c := range p.channelOrder {
		if c.Namespace == service.Namespace && channelapi.ServiceName(c.Name) == service.Name {
			return c.url(), c.label
		}
	}
	for _, b := range p.brokers {
		if b.Namespace == service.Namespace && brokerapi.KeyOf(b).ObjectName() == service.Name {
			return b.url(), b.object.label
		}
	}
	if s := p.sourceBehind(service); s != nil {
		if local, exists := s.behindService(port); exists {
			return &url.URL{Host: localURL(local, "").Host}, s.Label
		}
	}
	return p.standIn("/refuse/", service, "is not mapped, so requests to it fail; "+p.advice(service)), label
}

func (p *planner) standIn(prefix string, service types.NamespacedName, refusal string) *url.URL {
	path := prefix + p.shortName(service)
	p.StandIns[path] = StandIn{p.label(serviceKind, service), refusal}
	return localURL(p.StandInPort, path)
}

// mapServers maps a list of brokers, each a URL or a host and port.
func (p *planner) mapServers(from string, list *string) error {
	servers := connspec.Servers(*list)
	for i, server := range servers {
		parsed, err := addresses.Parse(server, "")
		if err != nil {
			continue // Its client says what is wrong with it.
		}
		target, err := p.serverFor(from, parsed.Hostname(), addresses.Port(parsed.Port()))
		if err != nil {
			return err
		}
		if target != "" {
			parsed.Host = target
			servers[i] = strings.TrimPrefix(parsed.String(), "//")
		}
	}
	*list = strings.Join(servers, ",")
	return nil
}

// serverFor returns the host and port of a server that does not speak HTTP, or "" for one that is no Service.
func (p *planner) serverFor(from, host string, port int) (string, error) {
	service, isService := p.serviceAt(from, host)
	if !isService {
		return "", nil
	}
	m, _ := p.useMapping(service, port)
	switch {
	case m.Target == nil:
		return "", fmt.Errorf("%s is in a cluster; add --service %s=HOST:PORT", p.label(serviceKind, service), p.shortName(service))
	case m.Target.Port() == "" && port != 0:
		return net.JoinHostPort(m.Target.Hostname(), strconv.Itoa(port)), nil
	default:
		return m.Target.Host, nil
	}
}

func (p *planner) describeStandIns() {
	for _, path := range slices.Sorted(maps.Keys(p.StandIns)) {
		if s := p.StandIns[path]; s.Refusal == "" {
			p.run(s.Label, "prints what it gets")
		} else {
			p.leaveOut(s.Label, "%s", s.Refusal)
		}
	}
}

func (p *planner) noteUnusedMappings() {
	for i, m := range p.Services {
		if !p.used[i] {
			p.note("--service "+m.key, "has no effect, since nothing that runs names that Service")
		}
	}
}
