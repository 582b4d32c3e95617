package manual

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/cmd/millrace"
)

func validate(t *testing.T, text string) (string, error) {
	t.Helper()
	var out strings.Builder
	cmd := millrace.NewCommand()
	cmd.SetArgs([]string{"validate", "-f-"})
	cmd.SetIn(strings.NewReader(text))
	cmd.SetOut(&out)
	cmd.SetErr(&out)
	err := cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestEveryManifestIsServedWithoutAWarning(t *testing.T) {
	for _, manifest := range slices.Concat(Examples(t), Manifests(t)) {
		t.Run(manifest.Place, func(t *testing.T) {
			out, err := validate(t, manifest.Text)
			require.NoError(t, err, "%s\nA fragment starts with \"# KIND: PATH\". This was checked:\n%s", out, manifest.Text)
			assert.NotContains(t, out, "Warning")
		})
	}
}

func TestAFaultInAFragmentIsFound(t *testing.T) {
	for fragment, want := range map[string]string{
		"# Subscription: spec.delivery\nretri: 1":                            "spec.delivery.retri",
		"# Sensor: spec.triggers[0].template\nhttp: {uri: 'http://a'}":       "spec.triggers[0].template.http.uri",
		"# Sensor: spec.dependencies[].filters\nscript: 'return ('":          "spec.dependencies[0].filters.script",
		"# EventSource: spec.webhook.NAME\nfilter: {expression: 'body.a >'}": "spec.webhook.example.filter.expression",
		"delivery: {retry: 1}": "is no manifest",
	} {
		text, err := complete(fragment)
		require.NoError(t, err)
		out, err := validate(t, text)
		require.Error(t, err, fragment)
		assert.Contains(t, out, want)
	}
}
