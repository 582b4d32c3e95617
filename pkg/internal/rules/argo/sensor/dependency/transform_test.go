package dependency_test

import (
	"encoding/json"
	"math/rand"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/dependency"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
)

func transformer(t *testing.T, transform eventsv1alpha1.Transform) func(payload string) string {
	t.Helper()
	compiled, err := dependency.Compile(eventsv1alpha1.Dependency{Name: "d", Transform: &transform})
	require.NoError(t, err)
	return func(payload string) string {
		passed, err := apply(t, compiled, &firing.Event{Data: []byte(payload)})
		require.NoError(t, err, payload)
		return string(passed.Data)
	}
}

func randomJSON(random *rand.Rand, depth int) string {
	pick := func(options ...string) string { return options[random.Intn(len(options))] }
	text := func() string {
		return `"` + pick("", "a", "1", "2", "__is_array", `\"\\\n`, "é<&>", `\ud83d\ude00`, `\u0000`, "null") + `"`
	}
	digits := func() (digits string) {
		for range 1 + random.Intn(24) {
			digits += pick("0", "0", "1", "5", "9")
		}
		return digits
	}
	kind := random.Intn(3 + min(depth, 3))
	switch kind {
	case 0:
		return pick("null", "null", "true", "false", text())
	case 1, 2:
		return pick("", "-") + pick("0", "7", "1"+digits()) + pick("", "", ".0", "."+digits()) + pick("", "", "", "e3", "E-7", "e+400")
	}
	items := make([]string, random.Intn(5))
	for i := range items {
		if items[i] = randomJSON(random, depth-1); kind == 3 {
			items[i] = text() + ": " + items[i]
		}
	}
	if kind == 3 {
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func withDigits(t *testing.T, text string) (value any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	require.NoError(t, decoder.Decode(&value), text)
	return value
}

func TestATransformChangesOnlyWhatItTouches(t *testing.T) {
	t.Parallel()
	for transform, added := range map[eventsv1alpha1.Transform]string{
		{JQ: "."}: "", {JQ: "walk(.)"}: "", {JQ: "tojson | fromjson"}: "", {Script: "return event"}: "",
		{JQ: ".seen = true"}: `,"seen":true`, {Script: "event.seen = true return event"}: `,"seen":true`,
	} {
		run, random := transformer(t, transform), rand.New(rand.NewSource(1))
		for range 1000 {
			fields := `{"body":` + randomJSON(random, 5)
			require.Equal(t, withDigits(t, fields+added+"}"), withDigits(t, run(fields+"}")), "%v on %s}", transform, fields)
		}
	}
}

func TestJQTellsALongIDFromItsNeighbour(t *testing.T) {
	t.Parallel()
	run := transformer(t, eventsv1alpha1.Transform{
		JQ: `{r: [.a == .b, .a < .b, .a == 1234567890123456789, .a + 1, (.a | floor), "\(.a)", (.f | floor, round), .f * 2]}`,
	})
	const want = `{"r":[false,true,true,1234567890123456790,1234567890123456789,"1234567890123456789",20260301,20260302,40520603]}`
	assert.Equal(t, withDigits(t, want), withDigits(t, run(`{"a":1234567890123456789,"b":1234567890123456790,"f":20260301.5}`)))
}
