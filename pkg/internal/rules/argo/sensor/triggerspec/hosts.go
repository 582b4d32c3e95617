package triggerspec

import (
	"cmp"
	"fmt"
	"net/netip"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/millrace-dev/millrace/pkg/internal/base/addresses"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/connspec"
)

const maxListedHosts = 200

// server is where a client connects. Kafka and SMTP have no scheme.
type server struct{ scheme, host, port string }

// addressing is how a kind writes a server.
type addressing struct {
	// scheme and port apply to an address that has neither.
	scheme, port string
}

func (a addressing) defaultPort(scheme string) string {
	switch scheme {
	case "http", "ws":
		return "80"
	case "https", "wss":
		return "443"
	}
	return a.port
}

// parse reads a URL, or a host with or without a port. What it cannot read has no host.
func (a addressing) parse(text string) server {
	s := parseServer(text)
	s.scheme = cmp.Or(s.scheme, a.scheme)
	s.port = cmp.Or(s.port, a.defaultPort(s.scheme))
	return s
}

func parseServer(text string) server {
	parsed, err := addresses.Parse(text, "")
	if err != nil {
		return server{}
	}
	host := parsed.Hostname()
	// Some letters outside ASCII have one of ASCII as their lower case, though DNS takes them for another name.
	if isHost(strings.TrimPrefix(host, "*.")) {
		host = strings.ToLower(host)
	}
	return server{parsed.Scheme, host, parsed.Port()}
}

// covers is true of the same server, and of the step from port 80 to port 443 with TLS.
func (s server) covers(other server) bool {
	return s == other || s == server{"http", other.host, "80"} && other == server{"https", s.host, "443"}
}

// Hosts is what kinds.HostsAnnotation lists. An entry may lack its scheme and port, and its host may begin with "*.".
type Hosts struct{ entries []server }

// ParseHosts reads the value of kinds.HostsAnnotation.
func ParseHosts(text string) (Hosts, error) {
	words := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(words) > maxListedHosts {
		return Hosts{}, fmt.Errorf("has %d entries; the limit is %d", len(words), maxListedHosts)
	}
	var hosts Hosts
	for i, word := range words {
		entry := parseServer(word)
		_, authority, _ := strings.Cut(word, "://")
		authority = strings.TrimSuffix(cmp.Or(authority, word), "/")
		if !isHost(strings.TrimPrefix(entry.host, "*.")) || strings.ContainsAny(authority, "/?#@") {
			return Hosts{}, fmt.Errorf("entry %d must be a host without a path, such as api.example.com, *.example.com or http://billing:8080", i+1)
		}
		hosts.entries = append(hosts.entries, entry)
	}
	return hosts, nil
}

func (s server) matchesHost(host string) bool {
	suffix, isPattern := strings.CutPrefix(s.host, "*")
	return host == s.host || isPattern && strings.HasSuffix(host, suffix)
}

// lists reports whether an entry covers a server. What an entry leaves out is as in a server that the spec names, or else TLS and its usual port.
func (h Hosts) lists(s server, a addressing, named []server) bool {
	isUsualScheme := slices.Contains([]string{"", "https", "tls", "wss"}, s.scheme) ||
		slices.ContainsFunc(named, func(n server) bool { return n.scheme == s.scheme })
	isUsualPort := s.port == a.defaultPort(s.scheme) ||
		slices.ContainsFunc(named, func(n server) bool { return n.scheme == s.scheme && n.port == s.port })
	return slices.ContainsFunc(h.entries, func(entry server) bool {
		return entry.matchesHost(s.host) &&
			(entry.scheme == "" && isUsualScheme || entry.scheme == s.scheme) &&
			(entry.port == "" && isUsualPort || entry.port == s.port)
	})
}

const maxServers = 64

var hostName = regexp.MustCompile(`^[\w.-]{1,253}$`)

func listsServers(text string, isServer func(string) bool) bool {
	servers := connspec.Servers(text)
	return len(servers) > 0 && len(servers) <= maxServers && !slices.ContainsFunc(servers, func(s string) bool { return !isServer(s) })
}

func isHost(text string) bool {
	_, err := netip.ParseAddr(text)
	return err == nil || hostName.MatchString(text)
}
