package routes

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAChannelsTopicHasTheDocumentedName(t *testing.T) {
	assert.Equal(t, "shop-default.orders.1d0ea8f6a457777c", ChannelTopic("shop-default", "shop", "default", "", "orders"))
	assert.Equal(t, "events.orders.75aae61550e3db7b", ChannelTopic("events", "shop", "default", "c1", "orders"))
}

func TestATopicsNameLeadsBackToItsChannel(t *testing.T) {
	for _, channel := range []string{"orders", "orders.eu", "broker/orders"} {
		found, ok := TopicChannel("shop.events", ChannelTopic("shop.events", "shop", "default", "", channel))
		assert.True(t, ok)
		assert.Equal(t, channel, found)
	}
	for _, topic := range []string{"events", "events.millrace-aside", "other.orders.0123456789abcdef"} {
		_, ok := TopicChannel("events", topic)
		assert.False(t, ok, topic)
	}
}

func TestLongNamesGiveTopicsThatKafkaTakesAndThatDiffer(t *testing.T) {
	long := strings.Repeat("c", 250)
	first, second := ChannelTopic("events", "shop", "default", "", long+"1"), ChannelTopic("events", "shop", "default", "", long+"2")
	assert.Len(t, first, 249)
	assert.NotEqual(t, first, second)
}
