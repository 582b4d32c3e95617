package sourcespec

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// checkLocal checks one event, written as "type: fields".
func checkLocal(t *testing.T, text string) check.Findings {
	t.Helper()
	sourceType, fields, _ := strings.Cut(text, ": ")
	var spec eventsv1alpha1.EventSourceSpec
	require.NoError(t, yaml.UnmarshalStrict([]byte(sourceType+": {e: {"+fields+"}}"), &spec))
	var findings check.Findings
	Check(findings.At("spec"), &spec)
	return findings
}

const (
	watchedPods  = "resource: version: v1, resource: pods, eventTypes: [ADD], "
	createdFiles = "file: eventType: CREATE, watchPathConfig: "
)

func TestUsualCalendarFileAndResourceSourcesPass(t *testing.T) {
	t.Parallel()
	for _, text := range []string{
		`calendar: interval: 10s, timezone: America/New_York`,
		`calendar: schedule: "30 * * * *", exclusionDates: ["EXDATE:20190102T150405Z,20190602T160210Z"]`,
		`calendar: schedule: "* * * * *", persistence: {catchup: {enabled: true, maxDuration: 5m}, configMap: {name: last}}`,
		createdFiles + `{directory: /data/, path: x.txt}`,
		createdFiles + `{directory: /data, pathRegexp: "[a-z]+.txt"}`,
		watchedPods + `namespace: a, filter: {afterStart: true, createdBy: "2019-04-06T12:52:11Z", fields: [{key: metadata.name, value: "my*"}]}`,
	} {
		assert.Equal(t, check.Findings{}, checkLocal(t, text), text)
	}
}

func TestAFaultInACalendarFileOrResourceSourceNamesItsField(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		`calendar: timezone: UTC`:                                               "calendar.e: needs schedule or interval",
		`calendar: schedule: "0 0 31 4 *"`:                                      "e.schedule: is \"0 0 31 4 *\", which is never due",
		`calendar: interval: 1d`:                                                "e.interval: is \"1d\"",
		`calendar: interval: 99ms`:                                              "from 100ms",
		`calendar: schedule: "* * * * *", timezone: Paris`:                      "e.timezone: \"Paris\" is not a time zone",
		`calendar: interval: 1s, exclusionDates: ["EXDATE:20260230T000000Z"]`:   "e.exclusionDates[0]",
		`calendar: interval: 1s, exclusionDates: ["20260102T000000Z"]`:          "e.exclusionDates[0]",
		`calendar: interval: 1s, persistence: {configMap: {}}`:                  "e.persistence.configMap.name",
		`file: watchPathConfig: {directory: /d, path: x}`:                       "e.eventType: is required",
		`file: eventType: create, watchPathConfig: {directory: /d, path: x}`:    "e.eventType: is \"create\"",
		createdFiles + `{directory: d, path: x}`:                                "directory: is \"d\"",
		createdFiles + `{directory: /d}`:                                        "exactly one of path and pathRegexp",
		createdFiles + `{directory: /d, path: x, pathRegexp: x}`:                "exactly one of path and pathRegexp",
		createdFiles + `{directory: /d, path: below/x}`:                         "path: is \"below/x\"",
		createdFiles + `{directory: /d, pathRegexp: "*.txt"}`:                   "pathRegexp: error parsing regexp",
		`resource: version: v1, resource: pods`:                                 "e.eventTypes: is required",
		`resource: version: v1, resource: pods, eventTypes: [CREATE]`:           "e.eventTypes[0]",
		`resource: version: apps/v1, resource: deployments, eventTypes: [ADD]`:  "e.version: is \"apps/v1\"",
		`resource: version: v1, resource: Pod, eventTypes: [ADD]`:               "e.resource: is \"Pod\"",
		watchedPods + `filter: {labels: [{key: a, operation: like, value: b}]}`: "filter.labels[0]",
		watchedPods + `filter: {labels: [{key: a, value: "b,c=d"}]}`:            "filter.labels[0]",
		watchedPods + `filter: {fields: [{key: a, operation: in, value: b}]}`:   "filter.fields[0].operation",
		watchedPods + `filter: {fields: [{key: a, value: "("}]}`:                "filter.fields[0].value",
		watchedPods + `filter: {fields: [{value: a}]}`:                          "filter.fields[0].key: is required",

		`calendar: interval: 1s, persistence: {configMap: {name: a}, catchup: {enabled: true, maxDuration: -1h}}`: "catchup.maxDuration",
		watchedPods + `filter: {fields: [{key: "` + strings.Repeat("[@this,@this].", 5) + `0"}]}`:                 "filter.fields[0].key: has multipaths",
		watchedPods + `filter: {fields: [` + strings.Repeat("{key: a},", 101) + `]}`:                              "the limit is 100",
		createdFiles + `{directory: /d, pathRegexp: ` + strings.Repeat("a", 4097) + `}`:                           "the limit is 4096",
	} {
		findings := checkLocal(t, text)
		require.Len(t, findings.Invalid, 1, text)
		assert.Contains(t, findings.Invalid[0].String(), want)
	}
}

func TestACalendarFieldThatCannotTakeEffectGivesAWarning(t *testing.T) {
	t.Parallel()
	findings := checkLocal(t, `calendar: schedule: "* * * * *", interval: 1s, persistence: {catchup: {enabled: true}}`)
	require.NoError(t, findings.Err())
	assert.Contains(t, findings.Warning(), "e.interval: is not used")
	assert.Contains(t, findings.Warning(), "set persistence.configMap")
}

func TestLabelsBecomeOneSelector(t *testing.T) {
	t.Parallel()
	selectors, err := ParseResource(&eventsv1alpha1.ResourceSource{
		Version: "v1", Resource: "pods", EventTypes: []string{"ADD"},
		Filter: &eventsv1alpha1.ResourceFilter{Labels: []eventsv1alpha1.Selector{
			{Key: "a", Value: "1"}, {Key: "b", Operation: "in", Value: "x, y"}, {Key: "c", Operation: "exists"}, {Key: "d", Operation: "!"},
		}},
	})
	require.NoError(t, err)
	assert.Equal(t, "a=1,b in (x,y),c,!d", selectors.Labels.String())
}
