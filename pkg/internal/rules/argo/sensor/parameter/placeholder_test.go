package parameter_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/parameter"
)

func TestAPlaceholderInAnEntryIsNotJudgedIfTheTriggerOverwritesIt(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ entry, field, value string }{
		{`dest: v, src: {dataKey: k}`, "src.dependencyName", "a"},
		{`src: {a, dataKey: k}`, "dest", "v"},
		{`dest: "@later", src: {a, dataKey: k}`, "dest", "v"},
		{`dest: v, operation: LATER, src: {a, dataKey: k}`, "operation", "overwrite"},
		{`dest: v, src: {a, dataTemplate: "{{ LATER }}"}`, "src.dataTemplate", "x"},
	} {
		template := `template: {nats: {payload: [{` + c.entry + `}]}}`
		_, err := parameter.Compile(action(t, template))
		require.ErrorContains(t, err, "payload[0]."+c.field)

		resolved, err := resolve(t, template+"\nparameters: [{dest: nats.payload.0."+c.field+", src: {a, dataKey: with}}]", `{"k":"x","with":"`+c.value+`"}`)
		require.NoError(t, err, c.entry)
		assert.JSONEq(t, `{"v":"x"}`, string(resolved.Payload), c.entry)
	}
}

func TestAnInvalidPlaceholderThatNothingReplacesFailsTheFiring(t *testing.T) {
	t.Parallel()
	_, err := resolve(t, "template: {nats: {payload: [{dest: '@later', src: {a, dataKey: k}}]}}\n"+
		"parameters: [{dest: nats.payload.0.dest, src: {dependencyName: other, dataKey: with}}]", `{"k":"x"}`)
	require.ErrorContains(t, err, "without a valid src, dest or operation")
}
