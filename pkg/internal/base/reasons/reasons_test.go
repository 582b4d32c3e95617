package reasons

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	reasonColumn = regexp.MustCompile(`^ (Reasons?\b|If not)`)
	quotedWord   = regexp.MustCompile("`([A-Za-z…]+)`")
)

// documented returns the page of each word in the docs' columns of reasons.
func documented(t *testing.T) map[string]string {
	t.Helper()
	pages, err := filepath.Glob("../../../../docs/*.md")
	require.NoError(t, err)
	found := map[string]string{}
	for _, page := range pages {
		text, err := os.ReadFile(page)
		require.NoError(t, err)
		for block := range strings.SplitSeq(string(text), "\n\n") {
			rows := strings.Split(strings.TrimSpace(block), "\n")
			column := slices.IndexFunc(strings.Split(rows[0], "|"), reasonColumn.MatchString)
			if column < 1 || strings.HasPrefix(rows[0], "| Gate ") { // A readiness gate is a condition of a pod.
				continue
			}
			for _, row := range rows[1:] {
				for _, match := range quotedWord.FindAllStringSubmatch(strings.Split(row, "|")[column], -1) {
					found[match[1]] = filepath.Base(page)
				}
			}
		}
	}
	return found
}

func TestTheDocsTablesListExactlyTheReasonsThatNeedAFix(t *testing.T) {
	all, inDocs := slices.Sorted(maps.Keys(fixes)), documented(t)
	for word, page := range inDocs {
		pattern := regexp.MustCompile("^" + strings.ReplaceAll(word, "…", ".+") + "$")
		assert.True(t, slices.ContainsFunc(all, pattern.MatchString), "%s lists %s, which is no reason", page, word)
	}
	for _, reason := range all {
		assert.True(t, fixes[reason] == none || inDocs[reason] != "", "no table lists %s", reason)
	}
}

func TestEveryFixIsFilledIn(t *testing.T) {
	o := Object{Kind: "sensor", Namespace: "shop", Name: "orders", Resource: "sensors.argoproj.io"}
	for reason := range fixes {
		assert.NotContains(t, Fix(reason, o), "{", reason)
	}
	assert.Equal(t, "correct the field: kubectl edit -n shop sensors.argoproj.io/orders", Fix(InvalidTriggers, o))
	assert.Contains(t, Fix(TriggerFailing, o), "kubectl logs -n shop -l sensor-name=orders")
	assert.Contains(t, Fix("AnotherProjects", o), "kubectl describe -n shop sensors.argoproj.io/orders")
}

func TestTheReasonsOfADeployedBusNeedNoFix(t *testing.T) {
	for _, reason := range []string{"Succeeded", "Skipped"} {
		assert.Contains(t, fixes, reason)
		assert.Equal(t, none, fixes[reason], reason)
	}
}
