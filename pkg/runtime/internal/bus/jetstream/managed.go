package jetstream

import (
	"context"
	"strconv"

	"github.com/nats-io/nats.go/jetstream"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
)

// The subjects that fill a bus: its own stream's, the stores', and those of what readers have set aside.
const (
	StreamSubjects = StreamName + ".>"
	StoreSubjects  = bus.StorePrefix + ".>"
	AsideSubjects  = AsidePrefix + ".>"
)

const (
	// DiskSubject is where the servers of a managed bus answer with a Disk.
	DiskSubject = "millrace_bus.disk"
	// RefusedSubject is where a client tells them that the stream has had no room for an event.
	RefusedSubject = "millrace_bus.refused"
	// PurgedByServers and purgedByClients are the values of PurgesKey. Only its servers update a stream that they purge.
	PurgedByServers, purgedByClients = "servers", "clients"
)

// Disk is the share of a managed bus's room for events that is taken, on its fullest server.
type Disk float64

// Bytes is how a Disk is sent.
func (d Disk) Bytes() []byte { return strconv.AppendFloat(nil, float64(d), 'g', -1, 64) }

func (d Disk) isFull() bool { return d >= 1 }

// HoldsEvents tells whether a stream is the bus's own or a Store, to which messages are only appended.
func HoldsEvents(stream string, metadata map[string]string) bool {
	return stream == StreamName || metadata[channelKey] != ""
}

func isManaged(info *jetstream.StreamInfo) bool {
	return info.Config.Metadata[PurgesKey] == PurgedByServers
}

// askDisk asks the servers how full they are, and returns 0 if none answers. They still refuse what they have no room for.
func askDisk(ctx context.Context, session *session) Disk {
	answer, err := session.conn.RequestWithContext(ctx, DiskSubject, nil)
	if err != nil {
		return 0
	}
	used, _ := strconv.ParseFloat(string(answer.Data), 64)
	return Disk(used)
}
