// Package metricdocs reads the tables of metrics in docs/monitoring.md, and the dashboard. Each program's tests hold its
// table to what it exports, so a query that fits the tables fits the programs.
package metricdocs

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Metric is a row of a table.
type Metric struct {
	// Type is counter, gauge, histogram or summary.
	Type   string
	Labels []string
}

var (
	jobName = regexp.MustCompile("`(millrace-[a-z]+)`")
	row     = regexp.MustCompile("^\\| `(\\w+)` \\| (counter|gauge|histogram|summary) \\|([^|]*)\\|")
	quoted  = regexp.MustCompile("`(\\w+)`")
	ours    = regexp.MustCompile(`^(millrace|argo_events|kn)_`)
)

// Read returns a file of the repository.
func Read(t testing.TB, path string) string {
	t.Helper()
	root, err := os.Getwd()
	require.NoError(t, err)
	for {
		if _, err := os.Stat(filepath.Join(root, "go.mod")); err == nil {
			break
		}
		require.NotEqual(t, root, filepath.Dir(root), "run this test inside the repository")
		root = filepath.Dir(root)
	}
	text, err := os.ReadFile(filepath.Join(root, path))
	require.NoError(t, err)
	return string(text)
}

// Tables returns the metrics by job and name. Besides its own labels, each has those of a "Labels of all:" line above it.
func Tables(t testing.TB) map[string]map[string]Metric {
	t.Helper()
	tables, seen := map[string]map[string]Metric{}, map[string]bool{}
	var jobs []string
	var common string
	for line := range strings.Lines(Read(t, "docs/monitoring.md")) {
		if strings.HasPrefix(line, "### ") {
			jobs, common = nil, ""
			for _, match := range jobName.FindAllStringSubmatch(line, -1) {
				if jobs = append(jobs, match[1]); tables[match[1]] == nil {
					tables[match[1]] = map[string]Metric{}
				}
			}
		} else if rest, found := strings.CutPrefix(line, "Labels of all:"); found {
			common, _, _ = strings.Cut(rest, ".")
		} else if match := row.FindStringSubmatch(line); match != nil {
			require.False(t, seen[match[1]], "%s is documented twice", match[1])
			metric := Metric{Type: match[2]}
			for _, label := range quoted.FindAllStringSubmatch(common+match[3], -1) {
				metric.Labels = append(metric.Labels, label[1])
			}
			slices.Sort(metric.Labels)
			seen[match[1]] = true
			for _, job := range jobs {
				tables[job][match[1]] = metric
			}
		}
	}
	return tables
}

// Scrape returns what a handler of /metrics serves.
func Scrape(t testing.TB, handler http.Handler) string {
	t.Helper()
	answer := httptest.NewRecorder()
	handler.ServeHTTP(answer, httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/metrics", nil))
	require.Equal(t, http.StatusOK, answer.Code, answer.Body.String())
	return answer.Body.String()
}

// AssertExported fails unless a job's table has exactly the scraped metrics, with their types and labels.
func AssertExported(t testing.TB, job, scraped string) {
	t.Helper()
	parser := expfmt.NewTextParser(model.LegacyValidation)
	families, err := parser.TextToMetricFamilies(strings.NewReader(scraped))
	require.NoError(t, err)
	exported := map[string]Metric{}
	for name, family := range families {
		if ours.MatchString(name) {
			metric := Metric{Type: strings.ToLower(family.GetType().String())}
			for _, label := range family.GetMetric()[0].GetLabel() {
				metric.Labels = append(metric.Labels, label.GetName())
			}
			slices.Sort(metric.Labels)
			exported[name] = metric
		}
	}
	assert.Equal(t, Tables(t)[job], exported, "docs/monitoring.md on %s", job)
	assert.Contains(t, families, "go_goroutines")
}
