package routes

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestObjectsOfOneNameKeepTheirReleasedPathsLabelsAndPositions(t *testing.T) {
	channel, source, stream := Key{ChannelKind, "shop", "orders"}, Source{Name: "orders"}.Key("shop"), SuperStream{Name: "orders"}.Key("shop")

	assert.Equal(t, "/shop/orders", channel.Path())
	assert.Equal(t, "/-/superstreams/orders", stream.Path())
	assert.Equal(t, "orders", channel.QualifiedName())
	assert.Equal(t, "superstream/orders", stream.QualifiedName())
	assert.Equal(t, "channel/orders/uid", channel.Position("uid"))
	assert.Equal(t, "source/orders/uid", source.Position("uid"))
}

func TestAPathLeadsToOneKind(t *testing.T) {
	for path, want := range map[string]Key{
		"/bank/orders":            {ChannelKind, "bank", "orders"},
		"/bank/orders/":           {ChannelKind, "bank", "orders"},
		"/-/superstreams/orders":  {SuperStreamKind, "shop", "orders"},
		"/-/superstreams/orders/": {SuperStreamKind, "shop", "orders"},
	} {
		key, ok := ParsePath(path, "shop")
		assert.True(t, ok, path)
		assert.Equal(t, want, key, path)
	}
	for _, path := range []string{"", "/shop", "/shop/superstream/orders"} {
		_, ok := ParsePath(path, "shop")
		assert.False(t, ok, path)
	}
}
