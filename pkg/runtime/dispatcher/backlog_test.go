package dispatcher

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/podstatus"
	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestANewPodsFirstReportHasTheWholeBacklog(t *testing.T) {
	t.Parallel()
	route := withChannel(bustest.JetStream(t), routes.Subscription{ID: "s", Name: "s"})
	first := startActive(t, route)
	first.store(1, 50)
	first.stop()

	report := startRouted(t, route).awaitBus("the position", func(bus podstatus.Bus) bool { return bus.Subscriptions["s"].Loaded != "" })
	assert.EqualValues(t, 50, report.Subscriptions["s"].Backlog)
}
