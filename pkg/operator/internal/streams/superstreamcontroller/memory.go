package superstreamcontroller

import (
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/millrace-dev/millrace/pkg/operator/internal/streams/rabbitmq"
)

// memory is what this process has learnt of a SuperStream.
type memory struct {
	uid types.UID
	// admittedBy is the last broker that accepted its credentials.
	admittedBy  *rabbitmq.Broker
	hasNoPolicy bool
	// claim counts from the moment that it is taken, before status has it.
	claim string
	// waitingSince is when a rival first could not be checked.
	waitingSince time.Time
	// notedLoss has the lost partitions that status tells of, until they are repaired.
	notedLoss []string
}

type memories struct {
	mu     sync.Mutex
	byName map[types.NamespacedName]memory
}

func nameOf(stream *superStream) types.NamespacedName {
	return types.NamespacedName{Namespace: stream.Namespace, Name: stream.Name}
}

func (m *memories) of(stream *superStream) memory {
	m.mu.Lock()
	defer m.mu.Unlock()
	if known := m.byName[nameOf(stream)]; known.uid == stream.UID {
		return known
	}
	return memory{uid: stream.UID}
}

// update changes a stream's memory. Only that stream's run may call it.
func (m *memories) update(stream *superStream, change func(*memory)) {
	known := m.of(stream)
	change(&known)
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byName == nil {
		m.byName = map[types.NamespacedName]memory{}
	}
	m.byName[nameOf(stream)] = known
}

func (m *memories) forget(name types.NamespacedName) {
	m.mu.Lock()
	defer m.mu.Unlock()
	delete(m.byName, name)
}
