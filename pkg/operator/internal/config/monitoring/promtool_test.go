//go:build e2e

package monitoring

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/metricdocs"
)

func promtool(t *testing.T, files map[string][]byte, arguments ...string) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "promtool", arguments...)
	command.Dir = t.TempDir()
	for name, content := range files {
		require.NoError(t, os.WriteFile(filepath.Join(command.Dir, name), content, 0o600))
	}
	output, err := command.CombinedOutput()
	require.NoError(t, err, "promtool, which hack/brokers installs, says:\n%s", output)
}

func TestPromtoolAcceptsTheRulesAndEachAlertFiresWhenItShould(t *testing.T) {
	file, rules := ruleFile(t)
	tests, err := os.ReadFile("testdata/alerts.yaml")
	require.NoError(t, err)
	for _, r := range rules {
		if r.Alert != "" {
			assert.Contains(t, string(tests), "alertname: "+r.Alert+"\n")
		}
	}
	files := map[string][]byte{"rules.yaml": file, "alerts.yaml": tests}
	promtool(t, files, "check", "rules", "--lint-fatal", "rules.yaml")
	promtool(t, files, "test", "rules", "alerts.yaml")
}

func TestPromtoolAcceptsTheDashboardsQueries(t *testing.T) {
	var rules []map[string]string
	for _, q := range metricdocs.Dashboard(t, "1m") {
		rules = append(rules, map[string]string{"record": "panel", "expr": q.Expr})
	}
	text, err := json.Marshal(rules)
	require.NoError(t, err)
	promtool(t, map[string][]byte{"rules.yaml": []byte(`{groups: [{name: dashboard, rules: ` + string(text) + `}]}`)}, "check", "rules", "--lint=none", "rules.yaml")
}
