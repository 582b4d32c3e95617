package kafka

import (
	"crypto/sha256"
	"fmt"
	"strconv"
	"strings"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/source"
)

// position is what a listener knows beyond the offsets that a group commits.
type position struct {
	// Without a group, next is the offset to read, and epoch the leader's epoch of the record before it.
	// With one, next is the number of partitions that the topic had at first: later ones are read from their start.
	next  int64
	epoch int32
	// topic tells a topic from another of its name, and replaced says that this is not the first one that was read.
	topic    string
	replaced bool
}

// noTag stands for a topic that is not known yet, or whose brokers are older than Kafka 2.8 and give it no id.
const noTag = "-"

var noPosition = position{next: unknown, epoch: unknown, topic: noTag}

// tag shortens the ids of a cluster and a topic, since all positions of an EventSource may have to fit in 4 KiB.
func tag(clusterID string, topicID [16]byte) string {
	if topicID == [16]byte{} {
		return noTag
	}
	return fmt.Sprintf("%.2x%.4x", sha256.Sum256([]byte(clusterID)), topicID)
}

// isReplacedWithin reports whether the topic has been deleted and made again in the same cluster.
func isReplacedWithin(old, current string) bool {
	const clusterDigits = 4
	return old != current && len(old) > clusterDigits && strings.HasPrefix(current, old[:clusterDigits])
}

// inTopic returns the position in the topic that exists now. All of one that has been replaced is new.
func (p position) inTopic(topic string) position {
	if p.topic != topic && p.topic != noTag && topic != noTag {
		p = position{epoch: unknown, replaced: true}
	}
	p.topic = topic
	return p
}

func (l *listener) Origin() []string {
	if group := l.spec.ConsumerGroup; group != nil {
		return []string{l.spec.URL, l.spec.Topic, "", group.GroupName}
	}
	return []string{l.spec.URL, l.spec.Topic, strconv.Itoa(int(l.partition))}
}

// Resume parses a position. Earlier releases stored only its first field, and only without a group.
func (l *listener) Resume(text string) {
	at, replaced := noPosition, ""
	if fields, _ := fmt.Sscan(text, &at.next, &at.epoch, &at.topic, &replaced); fields > 0 && at.next >= 0 {
		at.replaced = replaced != ""
		l.position = at
	}
}

func (l *listener) setPosition(sink source.Sink, at position) {
	l.position = at
	text := fmt.Sprintf("%d %d %s", at.next, at.epoch, at.topic)
	if at.replaced {
		text += " r"
	}
	sink.Reached(text)
}
