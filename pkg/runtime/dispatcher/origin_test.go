package dispatcher

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/pkg/internal/contract/routes"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

func TestTwoClustersOnOneBusKeepTheirOwnStoresPositionsAndElections(t *testing.T) {
	server, late, other := bustest.JetStream(t), newSink(t, answering(200)), newSink(t, answering(200))
	inCluster := func(id string, s routes.Subscription) *routed {
		route := withChannel(server, s)
		route.Config.ClusterID = id
		return startActive(t, route)
	}
	here := inCluster("", routes.Subscription{ID: "late", Name: "late"})
	here.store(1, 3)
	there := inCluster("there", subscription("other", to(other)))
	there.store(4, 5)
	other.awaitCount(t, 2)
	there.channel().Phase = routes.Discarded
	there.update()

	here.channel().Subscriptions[0] = subscription("late", to(late))
	here.update()
	late.awaitCount(t, 3)
	assert.ElementsMatch(t, numbers(1, 3), late.ids())
	assert.ElementsMatch(t, numbers(4, 5), other.ids())
}

func TestAReplayThatIsOlderThanAPositionIsNotCarriedOutOnIt(t *testing.T) {
	config, s := bustest.JetStream(t).Config(), newSink(t, answering(200))
	publish := sourceOn(t, config)
	publish("hook", "old", `{}`)

	route := subscription("s", to(s))
	route.Replay = routes.Replay{Since: time.Now().Add(-time.Hour), Requested: time.Now()}
	route.Origin = routes.Origin{Start: time.Now(), Replayed: route.Replay.Requested}
	r := startActive(t, withSource(config, route))
	publish("hook", "new", `{}`)
	eventually(t, "the new event", func() bool { return len(s.all()) > 0 })
	assert.Equal(t, []string{"new"}, s.ids())

	r.bus.Sources[0].Subscriptions[0].Replay.Requested = time.Now()
	r.update()
	s.awaitCount(t, 3)
	assert.Contains(t, s.ids(), "old")
}
