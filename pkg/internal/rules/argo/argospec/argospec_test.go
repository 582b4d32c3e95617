package argospec

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	eventsv1alpha1 "github.com/millrace-dev/millrace/pkg/apis/events/v1alpha1"
	"github.com/millrace-dev/millrace/pkg/internal/base/check"
	"github.com/millrace-dev/millrace/pkg/internal/contract/revision"
)

func object(t *testing.T, spec string) *unstructured.Unstructured {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte("{kind: EventSource, metadata: {name: x}, spec: " + spec + "}"))
	require.NoError(t, err)
	o := &unstructured.Unstructured{}
	require.NoError(t, o.UnmarshalJSON(data))
	return o
}

func TestAnyTextComesOutOfADocumentAsItWentIn(t *testing.T) {
	pieces := []string{"on", "no", "null", "~", "1e3", "0x1F", "012", "1:20", "2026-01-02", "<<", "=", "- ", ": ", "#", "\n", "\r\n", "\t", " ", "'", `"`, "é", "\u2028", "\x00", "\x7f", "\u0085", "{", "*a", "!!str"}
	random := rand.New(rand.NewPCG(1, 2))
	text := func() (joined string) {
		for range 1 + random.IntN(3) {
			joined += pieces[random.IntN(len(pieces))]
		}
		return joined
	}
	for range 3000 {
		want, o := map[string]string{text(): text()}, object(t, "{}")
		require.NoError(t, unstructured.SetNestedStringMap(o.Object, want, "spec", "file", "a", "metadata"))
		var spec eventsv1alpha1.EventSourceSpec
		findings := &check.Findings{}
		require.True(t, DocumentOf(o).Decode(findings, &spec), "%q: %v", want, findings.Err())
		require.Equal(t, want, spec.File["a"].Metadata)
	}
}

func TestTheInputsAreTheSpecAndEachNamedKeyOnce(t *testing.T) {
	inputs, w := EventSource.Inputs(object(t, `{replicas: 2, template: {container: {env: [{name: A, valueFrom: {secretKeyRef: {name: live, key: k}}}]}},
   redis: {a: {hostAddress: "r:1", channels: [c], password: {name: s, key: two}, tls: {caCertSecret: {name: s.b, key: ca}}},
   b: {hostAddress: "r:1", channels: [c], password: {name: s, key: one}, tls: {caCertSecret: {name: s, key: two}}}}}`))
	require.NoError(t, w.Err())
	assert.NotContains(t, inputs[0].Text[SpecKey], "replicas")
	assert.ElementsMatch(t, []revision.Input{
		{Source: revision.Source{Kind: revision.Secret, Name: "s"}, Keys: []string{"one", "two"}},
		{Source: revision.Source{Kind: revision.Secret, Name: "s.b"}, Keys: []string{"ca"}},
	}, inputs[1:])
}

func TestAFaultNamesItsField(t *testing.T) {
	const hook = `webhook: {a: {port: "80", endpoint: /, `
	for spec, fault := range map[string]string{
		`{` + hook + `AuthSecret: {name: s, key: k}}}}`:                           "spec.webhook.a.AuthSecret: is an unknown field",
		`{` + hook + `authSecret: {name: s}}}}`:                                   "spec.webhook.a.authSecret.key: is required",
		`{` + hook + `authSecret: {name: ../s, key: k}}}}`:                        `spec.webhook.a.authSecret.name: is "../s"`,
		`{` + hook + `}}, service: {clusterIP: here, ports: [{port: 80}]}}`:       "spec.service.clusterIP",
		`{` + hook + `}}, service: {ports: [{port: 80}, {port: 81}]}}`:            "spec.service.ports[0].name: is required",
		`{` + hook + `}}, template: {metadata: {labels: {a: "not a value"}}}}`:    "spec.template.metadata.labels.a",
		`{` + hook + `metadata: {a: ` + strings.Repeat("x", MaxSpecSize) + `}}}}`: "split it into objects",
	} {
		_, w := EventSource.Inputs(object(t, spec))
		assert.ErrorContains(t, w.Err(), fault)
	}
}

func TestAQuantityThatWouldStallTheDecoderIsRefusedByItsField(t *testing.T) {
	findings := &check.Findings{}
	document := DocumentOf(object(t, `{jetstream: {persistence: {volumeSize: "1e-99999999"}}}`))
	assert.False(t, document.Decode(findings, &eventsv1alpha1.EventBusSpec{}))
	assert.ErrorContains(t, findings.Err(), "spec.jetstream.persistence.volumeSize")
}
