package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/nats-io/nats-server/v2/server"
	"github.com/nats-io/nats.go"
	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/test/bench/internal/traffic"
)

// readStore tallies and removes the events that a stopped process has left on its bus, and returns the time from the
// first to the last. Reading afterwards takes no CPU from the run, as a Subscription would.
func readStore(p *process, tally *traffic.Tally) (time.Duration, error) {
	data := filepath.Join(p.directory, "data")
	defer os.RemoveAll(data)
	bus, err := openStore(filepath.Join(data, "default", "default"))
	if err != nil {
		return 0, err
	}
	defer bus.Shutdown()
	conn, err := nats.Connect("", nats.InProcessServer(bus), nats.UserInfo(storeAccount, storeAccount))
	if err != nil {
		return 0, err
	}
	defer conn.Close()
	js, err := jetstream.New(conn)
	if err != nil {
		return 0, err
	}
	consumer, err := js.OrderedConsumer(owner.Context(), "default", jetstream.OrderedConsumerConfig{})
	if err != nil {
		return 0, err
	}
	messages, err := consumer.Messages()
	if err != nil {
		return 0, err
	}
	defer messages.Stop()

	for first := (time.Time{}); ; {
		message, err := messages.Next(jetstream.NextMaxWait(traffic.Patience))
		if err != nil {
			return 0, fmt.Errorf("read the store: %w", err)
		}
		metadata, err := message.Metadata()
		if err != nil {
			return 0, err
		}
		var event struct {
			Data []byte `json:"data_base64"`
		}
		err = json.Unmarshal(message.Data(), &event)
		tally.Arrive(traffic.IDOf(event.Data), 0, err == nil && bytes.Contains(event.Data, []byte(traffic.LastValue)))
		if first.IsZero() {
			first = metadata.Timestamp
		}
		if metadata.NumPending == 0 {
			return metadata.Timestamp.Sub(first), nil
		}
	}
}

// storeAccount is the account under which a bus keeps its streams.
const storeAccount = "js"

// openStore serves a store within this program, without a port.
func openStore(directory string) (*server.Server, error) {
	options := &server.Options{JetStream: true, StoreDir: directory, DontListen: true, NoSigs: true, NoLog: true}
	config := fmt.Sprintf("accounts: {%[1]s: {jetstream: enabled, users: [{user: %[1]s, password: %[1]s}]}}", storeAccount)
	if err := options.ProcessConfigString(config); err != nil {
		return nil, err
	}
	bus, err := server.NewServer(options)
	if err != nil {
		return nil, err
	}
	bus.Start()
	if !bus.ReadyForConnections(traffic.Patience) {
		bus.Shutdown()
		return nil, errors.New("the store does not open")
	}
	return bus, nil
}
