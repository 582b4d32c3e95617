// Package brokers runs real brokers for tests, each until its test ends. hack/brokers installs them.
package brokers

import (
	"cmp"
	"context"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/certificates"
)

// The one account of each broker. Redis has the password for its default user too.
const (
	Username = "millrace"
	Password = "open-sesame"
)

// Owner is a test, or a program that runs a broker as a test would.
type Owner interface {
	require.TestingT
	Helper()
	Fatalf(format string, args ...any)
	Cleanup(func())
	TempDir() string
	Context() context.Context
}

// Option changes how a broker is set up.
type Option func(*settings)

type settings struct {
	tls     *certificates.Set
	streams bool
}

// WithTLS adds a port for TLS, which demands a client certificate.
func WithTLS(set certificates.Set) Option { return func(s *settings) { s.tls = &set } }

// WithStreams enables RabbitMQ's management and stream plugins.
func WithStreams() Option { return func(s *settings) { s.streams = true } }

func apply(options []Option) (s settings) {
	for _, option := range options {
		option(&s)
	}
	return s
}

func (p *Process) writeTLS(set *certificates.Set) (ca, certificate, key string) {
	return p.write("ca.pem", set.CA), p.write("certificate.pem", set.Certificate), p.write("key.pem", set.Key)
}

func hostPort(address string, port int) string { return net.JoinHostPort(address, strconv.Itoa(port)) }

// program also looks in /usr/sbin, which only root has in its PATH.
func program(name string) string {
	if path, err := exec.LookPath("/usr/sbin/" + name); err == nil {
		return path
	}
	return name
}

// installed returns where hack/brokers has put a broker that is no package of the system.
func installed(name string) string {
	return filepath.Join(cmp.Or(os.Getenv("XDG_CACHE_HOME"), filepath.Join(os.Getenv("HOME"), ".cache")), "millrace", name)
}
