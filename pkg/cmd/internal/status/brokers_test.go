package status

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

const isReady = " status: {" + ready + "}"

func TestStatusShowsFiltersAndTheStagesOfFlows(t *testing.T) {
	const broker = `{ref: {apiVersion: eventing.knative.dev/v1, kind: Broker, name: default}}`
	flows := func(kind, name string) string {
		return `{ref: {apiVersion: flows.knative.dev/v1, kind: ` + kind + `, name: ` + name + `}}`
	}
	l := lists{
		"pingsources": {`tick spec: {schedule: "*/2 * * * *", sink: ` + broker + `},` + isReady},
		"brokers":     {"default" + isReady},
		"triggers":    {`ticks spec: {broker: default, filter: {attributes: {type: "a\"b"}}, subscriber: ` + flows("Sequence", "clean") + `},` + isReady},
		"sequences":   {`clean spec: {steps: [{uri: "https://z.example"}, {uri: "https://a.example"}], reply: ` + flows("Parallel", "split") + `},` + isReady},
		"parallels":   {`split spec: {branches: [{filter: {uri: "https://f.example"}, subscriber: {uri: "https://a.example"}, reply: {uri: "https://r.example"}}]},` + isReady},
	}
	out, _, code := l.run(t, NewStatusCommand())
	assert.Equal(t, `pingsource/tick                                    Ready      */2 * * * *
└─ broker/default                                  Ready
   └─ trigger/ticks                                Ready      if type is a"b
      └─ sequence/clean                            Ready
         ├─ step 0: https://z.example              Unchecked
         ├─ step 1: https://a.example              Unchecked
         └─ reply: parallel/split                  Ready
            ├─ branch 0, filter: https://f.example Unchecked
            ├─ branch 0: https://a.example         Unchecked
            └─ branch 0, reply: https://r.example  Unchecked
`, strings.ReplaceAll(strings.ReplaceAll(out, "  Ready", " Ready"), "  Unchecked", " Unchecked"))
	assert.Zero(t, code)

	graph, _, _ := l.run(t, NewGraphCommand())
	assert.Contains(t, graph, `n1 -->|"type is a#34;b"| n2`)
	assert.Contains(t, graph, `n3 -->|step 1| n5`)
}

func TestABrokerWithAThousandTriggersFitsAScreen(t *testing.T) {
	l := lists{"brokers": {"default" + isReady}}
	for i := range 1000 {
		status := isReady
		if i == 700 {
			status = ` status: {conditions: [{type: Ready, status: "False", reason: InvalidFilter, message: bad}]}`
		}
		l["triggers"] = append(l["triggers"], fmt.Sprintf(`t%03d spec: {broker: default, subscriber: {uri: "https://%[1]d.example"}},%s`, i, status))
	}
	out, _, code := l.run(t, NewStatusCommand())
	assert.Equal(t, 1, code)
	assert.Regexp(t, `trigger/t700 +NotReady +InvalidFilter`, out)
	assert.Regexp(t, `└─ 994 more triggers +Ready +to 994 destinations, --expand shows them`, out)
	assert.Less(t, strings.Count(out, "\n"), 24)

	graph, _, _ := l.run(t, NewGraphCommand())
	assert.Equal(t, 13, strings.Count(graph, "-->"))
	for _, flag := range []string{"--expand", "-ojson"} {
		out, _, _ = l.run(t, NewStatusCommand(), flag)
		assert.Contains(t, out, "t999")
	}
}

func TestOnlyTheFirstOfManyProblemsAreShown(t *testing.T) {
	l := lists{}
	for i := range 30 {
		l["triggers"] = append(l["triggers"], fmt.Sprintf(`t%d spec: {broker: b%[1]d},%s`, i, isReady))
	}
	out, _, _ := l.run(t, NewStatusCommand())
	assert.Contains(t, out, "Problem 20 of 30")
	assert.True(t, strings.HasSuffix(out, "\nAnd 10 more problems; --expand shows all.\n"), out)
}
