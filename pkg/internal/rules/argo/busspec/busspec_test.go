package busspec

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

func checked(t *testing.T, name, text string) (Bus, *check.Findings) {
	t.Helper()
	var spec eventsv1alpha1.EventBusSpec
	require.NoError(t, yaml.UnmarshalStrict([]byte(text), &spec))
	findings := &check.Findings{}
	return Check(findings, "ns", name, &spec), findings
}

func TestAFaultNamesItsField(t *testing.T) {
	for spec, fault := range map[string]string{
		`{}`:                                              "spec: is empty",
		`{nats: {exotic: {url: x}}}`:                      "spec.nats.exotic: not supported",
		`{nats: {native: {maxAge: soon}}}`:                "spec.nats.native.maxAge",
		`{jetstream: {replicas: 2}}`:                      "spec.jetstream.replicas: is 2; it must be 1, or 3 to 15",
		`{jetstream: {maxPayload: "1MB\nport: 1"}}`:       "spec.jetstream.maxPayload",
		`{jetstream: {maxPayload: 1GB}}`:                  "it must be 1KB to 64MB",
		`{jetstream: {streamConfig: "maxMsg: 1"}}`:        `spec.jetstream.streamConfig: json: unknown field "maxMsg"`,
		`{jetstream: {streamConfig: "retention: 3"}}`:     "retention must be",
		`{jetstream: {settings: "} port: 1 x {"}}`:        "spec.jetstream.settings",
		`{jetstream: {settings: "include ./other.conf"}}`: `without "$" and "include"`,
		`{jetstream: {settings: "domain: $HOME"}}`:        `without "$" and "include"`,
		`{jetstream: {settings: "Store_Dir: /tmp"}}`:      "sets Store_Dir",
		`{jetstream: {startArgs: [-D, --port=1]}}`:        "spec.jetstream.startArgs[1]: not supported",
		`{jetstreamExotic: {tls: {}}}`:                    "spec.jetstreamExotic.url: is required; spec.jetstreamExotic.tls: is empty",
		`{kafka: {url: k, sasl: {mechanism: GSSAPI}}}`:    "spec.kafka.sasl.mechanism: not supported",
		`{kafka: {url: k, partitioner: first}}`:           `spec.kafka.partitioner: is "first"`,
	} {
		_, findings := checked(t, "x", spec)
		require.ErrorContains(t, findings.Err(), fault, spec)
	}
	_, findings := checked(t, "a.b", `{jetstream: {}}`)
	assert.ErrorContains(t, findings.Err(), "metadata.name")
}

func TestEachLimitAdmitsItsLastValueAndNamesItselfPastThat(t *testing.T) {
	comment := func(size int) string { return `settings: "` + strings.Repeat("#", size) + `"` }
	for _, tc := range []struct{ last, past, fault string }{
		{"replicas: 15", "replicas: 16", "replicas: is 16; it must be 1, or 3 to 15"},
		{"maxPayload: 1KB", `maxPayload: "1023"`, "maxPayload: is 1023; it must be 1KB to 64MB"},
		{"maxPayload: 64MB", `maxPayload: "67108865"`, "it must be 1KB to 64MB"},
		{`streamConfig: "replicas: 5"`, `streamConfig: "replicas: 6"`, "replicas is 6; it must be 1 to 5"},
		{comment(maxSettings), comment(maxSettings + 1), "settings: must be at most 16384 bytes"},
	} {
		_, findings := checked(t, strings.Repeat("x", maxName), "jetstream: {"+tc.last+"}")
		require.NoError(t, findings.Err())
		_, findings = checked(t, "x", "jetstream: {"+tc.past+"}")
		require.ErrorContains(t, findings.Err(), tc.fault)
	}
	_, findings := checked(t, strings.Repeat("x", maxName+1), "jetstream: {}")
	require.ErrorContains(t, findings.Err(), "at most 40 characters")
}

func TestStreamConfigIsLaidOverTheDefaultsWhateverItsCase(t *testing.T) {
	bus, findings := checked(t, "x", `{jetstream: {replicas: 1, startArgs: [-D], settings: "max_file_store: 1GB  # a comment",
   streamConfig: "maxage: 1m\r\nMAXBYTES: 1GB\r\nreplicas: 3\r\n"}}`)
	require.NoError(t, findings.Err())
	assert.Contains(t, findings.Warning(), "replicas is 3, and is lowered")
	assert.YAMLEq(t, `{maxMsgs: -1, maxAge: 1m0s, maxBytes: 1073741824, replicas: 1, duplicates: 1m0s, retention: 0, discard: 1}`, bus.Managed.Server.StreamConfig)
	assert.True(t, bus.Managed.Server.Debug)
	assert.False(t, bus.Managed.Server.Trace)
	assert.EqualValues(t, 31<<20, bus.Managed.Server.MaxPayload)
}

func TestOnlyAWrittenDiscardOrMaxAgeLetsTheStreamDropEvents(t *testing.T) {
	const week, days = 168 * time.Hour, 72 * time.Hour
	for _, tc := range []struct {
		spec, stream string
		replay       Replay
	}{
		{`jetstream: {}`, `maxMsgs: -1, maxBytes: -1, maxAge: 0s, discard: 1`, Replay{Msgs: 50_000, Age: week}},
		{`jetstream: {streamConfig: "maxMsgs: 9"}`, `maxMsgs: 9, maxBytes: -1, maxAge: 0s, discard: 1`, Replay{Age: week}},
		{`jetstream: {streamConfig: "maxAge: 1h"}`, `maxMsgs: -1, maxBytes: -1, maxAge: 1h0m0s, discard: 1`, Replay{Msgs: 50_000}},
		{`jetstream: {streamConfig: "discard: 0"}`, `maxMsgs: 50000, maxBytes: -1, maxAge: 0s, discard: 0`, Replay{Age: week}},
		{`nats: {native: {}}`, `maxMsgs: -1, maxBytes: -1, maxAge: 0s, discard: 1`, Replay{Msgs: 1_000_000, Bytes: 1 << 30, Age: days}},
		{`nats: {native: {maxMsgs: 9, maxBytes: 1KB, maxAge: 1h}}`, `maxMsgs: 9, maxBytes: 1024, maxAge: 1h0m0s, discard: 1`, Replay{}},
	} {
		bus, findings := checked(t, "x", tc.spec)
		require.NoError(t, findings.Err())
		assert.YAMLEq(t, "{"+tc.stream+", replicas: 3, duplicates: 5m0s, retention: 0}", bus.Managed.Server.StreamConfig, tc.spec)
		assert.Equal(t, tc.replay, bus.Managed.Server.Replay, tc.spec)
	}
}

func TestOfSeveralKindsTheFirstIsUsedAndTheOthersAreNamed(t *testing.T) {
	bus, findings := checked(t, "x", `{jetstreamExotic: {url: j}, kafka: {url: k}}`)
	assert.Equal(t, "ns-x", bus.External.Kafka.Topic)
	assert.Nil(t, bus.External.JetStream)
	assert.Equal(t, "spec.jetstreamExotic: has no effect, since kafka is set", findings.Warning())
}
