package routing

import (
	"testing"

	"github.com/stretchr/testify/assert"

	duckv1 "github.com/millrace-dev/millrace/pkg/apis/duck/v1"
)

func TestAStatusWasWorkingOnlyOnTheBusThatItRecords(t *testing.T) {
	for name, c := range map[string]struct {
		recorded, message string
		want              bool
	}{
		"the message is reworded":            {"one", "all is well", true},
		"it has moved":                       {"two", "events are kept on eventbus/one", false},
		"an earlier operator wrote it":       {"", "events are kept on eventbus/one", true},
		"that operator wrote of another bus": {"", "events are kept on eventbus/two", false},
	} {
		view := View{conditionType: "EventBusReady", busName: "one"}
		status := duckv1.Status{Conditions: []duckv1.Condition{{Type: "EventBusReady", Status: "True", Message: c.message}}}
		RecordBus(&status, c.recorded)
		assert.Equal(t, c.want, view.WasWorking(status), name)
		status.Conditions[0].Status = "False"
		assert.False(t, view.WasWorking(status), name)
	}
}
