//go:build e2e

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/brokers"
	"github.com/millrace-dev/millrace/test/standin/lattice"
)

const webhookPods = "eventsource-name=shop"

func TestThePipelineLosesAndReordersNothingWhileEachPartIsKilled(t *testing.T) {
	testPipeline(t, 3_000)
}

// testPipeline sends the orders in one round for each part, which is killed once a third of its round is acknowledged.
func testPipeline(t *testing.T, orders int) {
	s, c, book := newSpace(t), newCloud(t, lattice.Options{}), newOrderBook(t)
	url, b := s.pipeline(book.url)
	parts := []struct {
		name string
		s    space
		// selector is asked late, since the leader may change.
		selector func() string
	}{
		{"source", s, func() string { return webhookPods }},
		{"dispatcher", s, func() string { return dispatcherPods }},
		{"bus leader", s, func() string { return "statefulset.kubernetes.io/pod-name=" + b.stream().CachedInfo().Cluster.Leader }},
		{"consumer", s, func() string { return "rabbitmq.com/super-stream=orders" }},
		{"operator", systemSpace(t), func() string { return operatorPods }},
	}
	shoppers, round := newShoppers(t, url), orders/len(parts)
	var repeats int
	for _, part := range parts {
		selector := part.selector()
		running := part.s.pods(selector)
		require.NotEmpty(t, running, part.name)
		book.beginRound()
		start, underWay := time.Now(), 0
		refused := shoppers.order(round, func() {
			underWay = shoppers.acknowledged() - book.tally().consumed
			assert.NoError(t, syscall.Kill(running[0].PID(), syscall.SIGKILL))
		})
		tally := book.await(t, shoppers.acknowledged())
		t.Logf("%s killed with %d orders under way: %d consumed in %.1f s, %d requests refused, %d repeats, longest pause of a partition %.1f s",
			part.name, underWay, round, time.Since(start).Seconds(), refused, tally.repeats-repeats, tally.pause.Seconds())
		repeats = tally.repeats
		eventually(t, "the "+part.name+" to run again", func() bool {
			return slices.ContainsFunc(part.s.pods(selector), func(p pod) bool { return p.name == running[0].name && p.PID() != running[0].PID() })
		})
	}

	tally := book.tally()
	t.Logf("%d acknowledged, %d consumed, %d out of order, %d repeats", shoppers.acknowledged(), tally.consumed, len(tally.disorder), tally.repeats)
	assert.Equal(t, orders, shoppers.acknowledged())
	assert.Empty(t, book.lacks(shoppers.placed), "lost")
	assert.Empty(t, tally.disorder[:min(10, len(tally.disorder))], "out of order")
	assert.Empty(t, tally.strays, "customers in more than one partition")
	assert.Equal(t, 3, tally.partitions)

	large := slices.DeleteFunc(slices.Clone(shoppers.placed), func(o order) bool { return o.Total < largeTotal })
	require.NotEmpty(t, large)
	eventually(t, "the Sensor to log every large order", func() bool {
		log := strings.ReplaceAll(s.kubectl("logs", "-l", "sensor-name=large-orders", "--tail=-1"), `\"`, `"`)
		return !slices.ContainsFunc(large, func(o order) bool { return !strings.Contains(log, o.String()) })
	})
	c.awaitTargets(s, c.imported(s, "shop"), webhookPods, "12000", 2)
	s.awaitReady(pipelineObjects...)
}

var pipelineObjects = []string{
	"eb/default", "es/shop", "superstream/orders", "sub/shop-to-orders", consumerObject, "sensor/large-orders", "serviceexport/shop",
}

// pipeline runs examples/pipeline, with consumers that post instead of printing. It returns the webhook's URL.
func (s space) pipeline(receiver string) (string, bus) {
	s.t.Helper()
	s.kubectl("apply", "-f", "../../examples/pipeline")
	// No consumer starts before the stream has its Secret.
	s.kubectl("patch", consumerObject, "--type=json", "-p",
		fmt.Sprintf(`[{"op": "add", "path": "/spec/consumerPodSpec/default/containers/0/args", "value": ["--post", %q]}]`, receiver))
	s.rabbitSecret(brokers.RabbitMQ(s.t, nodeAddress, brokers.WithStreams()), brokers.Password)
	s.awaitReady(pipelineObjects...)
	s.awaitCondition("eb/default", "Deployed", "True Succeeded: JetStream stores events; servers: 3")
	eventually(s.t, "both of the webhook's pods", func() bool { return len(s.pods(webhookPods)) == 2 })
	return strings.Replace(s.hookURL("shop"), "/hook", "/orders", 1), s.existingBus()
}
