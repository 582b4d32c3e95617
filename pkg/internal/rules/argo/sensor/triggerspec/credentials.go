package triggerspec

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"regexp"
	"slices"
	"strings"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/base/redact"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// connection is where a kind's block sends, and with what.
type connection struct {
	addressing

	// field names the servers, and addresses is its content.
	field     string
	addresses []string
	// virtualHosts has the values of the Host header.
	virtualHosts []string
	// hasLogin means that the block has credentials besides those in tls and in its addresses.
	hasLogin bool
	tls      *eventsv1alpha1.TLS
	// hidesPassword means that the login proves the password without sending it.
	hidesPassword bool
}

// Guard keeps a trigger's credentials from servers that an event has chosen. A nil Guard allows everything.
type Guard struct {
	template *eventsv1alpha1.TriggerTemplate
	key      string
	spec     connection
	named    []server
	listed   Hosts
}

// NewGuard returns a trigger's Guard, or nil if it has no credentials, or its spec has no say in where they go.
func NewGuard(action eventsv1alpha1.TriggerAction, listed Hosts) *Guard {
	kind := KindOf(action.Template)
	if kind.connection == nil {
		return nil
	}
	g := &Guard{template: action.Template, key: kind.Key, spec: kind.connection(), listed: listed}
	addresses := slices.Clone(g.spec.addresses)
	for _, p := range blockParameters(action, kind) {
		if p.Dest == g.spec.field {
			// Text before a whole URL can send all of it to another host, and no name tells whether its path is a token.
			if g.key == "http" && p.Operation == "prepend" && slices.ContainsFunc(addresses, hasScheme) {
				g.spec.hasLogin = true
			}
			addresses = append(addresses, literalAddresses(p.Src)...)
		}
		if name, isHeader := strings.CutPrefix(p.Dest, "headers."); isHeader && writesCredential(name, p.Src) {
			g.spec.hasLogin = true
		}
	}
	for _, address := range addresses {
		if s := g.spec.parse(address); s.host != "" {
			g.named = append(g.named, s)
		}
	}
	if !g.spec.hasLogin && !HasClientKey(g.spec.tls) && !slices.ContainsFunc(addresses, holdsCredential) {
		return nil
	}
	return g
}

// HasClientKey reports whether a client proves who it is in the handshake.
func HasClientKey(tls *eventsv1alpha1.TLS) bool { return tls != nil && tls.ClientKeySecret != nil }

// writesCredential reports whether the spec gives a credential as a header's value. One that an event brings is not the trigger's.
func writesCredential(header string, src *eventsv1alpha1.ParameterSource) bool {
	return src != nil && src.Value != nil && *src.Value != "" && redact.IsCredential(header)
}

func hasScheme(address string) bool { return strings.Contains(address, "://") }

func holdsCredential(address string) bool {
	parsed, err := addresses.Parse(address, "")
	if err != nil {
		return false
	}
	for name, values := range parsed.Query() {
		if redact.IsCredential(name) && values[0] != "" {
			return true
		}
	}
	return parsed.User != nil
}

// blockParameters returns the parameters that write to a kind's block, with dests that start there.
func blockParameters(action eventsv1alpha1.TriggerAction, kind Kind) (all []eventsv1alpha1.Parameter) {
	for _, p := range action.Parameters {
		if dest, inBlock := strings.CutPrefix(p.Dest, kind.Key+"."); inBlock {
			p.Dest = dest
			all = append(all, p)
		}
	}
	return slices.DeleteFunc(append(all, *kind.Parameters...), func(p eventsv1alpha1.Parameter) bool { return p.Src == nil })
}

var (
	templateAction = regexp.MustCompile(`(?s){{.*?}}`)
	quotedURL      = regexp.MustCompile("[\"`](\\w+://[^\\s\"`%]+)")
)

// literalAddresses returns what the author has written out in a parameter: its default, and its template's own text.
func literalAddresses(src *eventsv1alpha1.ParameterSource) (addresses []string) {
	if src.Value != nil {
		addresses = connspec.Servers(*src.Value)
	}
	template := src.DataTemplate + " " + src.ContextTemplate
	for _, found := range quotedURL.FindAllStringSubmatch(template, -1) {
		addresses = append(addresses, found[1])
	}
	return append(addresses, connspec.Servers(templateAction.ReplaceAllString(template, " "))...)
}

