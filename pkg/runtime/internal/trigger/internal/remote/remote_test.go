package remote

import (
	"context"
	"crypto/x509"
	"errors"
	"math/rand/v2"
	"net"
	"net/url"
	"strconv"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	clocktesting "k8s.io/utils/clock/testing"
)

type client struct{ closed int }

func TestClientsAreBoundedAndEachIsClosedOnceAndNeverInUse(t *testing.T) {
	t.Parallel()
	random, clock := rand.New(rand.NewPCG(1, 2)), clocktesting.NewFakeClock(time.Now())
	open := 0
	clients := NewClients(func(c *client) { c.closed++; open-- })
	clients.clock = clock
	var made []*client
	var held []*Lease[*client]
	release := func() {
		require.Zero(t, held[0].Client.closed)
		held[0].Release()
		held = held[1:]
	}
	for range 5000 {
		clock.Step(time.Duration(random.IntN(20)) * time.Second)
		lease, err := clients.Get(strconv.Itoa(random.IntN(2*maxClients)), func() (*client, error) {
			made, open = append(made, &client{}), open+1
			return made[len(made)-1], nil
		})
		require.NoError(t, err)
		require.Less(t, clock.Since(lease.made), maxClientAge)
		for held = append(held, lease); len(held) > random.IntN(200); {
			release()
		}
		require.LessOrEqual(t, open, maxClients+len(held))
	}
	for clients.Close(); len(held) > 0; {
		release()
	}
	assert.Less(t, len(made), 4000, "clients are used again")
	for _, c := range made {
		require.Equal(t, 1, c.closed)
	}
}

func TestACauseLeavesOutWhatVariesOrIsPrivate(t *testing.T) {
	t.Parallel()
	for want, err := range map[string]error{
		"connection refused":               &net.OpError{Op: "dial", Addr: &net.TCPAddr{Port: 1}, Err: syscall.ECONNREFUSED},
		"the server closed the connection": &net.OpError{Op: "read", Source: &net.TCPAddr{Port: 40000}, Err: syscall.ECONNRESET},
		"no such host: shop":               &net.DNSError{Name: "shop", Server: "resolver", IsNotFound: true},
		"no answer in time":                context.DeadlineExceeded,
		"malformed HTTP response":          errors.New(`malformed HTTP response "a \" secret"`),
		"stream error: INTERNAL_ERROR":     errors.New("stream error: stream ID 7; INTERNAL_ERROR"),

		"the server's certificate has expired or is not yet valid": x509.CertificateInvalidError{Reason: x509.Expired, Detail: "now"},
	} {
		assert.EqualError(t, Cause(&url.Error{Op: "Post", URL: "http://shop/secret", Err: err}), want)
	}
}
