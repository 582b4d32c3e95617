package routes

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// maxTopic is Kafka's limit on a topic's name.
const maxTopic = 249

// ChannelTopic returns the Kafka topic of a durable channel, given by its Key.QualifiedName. clusterID may be empty.
// Other programs are configured with this name, so it must never change.
func ChannelTopic(busTopic, namespace, bus, clusterID, channel string) string {
	if clusterID != "" {
		bus += "_" + clusterID
	}
	digest := fmt.Sprintf(".%.8x", sha256.Sum256([]byte(namespace+"/"+bus+"/"+channel)))
	name := busTopic + "." + strings.ReplaceAll(channel, "/", "_")
	return name[:min(len(name), maxTopic-len(digest))] + digest
}

// TopicChannel returns the channel that a topic's name spells. Only ChannelTopic can tell whose topic it is.
func TopicChannel(busTopic, topic string) (channel string, ok bool) {
	rest, isOnBus := strings.CutPrefix(topic, busTopic+".")
	end := strings.LastIndexByte(rest, '.')
	if !isOnBus || end < 0 {
		return "", false
	}
	return strings.ReplaceAll(rest[:end], "_", "/"), true
}
