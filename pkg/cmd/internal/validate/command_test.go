package validate

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"
)

const (
	channel = "apiVersion: messaging.knative.dev/v1\nkind: InMemoryChannel\nmetadata: {name: c}\n"
	foreign = "---\n{apiVersion: operators.coreos.com/v1alpha1, kind: Subscription, metadata: {name: s}, spec: {channel: stable}}\n"
)

func run(t *testing.T, input string, args ...string) (string, error) {
	var out strings.Builder
	cmd := NewCommand()
	cmd.SilenceUsage, cmd.SilenceErrors = true, true
	cmd.SetIn(strings.NewReader(input))
	cmd.SetOut(&out)
	cmd.SetArgs(append([]string{"-f", "-"}, args...))
	err := cmd.ExecuteContext(t.Context())
	return out.String(), err
}

func TestWarningsAndOtherKindsPass(t *testing.T) {
	out, err := run(t, strings.Replace(channel, "name: c", "name: c, annotations: {millrace.dev/max-age: 1h}", 1)+foreign)
	require.NoError(t, err)
	assert.Equal(t, "<stdin>:1: inmemorychannel/c: Warning: metadata.annotations: annotation millrace.dev/max-age has no effect without millrace.dev/event-bus\n"+
		"1 valid, 0 invalid, 0 unsupported, 1 skipped (Subscription)\n", out)
}

func TestAnUnreadableFileFailsAndHidesNoOtherFault(t *testing.T) {
	out, err := run(t, channel+"spec: {delivery: {retri: 1}}", "-f", "missing.yaml")
	require.Error(t, err)
	assert.Equal(t, "<stdin>:1: inmemorychannel/c: Invalid: spec.delivery.retri: is an unknown field (did you mean retry?); correct or remove it\n"+
		"missing.yaml: Invalid: no such file or directory\n0 valid, 2 invalid, 0 unsupported, 0 skipped\n", out)
}

func TestOtherFormatsListEveryObject(t *testing.T) {
	for _, format := range []string{"json", "yaml"} {
		out, err := run(t, strings.Replace(channel, "/v1", "/v1beta1", 1)+"---\n"+channel, "-o", format, "-n", "shop")
		require.Error(t, err)
		text, err := yaml.YAMLToJSON([]byte(out))
		require.NoError(t, err)
		assert.JSONEq(t, `{"valid": false, "results": [
			{"file": "<stdin>", "line": 1, "apiVersion": "messaging.knative.dev/v1beta1", "kind": "InMemoryChannel", "name": "c", "verdict": "Unsupported",
			 "findings": [{"severity": "Unsupported", "field": "apiVersion", "message": "not supported; use messaging.knative.dev/v1"}]},
			{"file": "<stdin>", "line": 5, "apiVersion": "messaging.knative.dev/v1", "kind": "InMemoryChannel", "namespace": "shop", "name": "c", "verdict": "Valid",
			 "findings": [{"severity": "Warning", "field": "metadata.name", "message": "is also that of the object at <stdin>:1, which this one would replace"}]}]}`, string(text))
	}
}

func TestAFileThatIsNoManifestFailsOnlyWhenItIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.WriteFile("values.yaml", []byte("replicas: 3"), 0o600))
	require.NoError(t, os.WriteFile("Chart.yaml", []byte("apiVersion: v2\nname: shop\nversion: 1.0.0"), 0o600))
	out, err := run(t, "", "-f", ".")
	require.NoError(t, err)
	assert.Contains(t, out, "values.yaml:1: Warning: is no manifest, and is skipped")
	assert.Contains(t, out, "Chart.yaml:1: Warning: is no manifest, and is skipped")
	_, err = run(t, "", "-f", "values.yaml")
	assert.Error(t, err)
}

func TestAFilesTextCannotStartALineOrSteerTheTerminal(t *testing.T) {
	out, _ := run(t, channel+`spec: {"a\e[2J\nb": 1}`+"\n---\n"+`{apiVersion: v1, kind: "K\u202e\n"}`)
	assert.Contains(t, out, `spec.a\x1b[2J\nb`)
	assert.Contains(t, out, `skipped (K\u202e\n)`)
	assert.Equal(t, 2, strings.Count(out, "\n"))
}

func TestReadingNothingFailsUnlessAListSaysThatThereIsNothing(t *testing.T) {
	for input, fault := range map[string]string{
		"":              "<stdin>: Invalid: is empty, so nothing was read",
		"# note\n---\n": "nothing was read",
		"{apiVersion: v1, kind: List, Items: [{}]}":                         "items: is required",
		"{apiVersion: argoproj.io/v1alpha1, kind: SensorList, Items: [{}]}": "items: is required",
		"{apiVersion: v1, kind: List, items: []}":                           "",
		"{apiVersion: v1, kind: List, items: null}":                         "",
		"{apiVersion: a.example/v1, kind: AllowList, metadata: {name: a}}":  "",
		foreign: "",
	} {
		out, err := run(t, input)
		assert.Equal(t, fault != "", err != nil, input)
		assert.Contains(t, out, fault, input)
	}
}
