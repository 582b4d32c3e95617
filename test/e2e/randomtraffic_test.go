//go:build e2e && stress

package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/millrace-dev/millrace/test/ledger"
)

// The kinds of events in the run of random faults.
const (
	plain = "plain"
	// unwanted is what a Sensor's filter rejects.
	unwanted = "unwanted"
	// The rest are poison until the run mends what they break.
	gets422, gets500           = "gets-422", "gets-500"
	breaksSensor, breaksSource = "breaks-sensor", "breaks-source"
)

// origin is a webhook or a channel, with a sender for each key.
type origin struct {
	name string

	mu           sync.Mutex
	acknowledged []ledger.Event
	refused      int
}

// drawKind gives the event that holds up its key to the first key alone, so that the others keep flowing.
func drawKind(random *rand.Rand, key int) string {
	switch n := random.IntN(200); {
	case n < 20:
		return unwanted
	case n == 20:
		return gets422
	case n == 21:
		return breaksSensor
	case n == 22:
		return breaksSource
	case n == 23 && key == 0:
		return gets500
	}
	return plain
}

// send never resends, so that a loss cannot hide behind a second copy.
func (o *origin) send(ctx context.Context, t *testing.T, url string, key int, pause time.Duration, random *rand.Rand) {
	client, n := newClient(t), 0
	client.Timeout = 30 * time.Second
	// Each kind comes at least once, whatever the seed.
	certain := []string{gets422, breaksSensor, breaksSource, gets500}
	every(ctx, pause, func() {
		n++
		e := ledger.Event{Key: fmt.Sprint(o.name, "-", key), N: n, Kind: drawKind(random, key)}
		if key == 0 && n > 10 && len(certain) > 0 {
			e.Kind = certain[0]
		}
		body, _ := json.Marshal(e)
		answer := postJSON(t, client, url, string(body),
			"Ce-Specversion", "1.0", "Ce-Id", fmt.Sprint(e.Key, "-", n), "Ce-Source", "/e2e", "Ce-Type", "test", "Ce-Partitionkey", e.Key)
		o.mu.Lock()
		defer o.mu.Unlock()
		if answer != ok && answer != accepted {
			o.refused++
			return
		}
		if o.acknowledged = append(o.acknowledged, e); len(certain) > 0 && e.Kind == certain[0] {
			certain = certain[1:]
		}
	})
}

func (o *origin) events() []ledger.Event {
	o.mu.Lock()
	defer o.mu.Unlock()
	return slices.Clone(o.acknowledged)
}

// noAnswer stands for a status: the target closes the connection without an answer.
const noAnswer = -1

// moodyTarget is a subscriber or a trigger's target that has outages, and refuses poison.
type moodyTarget struct {
	*sink

	// outage is the answer to every request, or 0.
	outage      atomic.Int64
	takesPoison atomic.Bool

	delivered []ledger.Event
	// byID has every event that came with a CloudEvent's id, whatever the answer.
	byID map[string]ledger.Event
}

func newMoodyTarget(t *testing.T) *moodyTarget {
	m := &moodyTarget{sink: unstartedSink(t, nil), byID: map[string]ledger.Event{}}
	m.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			panic(http.ErrAbortHandler) // The sender was killed.
		}
		// A webhook's event has the request under "body".
		var payload struct {
			ledger.Event

			Body *ledger.Event
		}
		payload.Body = &payload.Event
		assert.NoError(t, json.Unmarshal(body, &payload), "%s", body)
		w.WriteHeader(m.answer(r.Header.Get("Ce-Id"), payload.Event))
	})
	m.Start()
	return m
}

func (m *moodyTarget) answer(id string, e ledger.Event) int {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.byID[id] = e
	switch outage := int(m.outage.Load()); {
	case outage == noAnswer:
		panic(http.ErrAbortHandler)
	case outage != 0:
		return outage
	case e.Kind == gets422 && !m.takesPoison.Load():
		return http.StatusUnprocessableEntity
	case e.Kind == gets500 && !m.takesPoison.Load():
		return http.StatusInternalServerError
	}
	m.delivered = append(m.delivered, e)
	return http.StatusOK
}

func (m *moodyTarget) deliveries() []ledger.Event {
	m.mu.Lock()
	defer m.mu.Unlock()
	return slices.Clone(m.delivered)
}

func (m *moodyTarget) event(id string) ledger.Event {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.byID[id]
}
