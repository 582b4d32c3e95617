package manifest

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestAnObjectIsReadHoweverItWasSaved(t *testing.T) {
	for _, text := range []string{
		"kind: Job\n", "---\nkind: Job\n", "# note\n--- # note\nkind: Job\n---\n# end\n", "kind: Job\n...\n", "  kind: Job",
		"{kind: Job}\n", "{\n\t\"kind\": \"Job\"\n}\n", "---\n{\"kind\": \"Job\"}\n", "{\"kind\": \"Job\"}\n---\n",
	} {
		for _, saved := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n")} {
			object, err := ToJSON(saved)
			require.NoError(t, err, "%q", saved)
			assert.JSONEq(t, `{"kind":"Job"}`, string(object), "%q", saved)
		}
	}
}

func TestAnythingButOneObjectIsRefused(t *testing.T) {
	for text, fault := range map[string]string{
		"":                             "is empty",
		"# note\n---\n":                "is empty",
		"a: 1\r\n---\r\nb: 2\r\n":      "several documents",
		`{"a":1} {"b":2}`:              "several documents",
		"{\"a\":1}\n---\nb: 2":         "several documents",
		"- a":                          "must hold an object",
		"a: [":                         "neither YAML nor JSON",
		strings.Repeat(" ", MaxSize+1): "larger than 3 MiB",
	} {
		_, err := ToJSON(text)
		assert.ErrorContains(t, err, fault, "%.40q", text)
	}
}
