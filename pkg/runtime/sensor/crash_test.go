package sensor

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestKillingThePodLosesNoFiringAndKeepsTheOrder(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		triggers := []string{w.post("each", "a || b", ordered), w.post("both", "a && b", ordered), w.post("default", "a", "")}
		w.start(triggers...).stop()
		want := map[string][]string{}
		for i := range 400 {
			a, b := fmt.Sprint("a", i), fmt.Sprint("b", i)
			w.send(a, b)
			want["each"], want["both"] = append(want["each"], a, b), append(want["both"], a+b)
		}

		doomed := w.process(specOf(triggers...))
		reached := make(chan struct{})
		releaseDefault := w.stall("default")
		reach := sync.OnceFunc(func() { close(reached) })
		killed := make(chan struct{})
		w.answerWith(func(_, values string) int {
			if values == "a300b300" {
				reach()
				<-killed
			}
			return http.StatusOK
		})
		require.NoError(t, doomed.Start())
		<-reached
		begun := len(w.awaitCount("default", maxFirings))
		err := errors.Join(doomed.Process.Kill(), doomed.Wait())
		close(killed)
		releaseDefault()
		require.EqualError(t, err, "signal: killed")

		w.start(triggers...)
		for path, want := range want {
			eventually(t, func(c *assert.CollectT) { assert.Contains(c, w.got(path), want[len(want)-1]) })
			assertRepeatsOneStretch(t, want, w.got(path))
		}
		assert.ElementsMatch(t, numbered("a", 400), w.awaitCount("default", begun+400)[begun:], "the firings under way come again")
		assert.Greater(t, len(w.got("both")), len(want["both"]), "the firing that was not answered comes again")
	})
}

// process is a pod in a process of its own, which has not been started.
func (w *world) process(spec string) *exec.Cmd {
	options, err := json.Marshal(Options{Options: w.options(spec)})
	require.NoError(w.t, err)
	command := exec.CommandContext(w.t.Context(), os.Args[0])
	command.Env = append(os.Environ(), podVariable+"="+string(options))
	return command
}

// assertRepeatsOneStretch checks that got is a start of want, and then all from some point within that start.
func assertRepeatsOneStretch(t *testing.T, want, got []string) {
	t.Helper()
	same := 0
	for same < min(len(want), len(got)) && got[same] == want[same] {
		same++
	}
	if same < len(got) {
		resumed := slices.Index(want, got[same])
		require.True(t, 0 <= resumed && resumed < same, "%s came after %d firings", got[same], same)
		assert.Equal(t, want[resumed:min(len(want), resumed+len(got)-same)], got[same:])
	}
}
