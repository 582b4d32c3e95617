package manual

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var (
	codeSpan = regexp.MustCompile("``.+?``|`[^`]+`")
	link     = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading  = regexp.MustCompile(`(?m)^#+ (.+)$`)
	// GitHub drops these from a heading to make its anchor.
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func anchors(page Page) []string {
	var all []string
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(page.Prose, -1) {
		anchor := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(link.ReplaceAllString(match[1], "")), ""), " ", "-")
		if seen[anchor]++; seen[anchor] > 1 {
			anchor = fmt.Sprint(anchor, "-", seen[anchor]-1)
		}
		all = append(all, anchor)
	}
	return all
}

// targets returns the links that stay in the repository, as paths from its root.
func targets(page Page) []string {
	var all []string
	for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(page.Prose, ""), -1) {
		if file, anchor, _ := strings.Cut(match[1], "#"); !strings.Contains(file, "://") {
			all = append(all, strings.TrimSuffix(path.Join(path.Dir(page.Path), cmp.Or(file, path.Base(page.Path)))+"#"+anchor, "#"))
		}
	}
	return all
}

func brokenLinks(page Page, pages []Page) []string {
	return slices.DeleteFunc(targets(page), func(target string) bool {
		file, anchor, hasAnchor := strings.Cut(target, "#")
		if hasAnchor {
			return slices.ContainsFunc(pages, func(p Page) bool { return p.Path == file && slices.Contains(anchors(p), anchor) })
		}
		_, err := os.Stat(filepath.Join(Repository, file))
		return err == nil
	})
}

func TestEveryLinkLeadsSomewhere(t *testing.T) {
	pages := Pages(t)
	for _, page := range pages {
		assert.Empty(t, brokenLinks(page, pages), page.Path)
	}
}

func TestTheReadmeLinksToEveryPage(t *testing.T) {
	readme, err := parsePage("README.md", read(t, "README.md"))
	require.NoError(t, err)
	for _, page := range Pages(t) {
		if page.Path != readme.Path {
			assert.Contains(t, targets(readme), page.Path)
		}
	}
}

func TestABrokenLinkIsFound(t *testing.T) {
	page, err := parsePage("docs/a.md", "## kubectl's `habits`\n```sh\n# comment\n```\n"+
		"[a](#kubectls-habits) [b](../LICENSE) [c](https://example.com) `[d](code)` [e](#comment) [f](gone.md)\n")
	require.NoError(t, err)
	assert.Equal(t, []string{"docs/a.md#comment", "docs/gone.md"}, brokenLinks(page, []Page{page}))
}
