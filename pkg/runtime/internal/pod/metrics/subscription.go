package metrics

import (
	"strconv"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
)

// Subscription is the metrics of one subscriber.
type Subscription struct {
	Delivered, Retried, DeadLettered, Failed, Dropped, Missed, Expired Counter
	// Destination is how metrics and spans name the Subscription.
	Destination string

	set *Set
	// users is guarded by the set.
	users int

	backlog

	mu       sync.Mutex
	byStatus map[int]prometheus.Observer // nil once deleted
}

// Subscription returns a subscriber's metrics, which the caller must Delete. While a channel changes over, they have two users.
func (s *Set) Subscription(namespace, name string) *Subscription {
	return s.use("subscription:"+name+"."+namespace, namespace, name)
}

// Trigger is Subscription for a Trigger.
func (s *Set) Trigger(namespace, name string) *Subscription {
	return s.Reader("trigger", namespace, name)
}

// Reader is Subscription for an object of another kind, which is given in lower case. Its label is <kind>/<name>.
func (s *Set) Reader(kind, namespace, name string) *Subscription {
	return s.use(kind+":"+name+"."+namespace, namespace, kind+"/"+name)
}

func (s *Set) use(destination, namespace, name string) *Subscription {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.subscriptions[destination] == nil {
		s.subscriptions[destination] = s.newSubscription(destination, namespace, name)
	}
	s.subscriptions[destination].users++
	return s.subscriptions[destination]
}

func (s *Set) newSubscription(destination string, labels ...string) *Subscription {
	return &Subscription{
		Delivered:    Counter{vector: s.delivered, labels: labels},
		Retried:      Counter{vector: s.retried, labels: labels},
		DeadLettered: Counter{vector: s.deadLettered, labels: labels},
		Failed:       Counter{vector: s.failed, labels: labels},
		Dropped:      Counter{vector: s.dropped, labels: labels},
		Missed:       Counter{vector: s.missed, labels: labels},
		Expired:      Counter{vector: s.expired, labels: labels},
		set:          s,
		Destination:  destination,
		byStatus:     map[int]prometheus.Observer{},
	}
}

// Dispatched records how long the subscriber hop took, and how it ended.
func (m *Subscription) Dispatched(status int, took time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.byStatus == nil {
		return
	}
	observer := m.byStatus[status]
	if observer == nil {
		observer = m.set.duration.WithLabelValues(m.Destination, strconv.Itoa(status))
		m.byStatus[status] = observer
	}
	observer.Observe(took.Seconds())
}

// Delete removes the series for good, once their last user calls it.
func (m *Subscription) Delete() {
	m.set.mu.Lock()
	defer m.set.mu.Unlock()
	m.users--
	if m.users > 0 {
		return
	}
	delete(m.set.subscriptions, m.Destination)
	for _, counter := range []*Counter{&m.Delivered, &m.Retried, &m.DeadLettered, &m.Failed, &m.Dropped, &m.Missed, &m.Expired} {
		counter.Delete()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	for status := range m.byStatus {
		m.set.duration.DeleteLabelValues(m.Destination, strconv.Itoa(status))
	}
	m.byStatus = nil
}
