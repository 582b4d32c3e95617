package bustest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"sync"
	"testing"
)

var givenPorts sync.Map

// FreePort returns a port below those that the kernel hands out, so that it stays free while its server is stopped.
func FreePort(t testing.TB) int {
	for range 100 {
		port := 12_000 + rand.IntN(18_000) //nolint:gosec // Any port will do.
		if _, given := givenPorts.LoadOrStore(port, true); given {
			continue
		}
		if listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", fmt.Sprintf("127.0.0.1:%d", port)); err == nil {
			_ = listener.Close()
			return port
		}
	}
	t.Fatal("no port is free")
	return 0
}
