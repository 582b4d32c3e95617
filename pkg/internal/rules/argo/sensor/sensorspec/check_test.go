package sensorspec_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/sensorspec"
)

const (
	dependencyA = `{name: a, eventSourceName: s, eventName: e}`
	logTrigger  = `{template: {name: t, log: {}}}`
)

func sensorFindings(t *testing.T, dependencies, triggers string) (findings check.Findings) {
	t.Helper()
	var spec eventsv1alpha1.SensorSpec
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, "{dependencies: [%s], triggers: [%s]}", dependencies, triggers), &spec), dependencies, triggers)
	sensorspec.Check(findings.At("spec"), &spec)
	return findings
}

func assertSoleFinding(t *testing.T, findings []check.Finding, prefix string) {
	t.Helper()
	if assert.Len(t, findings, 1, prefix) {
		assert.True(t, strings.HasPrefix(findings[0].String(), prefix), "%s does not start with %s", findings[0], prefix)
	}
}

func withFields(object, fields string) string { return "{" + fields + ", " + object[1:] }

func TestASensorNeedsDependenciesAndTriggersWithDistinctNames(t *testing.T) {
	t.Parallel()
	assert.Zero(t, sensorFindings(t, dependencyA, logTrigger))
	for _, c := range [][3]string{
		{"", logTrigger, "spec.dependencies: needs"},
		{dependencyA, "", "spec.triggers: needs"},
		{dependencyA + "," + dependencyA, logTrigger, "spec.dependencies[1].name:"},
		{dependencyA, logTrigger + "," + logTrigger, "spec.triggers[1].template.name:"},
		{`{name: a, eventSourceName: s}`, logTrigger, "spec.dependencies[0].eventName:"},
		{`{name: a, eventSourceName: s, eventName: "*"}`, logTrigger, "spec.dependencies[0].eventName:"},
	} {
		assertSoleFinding(t, sensorFindings(t, c[0], c[1]).Invalid, c[2])
	}
}

func TestAFaultInADependencyNamesItsField(t *testing.T) {
	t.Parallel()
	for fields, path := range map[string]string{
		`filtersLogicalOperator: xor`:                                                                     "filtersLogicalOperator",
		`transform: {jq: ".a |"}`:                                                                         "transform.jq",
		`transform: {jq: nosuch}`:                                                                         "transform.jq",
		`transform: {script: "return {"}`:                                                                 "transform.script",
		`transform: {jq: "` + strings.Repeat("1+", 600) + `1"}`:                                           "transform.jq",
		`filters: {script: "return ` + strings.Repeat("a+", 600) + `a"}`:                                  "filters.script",
		`filters: {context: {id: x}}`:                                                                     "filters.context",
		`filters: {time: {start: "9:00", stop: "10:00:00"}}`:                                              "filters.time.start",
		`filters: {time: {start: "10:00:00", stop: "10:00:00"}}`:                                          "filters.time.stop",
		`filters: {time: {start: "09:00:00", stop: "10:00:00", timezone: Mars}}`:                          "filters.time.timezone",
		`filters: {data: [{path: p, type: text, value: [x]}]}`:                                            "filters.data[0].type",
		`filters: {data: [{path: p, type: string, value: ["("]}]}`:                                        "filters.data[0].value[0]",
		`filters: {data: [{path: p, type: number, value: [x]}]}`:                                          "filters.data[0].value[0]",
		`filters: {data: [{path: p, type: string, value: [x], comparator: "<"}]}`:                         "filters.data[0].comparator",
		`filters: {data: [{path: p, type: string, value: [x], template: "{{"}]}`:                          "filters.data[0].template",
		`filters: {exprs: [{expr: "a ==", fields: [{name: a, path: p}]}]}`:                                "filters.exprs[0].expr",
		`filters: {exprs: [{expr: 'a\', fields: [{name: a, path: p}]}]}`:                                  "filters.exprs[0].expr",
		`filters: {exprs: [{expr: "a == b", fields: [{name: a, path: p}]}]}`:                              "filters.exprs[0].expr",
		`filters: {exprs: [{expr: 'a =~ "(aaaaaaaaaaaaaaaaaaaa){1000}"', fields: [{name: a, path: p}]}]}`: "filters.exprs[0].expr",
	} {
		assertSoleFinding(t, sensorFindings(t, withFields(dependencyA, fields), logTrigger).Invalid, "spec.dependencies[0]."+path+":")
	}
}

func httpTrigger(fields string) string {
	return `{template: {name: t, http: {url: "http://h", ` + fields + `}}}`
}

