package revision

import (
	"bytes"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/pmezard/go-difflib/difflib"
)

// Diff describes how two snapshots differ. Of a Secret it shows only the names of the keys.
func Diff(from, to Snapshot) string {
	var out strings.Builder
	for _, source := range sortedSources(from, to) {
		before, after := from[source], to[source]
		summary := changes(only(from, source), only(to, source))
		if len(summary) == 0 {
			continue
		}
		fmt.Fprintln(&out, summary[0])
		if before.Type != after.Type && before.Type != "" && after.Type != "" {
			fmt.Fprintf(&out, "  type: %s -> %s\n", before.Type, after.Type)
		}
		diffKeys(&out, before.Data(), after.Data(), source.Kind == Secret)
	}
	return out.String()
}

func only(snapshot Snapshot, source Source) Snapshot {
	if content, ok := snapshot[source]; ok {
		return Snapshot{source: content}
	}
	return nil
}

func diffKeys(out *strings.Builder, from, to map[string][]byte, secret bool) {
	all := maps.Clone(from)
	maps.Copy(all, to)
	for _, key := range slices.Sorted(maps.Keys(all)) {
		before, existed := from[key]
		after, exists := to[key]
		what := "changed"
		switch {
		case !existed:
			what = "added"
		case !exists:
			what = "removed"
		case bytes.Equal(before, after):
			continue
		}
		if secret || !utf8.Valid(before) || !utf8.Valid(after) {
			fmt.Fprintf(out, "  %s: %s (value not shown)\n", key, what)
			continue
		}
		fmt.Fprintf(out, "  %s: %s\n", key, what)
		// Writing to memory cannot fail.
		unified, _ := difflib.GetUnifiedDiffString(difflib.UnifiedDiff{A: lines(before), B: lines(after), Context: 2})
		for line := range strings.Lines(unified) {
			if !strings.HasPrefix(line, "@@") {
				out.WriteString("    " + line)
			}
		}
	}
}

func lines(text []byte) []string {
	if len(text) == 0 {
		return nil
	}
	return difflib.SplitLines(strings.TrimSuffix(string(text), "\n"))
}
