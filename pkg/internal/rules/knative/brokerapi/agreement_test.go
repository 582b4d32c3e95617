package brokerapi

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	eventingv1 "github.com/millrace-dev/millrace/pkg/apis/eventing/v1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

// millrace validate runs CheckTrigger and no policy, so it agrees with the API server only while this holds.
func TestCheckTriggerRefusesEveryNewTriggerThatThePolicyDoes(t *testing.T) {
	admit, random := admitter(t, kinds.Trigger), rand.New(rand.NewPCG(1, 0))
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	attributes := func() string {
		return pick("{}", "{type: a}", "{type: a}", "{a1: b}", "{Type: a}", "{a-b: c}", "{1a: b}")
	}
	var entry func(depth int) string
	entry = func(depth int) string {
		var members []string
		for _, dialect := range []string{"exact", "prefix", "suffix", "cesql", "all", "any", "not"} {
			switch {
			case random.IntN(6) > 0:
			case dialect == "cesql":
				members = append(members, "cesql: "+pick(`""`, `"true"`))
			case dialect == "not" && depth > 0:
				members = append(members, "not: "+entry(depth-1))
			case (dialect == "all" || dialect == "any") && depth > 0:
				members = append(members, dialect+": ["+pick("", entry(depth-1))+"]")
			case len(dialect) > len("all"):
				members = append(members, dialect+": "+attributes())
			}
		}
		return "{" + strings.Join(members, ", ") + "}"
	}
	refused := 0
	for range 500 {
		text := "spec: {subscriber: {uri: 'http://a'}, " + pick("", "broker: b, ", "broker: b, ", "broker: b, ") +
			"filter: {attributes: " + attributes() + "}, filters: [" + pick("", entry(2), entry(2)) + "]}"
		if refusal := admit("", text); refusal != "" {
			refused++
			require.Error(t, CheckTrigger(parse[eventingv1.Trigger](t, "{"+text+"}")).Err(), "%s: %s", text, refusal)
		}
	}
	assert.InDelta(t, 250, refused, 150)
}