func TestAFaultInATriggerNamesItsField(t *testing.T) {
	t.Parallel()
	const src = `src: {dependencyName: a}`
	for trigger, path := range map[string]string{
		`{}`:                    "template",
		`{template: {name: t}}`: "template",
		`{template: {name: t, log: {}, conditions: a && b}}`:                                "template.conditions",
		`{template: {name: t, log: {}, conditionsReset: [{}]}}`:                             "template.conditionsReset[0].byTime",
		`{template: {name: t, log: {}, conditionsReset: [{byTime: {cron: "*"}}]}}`:          "template.conditionsReset[0].byTime.cron",
		withFields(logTrigger, `rateLimit: {unit: Minute}`):                                 "rateLimit.requestsPerUnit",
		withFields(logTrigger, `retryStrategy: {duration: soon}`):                           "retryStrategy",
		withFields(logTrigger, `atLeastOnce: false, dlqTrigger: `+logTrigger):               "atLeastOnce",
		withFields(logTrigger, `dlqTrigger: `+withFields(logTrigger, `atLeastOnce: false`)): "dlqTrigger.atLeastOnce",
		withFields(logTrigger, `parameters: [{dest: http.url, `+src+`}]`):                   "parameters[0].dest",
		withFields(httpTrigger(""), `policy: {status: {allow: [20]}}`):                      "policy.status.allow[0]",
		httpTrigger(`parameters: [{dest: basicAuth.password.key, ` + src + `}]`):            "template.http.parameters[0].dest",
		httpTrigger(`parameters: [{dest: url, operation: add, ` + src + `}]`):               "template.http.parameters[0].operation",
		httpTrigger(`payload: [{dest: l.99999999, ` + src + `}]`):                           "template.http.payload[0].dest",
		httpTrigger(`payload: [{dest: d}]`):                                                 "template.http.payload[0].src",
		httpTrigger(`payload: [{src: {dependencyName: b}}]`):                                "template.http.payload[0].src.dependencyName",
		httpTrigger(`payload: [{src: {dependencyName: a, dataTemplate: "{{ env 1 }}"}}]`):   "template.http.payload[0].src.dataTemplate",
		httpTrigger(`dynamicHeaders: [{dest: a b, ` + src + `}]`):                           "template.http.dynamicHeaders[0].dest",
	} {
		assertSoleFinding(t, sensorFindings(t, dependencyA, trigger).Invalid, "spec.triggers[0]."+path+":")
	}
}

func TestAKindThatIsNotServedIsNamed(t *testing.T) {
	t.Parallel()
	for kind := range strings.FieldsSeq("awsLambda azureEventHubs azureServiceBus custom openWhisk pulsar") {
		assertSoleFinding(t, sensorFindings(t, dependencyA, `{template: {name: t, log: {}, `+kind+`: {}}}`).Unsupported, "spec.triggers[0].template."+kind+":")
	}
}

func TestWhatHasNoEffectIsServedWithAWarning(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{withFields(dependencyA, `filters: {data: [{path: p, type: bool, comparator: ">", value: ["true"]}]}`), logTrigger, "dependencies[0].filters.data[0].comparator"},
		{withFields(dependencyA, `filters: {context: {type: t, id: x}}`), logTrigger, "dependencies[0].filters.context.id"},
		{withFields(dependencyA, `transform: {jq: ., script: x}`), logTrigger, "dependencies[0].transform.script"},
		{dependencyA, `{template: {name: t, log: {}, email: {}}}`, "triggers[0].template"},
		{dependencyA, withFields(logTrigger, `policy: {status: {allow: [200]}}`), "triggers[0].policy.status"},
		{dependencyA, httpTrigger(`parameters: [{dest: uri, src: {dependencyName: a}}]`), "triggers[0].template.http.parameters[0].dest"},
	} {
		findings := sensorFindings(t, c[0], c[1])
		require.NoError(t, findings.Err())
		assertSoleFinding(t, findings.Warnings, "spec."+c[2]+":")
	}
}

func TestAFieldThatAParameterWritesMayBeMissing(t *testing.T) {
	t.Parallel()
	const bare, src = `{template: {name: t, http: {}}}`, `src: {dependencyName: a}`
	assertSoleFinding(t, sensorFindings(t, dependencyA, withFields(bare, `parameters: [{dest: http.host, `+src+`}]`)).Invalid, "spec.triggers[0].template.http.url:")
	assert.Zero(t, sensorFindings(t, dependencyA, withFields(bare, `parameters: [{dest: http.url, `+src+`}]`)))
	assert.Zero(t, sensorFindings(t, dependencyA, `{template: {name: t, http: {parameters: [{dest: url, `+src+`}]}}}`))
}
