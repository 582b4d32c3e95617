package sensor

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus"
	jsbus "github.com/millrace-dev/millrace/pkg/runtime/internal/bus/jetstream"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/pod/metrics"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/transport/envelope"
)

// The dependency d has the same event as a.
var eventOf = map[string]string{"a": "a", "b": "b", "c": "c", "d": "a"}

// randomCondition returns an expression, and what it means.
func randomCondition(random *rand.Rand, depth int) (string, func(map[string]string) bool) {
	if depth == 0 || random.IntN(4) == 0 {
		name := string("abcd"[random.IntN(4)])
		return name, func(held map[string]string) bool { return held[name] != "" }
	}
	left, leftHolds := randomCondition(random, depth-1)
	right, rightHolds := randomCondition(random, depth-1)
	if random.IntN(2) == 0 {
		return "(" + left + " && " + right + ")", func(held map[string]string) bool { return leftHolds(held) && rightHolds(held) }
	}
	return "(" + left + " || " + right + ")", func(held map[string]string) bool { return leftHolds(held) || rightHolds(held) }
}

func matcherOf(t *testing.T, template *eventsv1alpha1.TriggerTemplate) *matcher {
	p := (&world{t: t}).newPod("")
	p.metrics = metrics.NewSensor(p.Registry, "team", "orders")
	for _, name := range []string{"a", "b", "c", "d"} {
		p.spec.Dependencies = append(p.spec.Dependencies, eventsv1alpha1.Dependency{Name: name, EventSourceName: "shop", EventName: eventOf[name]})
	}
	m, err := p.newMatcher(template, newLogger("orders", "t", nil))
	require.NoError(t, err)
	return m
}

func TestFiringsFollowAModelOfConditionsAndResetsAcrossRestarts(t *testing.T) {
	t.Parallel()
	// Kathmandu is 5:45 ahead, so its full hours are at a quarter past in UTC.
	hourly := []eventsv1alpha1.ConditionsReset{{ByTime: &eventsv1alpha1.ResetByTime{Cron: "0 * * * *", Timezone: "Asia/Kathmandu"}}}
	hour := func(at time.Time) time.Time { return at.Add(-15 * time.Minute).Truncate(time.Hour) }
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		text, holds := randomCondition(random, 3)
		m := matcherOf(t, &eventsv1alpha1.TriggerTemplate{Name: "t", Conditions: text, ConditionsReset: hourly})

		state := &held{}
		var want, got []map[string]string
		model, keys, now := map[string]string{}, map[string]bool{}, time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)
		for offset := range int64(60) {
			before := now
			if now = now.Add(time.Duration(random.IntN(20)) * time.Minute); !hour(now).Equal(hour(before)) {
				clear(model)
			}
			sent := message(string("abc"[random.IntN(3)]), "")
			for _, name := range []string{"a", "b", "c", "d"} {
				if eventOf[name] == sent.Subject && strings.Contains(text, name) {
					if model[name] = sent.ID; holds(model) {
						want = append(want, maps.Clone(model))
						clear(model)
					}
				}
			}

			if random.IntN(5) == 0 {
				kept := state.kept
				state = &held{}
				require.Empty(t, m.restore(t.Context(), state, kept))
			}
			event, err := envelope.Open(sent.Body)
			require.NoError(t, err)
			record := &bus.Record{Offset: offset, Stored: now, Event: event}
			for _, outcome := range m.match(t.Context(), state, record, new(pod).decode(record)) {
				firing := outcome.firing
				ids := map[string]string{}
				for name, event := range firing.Events {
					ids[name] = event.Context.ID
				}
				got, keys[firing.Key] = append(got, ids), true
			}
		}
		require.Equal(t, want, got, "seed %d: %s", seed, text)
		require.Len(t, keys, len(got), "seed %d: %s", seed, text)
	}
}

func TestNamesThatOthersRelyOnStayAsTheyAre(t *testing.T) {
	t.Parallel()
	record := &bus.Record{Partition: 2, Offset: 7, Stored: time.Unix(1, 0)}
	assert.Equal(t, "98a25e04caa20e6d366ad097af5e3ec7", fmt.Sprint(newKey("scope", "a").with("a", record)))
	assert.Equal(t, "group-2610864699", jsbus.ArgoConsumer("orders", "t", "a"))
}
