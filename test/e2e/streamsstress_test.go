//go:build e2e && stress

package e2e

import (
	"testing"

	"github.com/millrace-dev/millrace/test/brokers"
)

func TestStressPartitions(t *testing.T) {
	testPartitions(t, brokers.RabbitMQ(t, nodeAddress, brokers.WithStreams()), 100)
}
