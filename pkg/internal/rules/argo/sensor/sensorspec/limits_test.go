package sensorspec_test

import (
	"strings"
	"testing"
)

// What is past a limit is also faulty in these tests, so a sole finding shows that it was refused unread.

func faultyEntries(count int) string { return strings.Repeat("{},", count) }

func faultyText(bytes int) string { return `"` + strings.Repeat("{(", bytes)[:bytes] + `"` }

func TestASensorPastALimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	for _, c := range [][3]string{
		{faultyEntries(201), logTrigger, "spec.dependencies: has 201 entries; the limit is 200"},
		{dependencyA, faultyEntries(201), "spec.triggers: has 201 entries; the limit is 200"},
		{
			strings.Repeat(`{transform: {jq: `+faultyText(60_000)+`}},`, 5), logTrigger,
			"spec.dependencies: has 300000 bytes of jq and Lua in all; the limit is 262144",
		},
		{`{name: ` + faultyText(254) + `, eventSourceName: s, eventName: e}`, logTrigger, "spec.dependencies[0].name: must have at most 253 bytes"},
		{dependencyA, `{template: {name: ` + faultyText(254) + `, log: {}}}`, "spec.triggers[0].template.name: must have at most 253 bytes"},
	} {
		assertSoleFinding(t, sensorFindings(t, c[0], c[1]).Invalid, c[2])
	}
}

func TestAFilterPastALimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	data := func(fields string) string { return `data: [{type: string, ` + fields + `}]` }
	for _, c := range [][2]string{
		{`exprs: [` + faultyEntries(101) + `]`, "exprs: has 101 entries; the limit is 100"},
		{`exprs: [{fields: [` + faultyEntries(101) + `]}]`, "exprs[0].fields: has 101 entries; the limit is 100"},
		{`exprs: [{fields: [{name: a, path: p}], expr: ` + faultyText(4097) + `}]`, "exprs[0].expr: has 4097 bytes; the limit is 4096"},
		{`data: [` + faultyEntries(101) + `]`, "data: has 101 entries; the limit is 100"},
		{data(`path: p, value: [` + strings.Repeat(`"(",`, 1001) + `]`), "data[0].value: has 1001 entries; the limit is 1000"},
		{data(`value: [x], path: ` + faultyText(1025)), "data[0].path: has 1025 bytes; the limit is 1024"},
		{data(`path: p, value: [x], template: ` + faultyText(65537)), "data[0].template: has 65537 bytes; the limit is 65536"},
		{data(`path: p, value: [` + faultyText(16385) + `]`), "data[0].value[0]: must be a regular expression: it is longer than 16384"},
		{`script: ` + faultyText(65537), "script: has 65537 bytes; the limit is 65536"},
	} {
		findings := sensorFindings(t, withFields(dependencyA, `filters: {`+c[0]+`}`), logTrigger)
		assertSoleFinding(t, findings.Invalid, "spec.dependencies[0].filters."+c[1])
	}
}

func TestATriggerPastALimitIsRefusedUnread(t *testing.T) {
	t.Parallel()
	template := func(fields string) string { return `{template: {name: t, log: {}, ` + fields + `}}` }
	entry := func(dest, src string) string {
		return httpTrigger(`payload: [{dest: ` + dest + `, src: {dependencyName: a, ` + src + `}}]`)
	}
	for _, c := range [][2]string{
		{template(`conditions: ` + faultyText(8193)), "conditions: has 8193 bytes; the limit is 8192"},
		{template(`conditionsReset: [` + faultyEntries(21) + `]`), "conditionsReset: has 21 entries; the limit is 20"},
		{httpTrigger(`payload: [` + faultyEntries(501) + `]`), "http.payload: has 501 entries; the limit is 500"},
		{entry(faultyText(1025), ""), "http.payload[0].dest: has 1025 bytes; the limit is 1024"},
		{entry("a.5000.5001", ""), "http.payload[0].dest: has indexes that add up to more than 10000"},
		{entry("d", `dataKey: `+faultyText(1025)), "http.payload[0].src.dataKey: has 1025 bytes; the limit is 1024"},
		{entry("d", `dataTemplate: `+faultyText(65537)), "http.payload[0].src.dataTemplate: has 65537 bytes; the limit is 65536"},
	} {
		assertSoleFinding(t, sensorFindings(t, dependencyA, c[0]).Invalid, "spec.triggers[0].template."+c[1])
	}
}
