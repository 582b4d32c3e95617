package sensor

import (
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/runtime/internal/bus/bustest"
)

// podLog is the file that a pod in a process of its own logs to.
type podLog struct {
	t    testing.TB
	path string
}

// startLogging gives the triggers their positions, and then starts such a pod.
func (w *world) startLogging(spec string) podLog {
	w.newPod(spec).start().stop()
	file, err := os.Create(filepath.Join(w.t.TempDir(), "log"))
	require.NoError(w.t, err)
	defer file.Close()
	pod := w.process(spec)
	pod.Stderr = file
	require.NoError(w.t, pod.Start())
	w.t.Cleanup(func() { _ = pod.Wait() }) // The test's context kills it.
	return podLog{w.t, file.Name()}
}

func (l podLog) lines(containing string) []string {
	text, err := os.ReadFile(l.path)
	require.NoError(l.t, err)
	return slices.DeleteFunc(slices.Collect(strings.Lines(string(text))), func(line string) bool { return !strings.Contains(line, containing) })
}

func (l podLog) await(containing string) []string {
	l.t.Helper()
	eventually(l.t, func(c *assert.CollectT) { assert.NotEmpty(c, l.lines(containing), "%q in %s", containing, l.lines("")) })
	return l.lines(containing)
}

func TestLoggingFieldsAreOnTheLinesOfATrigger(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	w.refuse("t/a1")
	log := w.startLogging("loggingFields: {team: blue}\n" + specOf(w.post("t", "a", ordered+thrice), "{template: {name: note, conditions: b, log: {}}}"))
	w.send("a1", "a2", "b1")

	for _, message := range []string{"An attempt failed", "Gave up a firing", "An event has failed", "eventContext"} {
		for _, line := range log.await(message) {
			assert.Contains(t, line, `team="blue"`)
		}
	}
}

func TestAFloodOfFailuresIsLoggedSparinglyAndWithoutPayloads(t *testing.T) {
	t.Parallel()
	w := newWorld(t, bustest.JetStream(t).Config())
	w.answerWith(func(string, string) int { return http.StatusServiceUnavailable })
	log, began := w.startLogging(specOf(w.post("t", "a", ordered+thrice))), time.Now()
	values := numbered("a-private-", 100)
	w.send(values...)
	w.awaitCount("t", 3*len(values))

	// The first 20 attempts are logged, and the first 10 failed events.
	assert.LessOrEqual(t, len(log.await("503")), 20+10+1+int(1.1*time.Since(began).Seconds()))
	assert.Empty(t, log.lines("private"))
}

func TestAnOutageOfTheBusIsNotLoggedForEachAttemptOnIt(t *testing.T) {
	t.Parallel()
	nats := bustest.JetStream(t)
	w := newWorld(t, nats.Config())
	log := w.startLogging(specOf(w.post("t", "a", ordered)))
	w.send("a1")
	w.expect("t", "a1")

	nats.Kill()
	log.await("Failing")
	before := len(log.lines(""))
	time.Sleep(12 * defaultTiming.retry)
	assert.Less(t, len(log.lines(""))-before, 6, "%s", log.lines(""))

	nats.Start()
	w.send("a2")
	eventually(t, func(c *assert.CollectT) { assert.Contains(c, w.got("t"), "a2") })
}
