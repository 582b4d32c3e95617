package sourceapi

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	sourcesv1 "github.com/millrace-dev/millrace/pkg/apis/sources/v1"
)

const sink = "sink: {uri: http://display}\n"

func decode[T any](t *testing.T, text string) (spec T) {
	t.Helper()
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &spec))
	return spec
}

func TestABadPingSourceIsRefusedByItsField(t *testing.T) {
	for text, want := range map[string]string{
		"sink: {}":                                       "spec.sink: ref or uri is required",
		"sink: {uri: /events}":                           "spec.sink: ",
		"sink: {ref: {kind: Broker}}":                    "spec.sink.ref.name: is required",
		sink + "ceOverrides: {extensions: {a-b: c}}":     "spec.ceOverrides.extensions.a-b: the name must",
		sink + "ceOverrides: {extensions: {ID: c}}":      "spec.ceOverrides.extensions.ID: is an attribute",
		sink + "ceOverrides: {extensions: {A: b, a: c}}": "spec.ceOverrides.extensions.a: differs from A only in case",
		sink + "schedule: '@every 1s'":                   "but not @every",
		sink + "schedule: '* * *'":                       "spec.schedule: ",
		sink + "schedule: '0 0 30 2 *'":                  "never due",
		sink + "timezone: Mars/Olympus":                  "spec.timezone: ",
		sink + "data: a\ndataBase64: YQ==":               "spec.dataBase64: is set beside data",
		sink + "dataBase64: '!'":                         "spec.dataBase64: is not base64",
		sink + `contentType: "text/plain\r\n"`:           "spec.contentType: ",
		sink + "contentType: application/json\ndata: a":  "spec.data: is not JSON",

		sink + "data: " + strings.Repeat("a", MaxPingData+1): "the limit is 1048576",
	} {
		err := CheckPingSource(&sourcesv1.PingSource{Spec: decode[sourcesv1.PingSourceSpec](t, text)}).Err()
		assert.ErrorContains(t, err, want, "%.80s", text)
	}
}

func TestAnyJSONIsAPingsData(t *testing.T) {
	for _, data := range []string{`{}`, `[1]`, `"a"`, `3`, `null`} {
		ping, err := ParsePing(new(decode[sourcesv1.PingSourceSpec](t, sink+"contentType: application/json\ndata: '"+data+"'")))
		require.NoError(t, err)
		assert.Equal(t, data, string(ping.Data))
	}
}

func TestAScheduleMayHaveSecondsADescriptorAndAZone(t *testing.T) {
	now := time.Date(2027, time.January, 4, 12, 0, 1, 0, time.UTC)
	for text, want := range map[string]string{
		"":                           "04 12:01:00",
		"schedule: '*/5 * * * * *'":  "04 12:00:05",
		"schedule: '@daily'":         "05 00:00:00",
		"schedule: '30 15 14 * * *'": "04 14:15:30",

		"schedule: '@daily'\ntimezone: Europe/Paris": "04 23:00:00",
	} {
		ping, err := ParsePing(new(decode[sourcesv1.PingSourceSpec](t, sink+text)))
		require.NoError(t, err)
		assert.Equal(t, want, ping.Schedule.Next(now).UTC().Format("02 15:04:05"), text)
	}
}

func TestABadAPIServerSourceIsRefusedByItsField(t *testing.T) {
	const pods = "resources: [{apiVersion: v1, kind: Pod}]\n"
	check := func(text string) error {
		return CheckAPIServerSource(&sourcesv1.ApiServerSource{Spec: decode[sourcesv1.ApiServerSourceSpec](t, sink+text)}).Err()
	}
	require.NoError(t, check(pods+"namespaceSelector: {}"))
	for text, want := range map[string]string{
		"": "spec.resources: is required",
		"resources: [{apiVersion: ../v1, kind: Pod}]": "spec.resources[0].apiVersion: ",
		"resources: [{apiVersion: v1, kind: ' '}]":    "spec.resources[0].kind: is required",
		pods + "mode: All":                            "spec.mode: ",
		pods + "owner: {kind: Job}":                   "spec.owner.apiVersion: is required",
		pods + "serviceAccountName: A:b":              "spec.serviceAccountName: ",

		pods + "namespaceSelector: {matchExpressions: [{key: a, operator: Is}]}": "spec.namespaceSelector: ",
	} {
		assert.ErrorContains(t, check(text), want, text)
	}
}