// Check says why a firing must not be sent.
func (g *Guard) Check(resolved firing.Resolved) error {
	if g == nil {
		return nil
	}
	for _, header := range resolved.Headers {
		if strings.EqualFold(header.Name, "host") && !g.allowsVirtualHost(header.Value) {
			return refusal(g.key+".dynamicHeaders", parseServer(header.Value))
		}
	}
	if resolved.Template == g.template {
		return nil
	}
	actual := KindOf(resolved.Template).connection()
	for _, address := range actual.addresses {
		if s := actual.parse(address); !g.allows(s) {
			return refusal(g.key+"."+actual.field, s)
		}
	}
	for _, host := range actual.virtualHosts {
		if !g.allowsVirtualHost(host) {
			return refusal(g.key+".host", parseServer(host))
		}
	}
	if g.spec.tls != nil && actual.tls == nil || skipsVerify(actual.tls) && !skipsVerify(g.spec.tls) || g.spec.hidesPassword && !actual.hidesPassword {
		return errors.New(g.key + ": a parameter may not switch off TLS, its verification or SCRAM for a trigger with credentials, " +
			"even for a host in the annotation " + kinds.HostsAnnotation + "; write the setting in the spec")
	}
	return nil
}

// CheckRedirect says why the credentials must not follow a redirect.
func (g *Guard) CheckRedirect(to *url.URL) error {
	if g == nil {
		return nil
	}
	if s := g.spec.parse(to.String()); !g.allows(s) {
		return refusal("a redirect", s)
	}
	return nil
}

func skipsVerify(tls *eventsv1alpha1.TLS) bool { return tls != nil && tls.InsecureSkipVerify }

func (g *Guard) allows(s server) bool {
	return slices.ContainsFunc(g.named, func(n server) bool { return n.covers(s) }) || isHost(s.host) && g.listed.lists(s, g.spec.addressing, g.named)
}

// allowsVirtualHost reports whether a Host header may be sent. A shared proxy passes a request to whoever owns that name.
func (g *Guard) allowsVirtualHost(value string) bool {
	matches := func(s server) bool { return s.matchesHost(parseServer(value).host) }
	return value == "" || slices.Contains(g.spec.virtualHosts, value) || slices.ContainsFunc(g.named, matches) || slices.ContainsFunc(g.listed.entries, matches)
}

// refusal words why a server is refused. It quotes no more than a valid host, since the rest of an address may hold a password.
func refusal(what string, s server) error {
	if !isHost(s.host) {
		return fmt.Errorf("%s has no valid host; the trigger's credentials go only to hosts that its spec or the annotation %s names", what, kinds.HostsAnnotation)
	}
	address := s.host
	if s.port != "" {
		address = net.JoinHostPort(s.host, s.port)
	}
	if s.scheme != "" {
		address = s.scheme + "://" + address
	}
	return fmt.Errorf("%s would take the trigger's credentials to a host that its spec does not name; if that is right, add it to the Sensor's annotation %s: %.100s",
		what, kinds.HostsAnnotation, address)
}

// WarnOfChosenHost warns of a trigger with credentials that leaves its host to events, when no hosts are listed.
func WarnOfChosenHost(at check.At, action eventsv1alpha1.TriggerAction) {
	g := NewGuard(action, Hosts{})
	if g == nil {
		return
	}
	isChosen := func(p eventsv1alpha1.Parameter) bool {
		src := *p.Src
		src.Value = nil
		namesHost := slices.ContainsFunc(literalAddresses(&src), func(address string) bool {
			return isHost(parseServer(address).host) && !strings.HasPrefix(address, ".") && (g.key != "http" || hasScheme(address))
		})
		return p.Dest == g.spec.field && p.Operation != "append" && src.DataKey+src.DataTemplate+src.ContextKey+src.ContextTemplate != "" && !namesHost
	}
	if slices.ContainsFunc(blockParameters(action, KindOf(action.Template)), isChosen) {
		at.Field("template").Field(g.key).Field(g.spec.field).Warn(
			"comes from events, and a firing fails if it would take the trigger's credentials to a host that the spec does not name; list the hosts in the annotation %s", kinds.HostsAnnotation)
	}
}
