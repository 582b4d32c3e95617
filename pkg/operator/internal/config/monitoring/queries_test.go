package monitoring

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/test/metricdocs"
)

type rule struct {
	Alert, Record, Expr string
	Annotations         map[string]string
}

// ruleFile returns the PrometheusRule's spec, which is a rule file, and its rules.
func ruleFile(t *testing.T) ([]byte, []rule) {
	t.Helper()
	all := manifests("system")
	text, err := json.Marshal(all[len(all)-1].Object["spec"])
	require.NoError(t, err)
	var file struct{ Groups []struct{ Rules []rule } }
	require.NoError(t, json.Unmarshal(text, &file))
	require.Len(t, file.Groups, 1)
	return text, file.Groups[0].Rules
}

// series maps a name, as a query spells it, to its labels once it is scraped.
type series map[string][]string

func scraped(t *testing.T) series {
	t.Helper()
	target := []string{"job", "instance", "namespace", "pod"}
	all := series{"up": target, "process_start_time_seconds": target, "process_resident_memory_bytes": target, "instance:millrace_counted_from_zero:10m": target}
	for job, table := range metricdocs.Tables(t) {
		for name, metric := range table {
			labels := slices.Concat(target, metric.Labels)
			if job == "millrace-bus" {
				labels = append(labels, "eventbus")
			}
			switch metric.Type {
			case "histogram":
				all[name+"_bucket"] = slices.Concat(labels, []string{"le"})
				fallthrough
			case "summary":
				all[name+"_sum"], all[name+"_count"] = labels, labels
			default:
				all[name] = labels
			}
		}
	}
	return all
}

var (
	text       = regexp.MustCompile(`"[^"]*"`)
	grouping   = regexp.MustCompile(`\b(?:by|on) \(([^)]*)\)`)
	notAMetric = regexp.MustCompile(`\[\w+\]|\w+ *\(|\b(and|or|unless|offset|sum|max)\b`)
	selector   = regexp.MustCompile(`([\w:]+)(\{[^}]*\})?`)
	word       = regexp.MustCompile(`\w+`)
	shown      = regexp.MustCompile(`\{\{(?: \$labels\.)?(\w+) ?\}\}`)
)

// faults lists what a query, or the text that is made of its result, names and nothing exports.
// It takes whatever it does not know for a metric, so PromQL beyond it fails and never passes.
func (s series) faults(expr, template string) (faults []string) {
	expr = text.ReplaceAllString(expr, "")
	var grouped []string
	for _, match := range grouping.FindAllStringSubmatch(expr, -1) {
		if strings.HasPrefix(match[0], "by") {
			for _, label := range shown.FindAllStringSubmatch(template, -1) {
				if !slices.Contains(word.FindAllString(match[1], -1), label[1]) {
					faults = append(faults, "the result has no "+label[1])
				}
			}
		}
		grouped = append(grouped, word.FindAllString(match[1], -1)...)
	}
	selectors := selector.FindAllStringSubmatch(notAMetric.ReplaceAllString(grouping.ReplaceAllString(expr, " "), " "), -1)
	selectors = slices.DeleteFunc(selectors, func(match []string) bool { return unicode.IsDigit(rune(match[1][0])) })
	if len(selectors) == 0 {
		return []string{"no metric"}
	}
	for _, match := range selectors {
		labels, exists := s[match[1]]
		if !exists {
			faults = append(faults, "no metric "+match[1])
			continue
		}
		for _, label := range slices.Concat(grouped, word.FindAllString(match[2], -1)) {
			// What a recorded series is joined on is checked with the other side.
			if !slices.Contains(labels, label) && !strings.Contains(match[1], ":") {
				faults = append(faults, fmt.Sprintf("%s has no %s", match[1], label))
			}
		}
	}
	return faults
}

func TestEveryQueryUsesMetricsAndLabelsThatAreExported(t *testing.T) {
	exported := scraped(t)
	_, rules := ruleFile(t)
	for _, r := range rules {
		assert.Empty(t, exported.faults(r.Expr, r.Annotations["summary"]), r.Alert)
	}
	for _, q := range metricdocs.Dashboard(t, "1m") {
		assert.Empty(t, exported.faults(q.Expr, q.Legend), q.Panel)
	}
}

func TestAWrongQueryIsFound(t *testing.T) {
	exported := scraped(t)
	for expr, want := range map[string]string{
		`sum by (channel) (rate(millrace_events_total[5m]))`:                    "no metric millrace_events_total",
		`sum by (channel) (rate(kn_eventing_dispatch_duration_seconds[5m]))`:    "no metric kn_eventing_dispatch_duration_seconds",
		`sum by (channel) (millrace_events_accepted_total{subscription="a"})`:   "millrace_events_accepted_total has no subscription",
		`sum by (channel) (rate(millrace_events_delivered_total{job="a"}[5m]))`: "millrace_events_delivered_total has no channel",
		`sum by (namespace) (millrace_events_accepted_total) > 0`:               "the result has no channel",
	} {
		assert.Equal(t, []string{want}, exported.faults(expr, "{{ $labels.channel }}"), expr)
	}
}

func TestEveryAlertHasOneLineInTheRunbook(t *testing.T) {
	var alerts, documented []string
	_, rules := ruleFile(t)
	for _, r := range rules {
		if r.Alert != "" {
			alerts = append(alerts, r.Alert)
		}
	}
	for _, match := range regexp.MustCompile("(?m)^\\| `(Millrace\\w+)`").FindAllStringSubmatch(metricdocs.Read(t, "docs/monitoring.md"), -1) {
		documented = append(documented, match[1])
	}
	assert.Equal(t, alerts, documented)
}
