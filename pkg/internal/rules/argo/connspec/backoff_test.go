package connspec

import (
	"encoding/json"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/wait"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
)

func backoffOf(t *testing.T, text string) (wait.Backoff, error) {
	t.Helper()
	var spec *eventsv1alpha1.Backoff
	require.NoError(t, json.Unmarshal([]byte(text), &spec))
	return Backoff(spec)
}

func TestABackoffIsLaidOverItsDefaults(t *testing.T) {
	for text, want := range map[string]wait.Backoff{
		`null`:                             {Duration: time.Second, Factor: 1, Jitter: 1, Steps: 5},
		`{"duration": "2m", "steps": 1}`:   {Duration: 2 * time.Minute, Factor: 1, Jitter: 1, Steps: 1},
		`{"duration": 1e6, "jitter": 0}`:   {Duration: time.Millisecond, Factor: 1, Steps: 5},
		`{"factor": "1.5", "jitter": 0.5}`: {Duration: time.Second, Factor: 1.5, Jitter: 0.5, Steps: 5},
	} {
		got, err := backoffOf(t, text)
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
}

func TestABadBackoffNamesItsField(t *testing.T) {
	for text, fault := range map[string]string{
		`{"duration": "10"}`:  `duration is "10"; it must be such as "10s"`,
		`{"duration": "-1s"}`: `duration is "-1s"`,
		`{"factor": -1}`:      "factor is -1",
		`{"jitter": 1e999}`:   "jitter is 1e999",
		`{"steps": -1}`:       "steps is -1",
	} {
		_, err := backoffOf(t, text)
		require.ErrorContains(t, err, fault)
	}
}
