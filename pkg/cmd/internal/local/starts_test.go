package local

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestANewSubscriptionFromADumpStartsWithTheRunAndNotAtItsOldCreation(t *testing.T) {
	shop, got := newSubscriber(t, func(*http.Request) int { return http.StatusOK })
	kept := t.TempDir()
	r := start(t, channel(durable), "--data-dir", kept)
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "earlier"))
	require.NoError(t, r.stop())

	dumped := strings.Replace(subscription("s", "c", "subscriber: {uri: "+shop+"}"), "name: s", `name: s, creationTimestamp: "2020-01-01T00:00:00Z"`, 1)
	r = start(t, channel(durable)+dumped, "--data-dir", kept)
	require.Equal(t, http.StatusAccepted, r.send("inmemorychannel/c", "later"))
	r.await(got, "later")
	require.NoError(t, r.stop())
	assert.NotContains(t, got.String(), "earlier")
}
