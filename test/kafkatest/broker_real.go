//go:build e2e

package kafkatest

import (
	"os"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
)

var shared struct {
	sync.Once
	address string
}

// broker returns the address of the Apache Kafka that all tests of this program share. The first call starts it.
func broker(t testing.TB) string {
	shared.Do(func() {
		server := brokers.Kafka(lasting{t}, "127.0.0.1")
		server.EndWithProgram()
		awaitCoordinator(t, server.Address)
		shared.address = server.Address
	})
	require.NotEmpty(t, shared.address, "Kafka did not start")
	return shared.address
}

// awaitCoordinator has the broker make its topic of offsets, which would otherwise hold up the first groups.
func awaitCoordinator(t testing.TB, address string) {
	admin := Open(t, address, "").Admin
	require.Eventually(t, func() bool {
		_, err := admin.FetchOffsets(t.Context(), "first")
		return err == nil
	}, patience, 50*time.Millisecond)
}

// lasting is an owner whose server stays when the test has ended.
type lasting struct{ testing.TB }

func (l lasting) Cleanup(stop func()) {
	l.TB.Cleanup(func() {
		if shared.address == "" {
			stop()
		}
	})
}

func (l lasting) TempDir() string {
	directory, err := os.MkdirTemp("", "millrace-kafka-") //nolint:usetesting // It outlasts the test.
	require.NoError(l, err)
	return directory
}
