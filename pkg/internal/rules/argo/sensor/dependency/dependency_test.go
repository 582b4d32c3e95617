package dependency_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/dependency"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/firing"
)

var event = &firing.Event{
	Context: firing.Context{Type: "webhook", Source: "hooks", Time: time.Date(2026, time.July, 1, 23, 30, 0, 0, time.UTC)},
	Data:    []byte(`{"s":"hunter2","num":10,"text":"10","ok":true,"null":null,"list":[1,"a"],"object":{"k":1},"b64":"aGk=","day":"2026-07-01"}`),
}

func pass(t *testing.T, text string, event *firing.Event) (*firing.Event, error) {
	t.Helper()
	var spec eventsv1alpha1.Dependency
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &spec), text)
	compiled, err := dependency.Compile(spec)
	require.NoError(t, err, text)
	return apply(t, compiled, event)
}

const (
	yes    = `{path: s, type: string, value: [unter]}`
	no     = `{path: s, type: string, value: [^unter]}`
	absent = `{path: none.deeper, type: string, comparator: "!=", value: [x]}`
	broken = `{path: s, type: string, template: "{{ fail .Input }}", value: [x]}`
)

func TestFiltersPassRejectOrErr(t *testing.T) {
	t.Parallel()
	type outcome struct{ passes, errs bool }
	for want, cases := range map[outcome][]string{
		{passes: true}: {
			`{}`,
			`{dataLogicalOperator: or, data: [` + absent + `, ` + yes + `]}`,
			`{exprLogicalOperator: or, exprs: [{expr: a > 1, fields: [{name: a, path: none}]}, {expr: a > 1, fields: [{name: a, path: num}]}]}`,
			`data: [` + yes + `, {path: object, type: string, value: ['"k":1']}, {path: "null", type: string, value: [^$]}]`,
			`data: [{path: num, type: number, comparator: ">", value: ["50", "9.5"]}, {path: text, type: number, value: ["10"]}]`,
			`data: [{path: ok, type: bool, value: [T]}, {path: num, type: bool, value: ["true"]}]`,
			`data: [{path: b64, type: string, template: "{{ b64dec .Input }}", value: [^hi$]}]`,
			`data: [{path: b64, type: string, template: "{{ trunc 0 .Input }}", value: [^$]}]`,
			`{dataLogicalOperator: or, data: [` + broken + `, ` + no + `, ` + yes + `]}`,
			`exprs: [{expr: 'a > 9 && b =~ "^hun" && "a" in c', fields: [{name: a, path: num}, {name: b, path: s}, {name: c, path: list}]}]`,
			`exprs: [{expr: 'a < "2026-01-01"', fields: [{name: a, path: num}]}]`,
			`context: {type: webhook, source: hooks, id: ignored}`,
			`time: {start: "23:30:00", stop: "23:30:01"}`,
			`time: {start: "22:00:00", stop: "02:00:00"}`,
			`time: {start: "01:00:00", stop: "02:00:00", timezone: Europe/Paris}`,
			`script: return event.num == 10`,
		},
		{}: {
			`data: [` + absent + `, ` + yes + `]`,
			`{dataLogicalOperator: or, data: [` + absent + `, ` + no + `]}`,
			`exprs: [{expr: a > 1, fields: [{name: a, path: none}]}]`,
			`exprs: [{expr: a > 1, fields: [{name: a, path: "null"}]}]`,
			`data: [` + yes + `, ` + no + `, ` + broken + `]`,
			`{dataLogicalOperator: or, data: [` + no + `]}`,
			`exprs: [{expr: a, fields: [{name: a, path: num}]}]`,
			`context: {type: webhook, subject: other}`,
			`time: {start: "22:00:00", stop: "23:30:00"}`,
			`time: {start: "23:30:01", stop: "23:30:00"}`,
			`{data: [` + yes + `], script: return 1}`,
		},
		{errs: true}: {
			`data: [` + broken + `, ` + yes + `]`,
			`{dataLogicalOperator: or, data: [` + broken + `, ` + no + `]}`,
			`data: [{path: s, type: string, template: "{{ .Other }}", value: [.]}]`,
			`exprs: [{expr: a > 1, fields: [{name: a, path: s}]}]`,
			`script: error(event.s)`,
		},
	} {
		for _, filters := range cases {
			passed, err := pass(t, "filters:\n  "+filters, event)
			assert.Equal(t, want, outcome{passed == event, err != nil}, "%s: %v", filters, err)
			if err != nil {
				assert.NotContains(t, err.Error(), "hunter2")
			}
		}
	}
}

func TestUnderOrAKindThatErrsMattersOnlyIfNoOtherPasses(t *testing.T) {
	t.Parallel()
	passed, err := pass(t, `{filtersLogicalOperator: or, filters: {data: [`+broken+`], context: {type: webhook}}}`, event)
	assert.Same(t, event, passed)
	require.NoError(t, err)

	passed, err = pass(t, `{filtersLogicalOperator: or, filters: {data: [`+broken+`], context: {type: other}}}`, event)
	assert.Nil(t, passed)
	assert.Error(t, err)
}

func TestFiltersSeeTheTransformedPayloadAndTheOriginalIsKept(t *testing.T) {
	t.Parallel()
	before := string(event.Data)
	for _, transform := range []string{`{jq: "{twice: (.num * 2)}", script: return 1}`, `{script: "return {twice = event.num * 2}"}`} {
		passed, err := pass(t, `{transform: `+transform+`, filters: {data: [{path: twice, type: number, value: ["20"]}]}}`, event)
		require.NoError(t, err)
		assert.JSONEq(t, `{"twice":20}`, string(passed.Data))
		assert.Equal(t, "application/json", passed.Context.DataContentType)
	}
	assert.Equal(t, before, string(event.Data))
}

func TestAPayloadThatIsNotJSONPassesNoFilterThatReadsIt(t *testing.T) {
	t.Parallel()
	for _, data := range []string{"", `{"s":"hunter2"`} {
		for _, filters := range []string{`{data: [` + yes + `]}`, `{script: return true}`} {
			passed, err := pass(t, "filters: "+filters, &firing.Event{Data: []byte(data)})
			assert.Nil(t, passed)
			assert.ErrorContains(t, err, "JSON")
		}
	}
}

func apply(t *testing.T, d *dependency.Dependency, event *firing.Event) (*firing.Event, error) {
	event, err := d.Transform(t.Context(), event)
	if err != nil {
		return nil, err
	}
	return d.Filter(t.Context(), event)
}
