package wire

import (
	"cmp"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"net"
	"net/url"
	"strings"
)

// Endpoint is a URL prepared for posting to.
type Endpoint struct {
	server        server
	hostname      string
	host          string
	requestURI    string
	authorization string
	roots         []*x509.Certificate
	display       string
}

// server is the key of the connection pool. Connections with the same one are interchangeable.
type server struct {
	address string
	secure  bool
	roots   [sha256.Size]byte
}

// NewEndpoint prepares an http or https URL. Roots are trusted besides the client's own.
func NewEndpoint(target *url.URL, roots []*x509.Certificate) *Endpoint {
	e := &Endpoint{hostname: target.Hostname(), host: target.Host, roots: roots, display: target.Redacted()}

	// Parsing leaves a query as it was written, spaces and all.
	escaped := *target
	escaped.RawQuery = strings.ReplaceAll(target.RawQuery, " ", "%20")
	e.requestURI = escaped.RequestURI()

	port := "80"
	e.server.secure = target.Scheme == "https"
	if e.server.secure {
		port = "443"
	}
	e.server.address = net.JoinHostPort(e.hostname, cmp.Or(target.Port(), port))
	for _, root := range roots {
		e.server.roots = sha256.Sum256(append(e.server.roots[:], root.Raw...))
	}
	if user := target.User; user != nil {
		password, _ := user.Password()
		e.authorization = "Basic " + base64.StdEncoding.EncodeToString([]byte(user.Username()+":"+password))
	}
	return e
}

// String returns the URL without its password.
func (e *Endpoint) String() string { return e.display }

// Host returns the host and port. Unlike a path or a query, they hold no token and can be logged.
func (e *Endpoint) Host() string { return e.host }

// Address is Host with the port that the scheme implies.
func (e *Endpoint) Address() string { return e.server.address }
