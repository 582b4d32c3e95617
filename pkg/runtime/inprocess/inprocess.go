// Package inprocess is what the data plane is given, in place of a pod's files, ports and API server, when all of it
// runs in one process. A part that is given one of these reads no kubeconfig and opens no port but on loopback.
package inprocess

import (
	"net"
	"time"

	messagingv1 "github.com/millrace-dev/millrace/pkg/apis/messaging/v1"
	operatorv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/operator/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
	"github.com/millrace-dev/millrace/pkg/internal/contract/settings"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/busspec"
)

const (
	// Host is all that anything listens on.
	Host = "127.0.0.1"
	// Quiet is how long a port that is to close waits for further requests. There is no other replica to move to.
	Quiet = 10 * time.Millisecond
	// Grace is how long a part that is to stop may go on with the events that it has taken.
	Grace = 3 * time.Second
)

// Pod stands in for the pod of an EventSource or a Sensor.
type Pod struct {
	// Spec is JSON.
	Spec          []byte
	Keys, BusKeys keys.Reader
	Admin         net.Listener
	// Tap is for the commands about failed events. It may be nil.
	Tap net.Listener
	// Ports is by the number that the spec has.
	Ports map[int]net.Listener
	// Temporary means that nothing is kept for a later run.
	Temporary bool
}

// Dispatcher stands in for the pod of a namespace's dispatcher.
type Dispatcher struct {
	Settings settings.Dispatcher
	Channels []messagingv1.InMemoryChannel
	// Brokers has the routes of Brokers. Their spec.dispatcher is the dispatcher's namespace.
	Brokers []operatorv1alpha1.DispatcherRoute
	// KeepsPositions leaves the positions and failed events of readers that Routes does not list.
	KeepsPositions bool
	// Routes is a routes.Document, as JSON.
	Routes        []byte
	Events, Admin net.Listener
	// Tap is as a Pod's.
	Tap net.Listener
	// Started is given a function that tells whether events are in flight.
	Started func(isBusy func() bool)
}

// Bus stands in for the pod of a bus of one server, whose store no other process uses.
type Bus struct {
	Server             busspec.Server
	Username, Password string
	// Temporary means that the store ends with the process, and so is not synced.
	Temporary bool
	// Started is called once the bus takes events. isBusy tells whether a reader has some to fetch or to acknowledge.
	Started func(url string, isBusy func() bool)
}
