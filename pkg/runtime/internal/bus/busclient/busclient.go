// Package busclient picks the client for a bus's configuration: JetStream's or Kafka's.
package busclient

import (
	"errors"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/kafka"
)

// Connect returns at once, also while the bus is down. It fails only for a configuration that can never work.
func Connect(options bus.Options) (bus.Client, error) { return ConnectWith(options, bus.DefaultTiming) }

// ConnectWith is Connect with other timeouts and intervals.
func ConnectWith(options bus.Options, timing bus.Timing) (bus.Client, error) {
	switch {
	case options.Config.JetStream != nil:
		return jetstream.Connect(options, timing)
	case options.Config.Kafka != nil:
		return kafka.Connect(options, timing)
	default:
		return nil, errors.New("the bus's configuration has neither jetstream nor kafka")
	}
}
