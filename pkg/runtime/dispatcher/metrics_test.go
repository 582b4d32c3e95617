package dispatcher

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheBacklogOfAChannelInMemoryRisesAndFalls(t *testing.T) {
	t.Parallel()
	const backlog = `millrace_subscription_backlog_events{namespace="ns",subscription="c-0"} `
	release := make(chan struct{})
	h := start(t)
	h.apply(async(imc("c", to(newSink(t, hanging(release))))))
	for _, id := range numbers(1, 3) {
		require.Equal(t, 202, h.send("c", id))
	}
	assert.Contains(t, h.get("/metrics"), backlog+"3\n")
	close(release)
	eventually(t, "an empty backlog", func() bool { return strings.Contains(h.get("/metrics"), backlog+"0\n") })
}
