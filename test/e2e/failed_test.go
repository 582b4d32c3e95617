//go:build e2e

package e2e

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// listedEvent is an entry of "millrace events -o json".
type listedEvent struct {
	ID, Key, State, Part, Answer string
	Attempts                     int
}

// unfinished returns what a user gets from "millrace events", and false if the command fails.
func (s space) unfinished(user, object string, flags ...string) ([]listedEvent, bool) {
	s.t.Helper()
	args := append([]string{"events", object, "-n", s.name, "--as=" + user, "-o", "json", "--limit=100000"}, flags...)
	out, err := exec.CommandContext(s.t.Context(), millraceBinary, args...).Output()
	if err != nil {
		return nil, false
	}
	var listing struct{ Events []listedEvent }
	require.NoError(s.t, json.Unmarshal(out, &listing))
	return listing.Events, true
}

func (s space) awaitUnfinished(user, object, state string, count int) (events []listedEvent) {
	s.t.Helper()
	eventually(s.t, fmt.Sprintf("%s to have %d %s events", object, count, state), func() (answered bool) {
		events, answered = s.unfinished(user, object, "--state="+state)
		return answered && len(events) == count
	})
	return events
}

func (s space) awaitNoProblem(user string) {
	s.t.Helper()
	out, code := "", 1
	defer func() {
		if code != 0 {
			s.t.Log(out)
		}
	}()
	eventually(s.t, "status to find no problem", func() bool {
		out, code = s.cli(user, "", "status")
		return code == 0
	})
}

func TestAUserSeesFailedEventsOfEachKindAndRetriesOrSkipsThem(t *testing.T) {
	t.Parallel()
	s, client := newEditor(t).space, newClient(t)
	user := "editor-of-" + s.name
	var mended atomic.Bool
	subscriber := newSink(t, func(w http.ResponseWriter, r *http.Request) {
		if id := r.Header.Get("Ce-Id"); id == "stuck" {
			w.WriteHeader(http.StatusInternalServerError)
		} else if strings.HasPrefix(id, "bad") && !mended.Load() {
			w.WriteHeader(http.StatusUnprocessableEntity)
		}
	})
	var fired atomic.Int64
	action := newSink(t, func(w http.ResponseWriter, _ *http.Request) {
		if mended.Load() {
			fired.Add(1)
		} else {
			w.WriteHeader(http.StatusUnsupportedMediaType)
		}
	})
	source := func(filter string) {
		s.object("EventSource", "in", `service: {ports: [{port: 12000}]},
			webhook: {hook: {port: "12000", endpoint: /hook, method: POST, filter: {expression: %q}}}`, filter)
	}
	s.object("EventBus", "default", oneBus)
	source("body.total > 0")
	s.object("Sensor", "act", onHook+`, replicas: 2, triggers: [{template: {name: call, http: {url: %q}}}]`, action.URL)
	s.storedChannel("c", subscriber.URL)
	hook := s.hookURL("in")
	s.awaitCurrent("sensor/act")

	for _, event := range [][2]string{{"bad-1", "a"}, {"bad-2", "a"}, {"stuck", "b"}, {"behind", "b"}} {
		s.mustCLI(user, "", "send", "channel/c", "--id="+event[0], "-a", "partitionkey="+event[1])
	}
	for _, body := range []string{`{"total": 1}`, `{"total": "one"}`} {
		require.Equal(t, ok, postJSON(t, client, hook, body))
	}
	assert.Equal(t, "bad-1", s.awaitUnfinished(user, "sub/c-0", "failed", 2)[0].ID)
	s.awaitUnfinished(user, "sub/c-0", "held", 2)
	assert.Regexp(t, `\nbad-1 +failed +a +\d{4}-\S+ +1 +.*422`, s.mustCLI(user, "", "events", "sub/c-0"))
	firing, refused := s.awaitUnfinished(user, "sensor/act", "failed", 1)[0], s.awaitUnfinished(user, "es/in", "failed", 1)[0]
	assert.Equal(t, []string{"call", "hook"}, []string{firing.Part, refused.Part})
	assert.Contains(t, firing.Answer, "415")

	for object, id := range map[string]string{"sub/c-0": "bad-1", "sensor/act": firing.ID, "es/in": refused.ID} {
		assert.Contains(t, s.awaitCondition(object, "NoFailedEvents", "False EventsFailed"), id)
	}
	assert.Contains(t, s.awaitCondition("sub/c-0", "EventsAccepted", "False Failing"), `"stuck"`)
	out, code := s.cli(user, "", "status")
	assert.Equal(t, 1, code)
	for _, want := range []string{"subscription/c-0 (EventsFailed)", "subscription/c-0 (Failing)", "sensor/act (EventsFailed)", "eventsource/in (EventsFailed)"} {
		assert.Contains(t, out, want)
	}

	out, code = s.cli("nobody", "", "skip", "sub/c-0", "--all")
	assert.Equal(t, 2, code, out)
	out, code = s.cli(user, "", "retry", "sub/c-0", "--id=absent")
	assert.Equal(t, 1, code, out)

	// Neither a rollout nor a later success ends a condition.
	mended.Store(true)
	source("true")
	s.awaitCurrent("es/in")
	require.Equal(t, ok, postJSON(t, newClient(t), s.hookURL("in"), `{"total": 2}`))
	eventually(t, "the next firing", func() bool { return fired.Load() == 1 })
	for _, object := range []string{"sensor/act", "es/in"} {
		assert.Contains(t, s.condition(object, "NoFailedEvents"), "False", object)
	}

	assert.Contains(t, s.mustCLI(user, "", "skip", "sub/c-0", "--id=stuck", "--id=bad-2"), "skipped 2 events")
	s.mustCLI(user, "", "retry", "sub/c-0", "--all")
	s.mustCLI(user, "", "retry", "sensor/act", "--trigger=call", "--id="+firing.ID)
	s.mustCLI(user, "", "retry", "es/in", "--all")
	eventually(t, "the retried events", func() bool {
		return fired.Load() == 3 && subscriber.count("bad-1") == 2 && subscriber.count("behind") == 1
	})
	s.awaitNoProblem(user)
	assert.Equal(t, 1, subscriber.count("bad-2"))
}
