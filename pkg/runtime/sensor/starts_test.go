package sensor

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestANewTriggerReadsFromTheTimesThatItsPodIsGiven(t *testing.T) {
	onEachBus(t, func(t *testing.T, w *world) {
		w.send("a1")
		time.Sleep(2 * time.Millisecond) // Kafka counts in milliseconds.
		made := time.Now().Format(time.RFC3339Nano)
		w.send("a2", "b2")

		p := w.newPod(specOf(w.post("t", "a || b", ordered)))
		var err error
		p.starts, err = parseStarts(fmt.Sprintf(`[{"triggers": ["t"], "events": {"shop/a": %q}}]`, made))
		require.NoError(t, err)
		p.start()
		w.send("a3")
		w.expect("t", "a2", "a3")
	})
}

func TestSensorsOfOneNameInTwoClustersBothRunAndKeepTheirPositions(t *testing.T) {
	onEachBus(t, func(_ *testing.T, w *world) {
		inCluster := func(id string) *testPod {
			w.config.ClusterID = id
			p := w.newPod(specOf(w.post(id, "a", ordered)))
			p.UID = id
			return p.start()
		}
		here := inCluster("here")
		inCluster("there")
		here.stop()
		w.send("a1")
		w.expect("there", "a1")
		inCluster("here")
		w.expect("here", "a1")
	})
}
