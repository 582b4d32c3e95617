package brokers

import (
	"math/rand/v2"
	"net"
)

// FreePort returns a TCP port of the IP address that stays free while its server is stopped. It is below the ephemeral
// range, so no outgoing connection takes it, and no other test gets it until this one ends.
func FreePort(t Owner, address string) int {
	t.Helper()
	var err error
	for range 100 {
		port := 12000 + rand.IntN(18000)
		if err = reserve(t, address, port); err == nil {
			return port
		}
	}
	t.Fatalf("no free port on %s: %v", address, err)
	return 0
}

// reserve holds the UDP port of the same number as a lock, since each package's tests run in a process of their own.
func reserve(t Owner, address string, port int) error {
	lock, err := new(net.ListenConfig).ListenPacket(t.Context(), "udp", hostPort(loopback, port))
	if err != nil {
		return err
	}
	t.Cleanup(func() { _ = lock.Close() })
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", hostPort(address, port))
	if err != nil {
		return err
	}
	return listener.Close()
}
