package mqtt

import (
	"bytes"
	"crypto/sha256"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

const (
	// filterPrefix begins the key of a subscription. No topic has this character.
	filterPrefix = "#"
	// maxTopics bounds the topics that are remembered. Those of live messages may take half of that.
	maxTopics = 100_000
	// digestsPerTopic is how many different messages of a topic are remembered.
	digestsPerTopic = 8
	digestBytes     = 8
)

type digest [digestBytes]byte

func digestOf(message *publication) digest {
	sum := sha256.New()
	sum.Write([]byte(message.topic + "\x00"))
	sum.Write(message.payload)
	return digest(sum.Sum(nil))
}

// sessionState is what passes from pod to pod: the session's subscriptions, and the digests of each topic's latest messages,
// newest first. Live messages count too, since a broker does not tell a subscriber which of them it retains.
type sessionState struct {
	mutex   sync.Mutex
	entries map[string][]byte
}

func (s *sessionState) restore(entries map[string][]byte) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.entries = map[string][]byte{}
	maps.Copy(s.entries, entries)
}

func (s *sessionState) hasFilter(filter string) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	_, has := s.entries[filterPrefix+filter]
	return has
}

func (s *sessionState) filtersBut(wanted string) (filters []string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	for key := range s.entries {
		if filter, isFilter := strings.CutPrefix(key, filterPrefix); isFilter && filter != wanted {
			filters = append(filters, filter)
		}
	}
	return filters
}

func (s *sessionState) setFilter(sink source.Sink, filter string, subscribed bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	key := filterPrefix + filter
	delete(s.entries, key)
	if subscribed {
		s.entries[key] = []byte{}
	}
	sink.Keep(key, s.entries[key])
}

// note records a message that has been handed over.
func (s *sessionState) note(sink source.Sink, message *publication) {
	sum, limit := digestOf(message), maxTopics/2
	if message.retained {
		limit = maxTopics
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	earlier, known := s.entries[message.topic]
	if !known && len(s.entries) >= limit || bytes.HasPrefix(earlier, sum[:]) {
		return
	}
	digests := slices.Clone(sum[:])
	for other := range slices.Chunk(earlier, digestBytes) {
		if len(digests) < digestsPerTopic*digestBytes && !bytes.Equal(other, sum[:]) {
			digests = append(digests, other...)
		}
	}
	s.entries[message.topic] = digests
	sink.Keep(message.topic, digests)
}

// hasFired reports whether a retained message, which the broker sends at each subscription, has become an event before.
func (s *sessionState) hasFired(message *publication, resumed bool) bool {
	sum := digestOf(message)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	earlier := s.entries[message.topic]
	switch {
	case !resumed:
		// While there was no session, the topic may have gone back to an earlier value.
		return bytes.HasPrefix(earlier, sum[:])
	case len(earlier) > 0 && message.qos != atMostOnce && !message.duplicate:
		// Whatever was published at this QoS has come through the session.
		return true
	}
	return bytes.Contains(earlier, sum[:])
}
