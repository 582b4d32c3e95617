package millrace

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestTheProgramGoesByTheNameItWasStartedAs(t *testing.T) {
	for argv, want := range map[string][]string{
		"bin/millrace status -h":                    {"Usage:\n  millrace status [", "\n  millrace status -n shop"},
		"bin/kubectl-millrace status -h":            {"Usage:\n  kubectl millrace status [", "\n  kubectl millrace status -n shop"},
		"bin/kubectl_complete-millrace sta":         {"status\t", "\n:4\n"},
		"bin/kubectl_complete-millrace status -o j": {"json\n"},
		"millrace rollout undo -h":                  {"--kubeconfig", "--context", "-n, --namespace", "--to-revision", "--as "},
	} {
		var out strings.Builder
		cmd := commandFor(strings.Fields(argv))
		cmd.SetOut(&out)
		require.NoError(t, cmd.Execute())
		for _, text := range want {
			assert.Contains(t, out.String(), text, argv)
		}
	}
}
