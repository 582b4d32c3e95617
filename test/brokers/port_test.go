package brokers

import (
	"net"
	"syscall"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAGivenPortIsOpenToItsServerAndClosedToOtherTests(t *testing.T) {
	port := FreePort(t, loopback)
	require.ErrorIs(t, reserve(t, loopback, port), syscall.EADDRINUSE)

	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", hostPort(loopback, port))
	require.NoError(t, err)
	require.NoError(t, listener.Close())
}
