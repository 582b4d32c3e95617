package log

import (
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/klog/v2/textlogger"
	clocktesting "k8s.io/utils/clock/testing"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger"
	"github.com/millrace-dev/millrace/pkg/runtime/internal/trigger/internal/messagetest"
)

// start returns a function that fires, and returns the lines that this has logged.
func start(t *testing.T, intervalSeconds int64) (func(firing.Events) []string, *clocktesting.FakeClock) {
	var output bytes.Buffer
	a, err := New(trigger.Env{Log: textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(&output))).WithValues("team", "blue")})
	require.NoError(t, err)
	clock := clocktesting.NewFakeClock(time.Now())
	a.(*action).clock = clock
	return func(events firing.Events) []string {
		output.Reset()
		attempt := messagetest.Attempt(eventsv1alpha1.TriggerTemplate{Log: &eventsv1alpha1.LogTrigger{IntervalSeconds: intervalSeconds}})
		attempt.Events = events
		require.NoError(t, a.Run(t.Context(), attempt))
		return strings.FieldsFunc(output.String(), func(r rune) bool { return r == '\n' })
	}, clock
}

func TestEachEventIsOneBoundedLine(t *testing.T) {
	t.Parallel()
	fire, _ := start(t, 0)
	lines := fire(firing.Events{
		"a": {Data: []byte("one\ntwo"), Context: firing.Context{ID: "1\n2"}},
		"b": {Data: bytes.Repeat([]byte("x"), maxLogged+5)},
	})
	require.Len(t, lines, 2)
	assert.Contains(t, lines[0], `"one\ntwo" team="blue" dependencyName="a" eventContext={"id":"1\n2"`)
	assert.Contains(t, lines[1], "bytesLeftOut=5")
	assert.Equal(t, maxLogged, strings.Count(strings.Split(lines[1], `"`)[1], "x"))
}

func TestFiringsWithinTheIntervalAreNotLogged(t *testing.T) {
	t.Parallel()
	fire, clock := start(t, 10)
	for second := range 25 {
		assert.Equal(t, second%10 == 0, len(fire(firing.Events{"a": {}})) == 1, "second %d", second)
		clock.Step(time.Second)
	}
}

func TestCredentialHeadersAreMaskedAlsoInAPayloadThatIsCut(t *testing.T) {
	t.Parallel()
	fire, _ := start(t, 0)
	line := fire(firing.Events{"a": {Data: []byte(`{"header":{"X-Api-Key":["sesame"],"X-Team":["red"]},"body":"` + strings.Repeat("x", maxLogged) + `"}`)}})[0]
	assert.NotContains(t, line, "sesame")
	assert.Contains(t, line, `\"X-Api-Key\":[\"*** Masked Auth Secret ***\"],\"X-Team\":[\"red\"]`)
}
