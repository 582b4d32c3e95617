package eventsource

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/nats-io/nats.go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/sleep"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// pause paces a test's producer.
func pause(ctx context.Context) bool { return sleep.For(ctx, tick) }

// subject is what a nats source reads. It is sent the numbers from 0 on.
type subject struct {
	t    *testing.T
	url  string
	conn *nats.Conn
	sent []string
}

func newSubject(t *testing.T) *subject {
	url := bustest.JetStream(t).Config().JetStream.URL
	conn, err := nats.Connect(url, nats.Timeout(patience))
	require.NoError(t, err)
	t.Cleanup(conn.Close)
	return &subject{t: t, url: url, conn: conn}
}

func (s *subject) spec(queue string) string {
	return fmt.Sprintf(`nats: {in: {url: %q, subject: in, queue: %q, jsonBody: true}}`, s.url, queue)
}

func (s *subject) send() {
	number := strconv.Itoa(len(s.sent))
	s.sent = append(s.sent, number)
	assert.NoError(s.t, s.conn.Publish("in", []byte(number)))
	assert.NoError(s.t, s.conn.FlushTimeout(patience))
}

// expectAll stops the pod, and requires that each number is on the bus once.
func (s *subject) expectAll(p *testPod) {
	eventually(s.t, func(c *assert.CollectT) { assert.Subset(c, p.bodies(), s.sent) })
	p.stop()
	assert.Equal(s.t, slices.Sorted(slices.Values(s.sent)), slices.Sorted(slices.Values(p.bodies())))
}

// runSubscriber runs a pod that, once told to stop, waits so long for a next one.
func runSubscriber(t *testing.T, on testBus, spec string, overlap time.Duration) *testPod {
	p := newPod(t, on, spec, nil)
	p.timing.handover, p.timing.overlap = patience, overlap
	return p.start()
}

func TestARolloutOfASubscriberUnderLoadMissesNothingAndRepeatsNothing(t *testing.T) {
	onEachBus(t, func(t *testing.T, on testBus) {
		for _, queue := range []string{"", "workers"} {
			origin := newSubject(t)
			origin.sent = (&testPod{t: t, bus: on}).bodies()
			first := runSubscriber(t, on, origin.spec(queue), patience).awaitListening()
			stopSending := inBackground(t, func(ctx context.Context) error {
				for pause(ctx) {
					origin.send()
				}
				return nil
			})
			second := runSubscriber(t, on, origin.spec(queue), 0)
			first.stop()
			stopSending()
			origin.expectAll(second)
		}
	})
}

func TestASubscriberThatStopsWithoutASuccessorPublishesWhatItHolds(t *testing.T) {
	t.Parallel()
	origin := newSubject(t)
	p := runSubscriber(t, bustest.JetStream(t), origin.spec(""), time.Second).awaitListening()
	for range 100 {
		origin.send()
	}
	p.stop()
	origin.expectAll(p)
}

func TestASubscriberThatIsElectedAgainPublishesWhatCameBetweenItsTerms(t *testing.T) {
	t.Parallel()
	on, origin := bustest.JetStream(t), newSubject(t)
	p := runSubscriber(t, on, origin.spec(""), 0).awaitListening()
	put(t, on, election, "another pod")
	eventually(t, func(c *assert.CollectT) { assert.False(c, p.health().Active) })
	for range 100 {
		origin.send()
	}
	put(t, on, election, "")
	origin.expectAll(p.awaitListening())
}
