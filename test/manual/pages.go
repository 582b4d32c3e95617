// Package manual reads README.md, docs and examples, so that tests can hold them to the product.
package manual

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Repository is the repository as a package directly under test sees it.
const Repository = "../.."

// Page is one Markdown file.
type Page struct {
	// Path starts at the repository.
	Path string
	// Prose is the text with each line of a code block left empty.
	Prose  string
	Blocks []Block
}

// Block is a fenced code block.
type Block struct {
	// Place is the page and the line of the opening fence.
	Place    string
	Language string
	Text     string
}

// Pages returns README.md and the pages under docs.
func Pages(t testing.TB) []Page {
	t.Helper()
	paths, err := fs.Glob(os.DirFS(Repository), "docs/*.md")
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	var pages []Page
	for _, path := range append(paths, "README.md") {
		page, err := parsePage(path, read(t, path))
		require.NoError(t, err)
		pages = append(pages, page)
	}
	return pages
}

func parsePage(path, text string) (Page, error) {
	page := Page{Path: path}
	var open *Block
	var indent string
	for i, line := range strings.Split(text, "\n") {
		before, language, isFence := strings.Cut(line, "```")
		isFence = isFence && strings.TrimSpace(before) == ""
		switch {
		case isFence && open == nil:
			open, indent = &Block{Place: fmt.Sprintf("%s:%d", path, i+1), Language: language}, before
		case isFence:
			page.Blocks, open = append(page.Blocks, *open), nil
		case open != nil:
			open.Text += strings.TrimPrefix(line, indent) + "\n"
		default:
			page.Prose += line
		}
		page.Prose += "\n"
	}
	if open != nil {
		return Page{}, fmt.Errorf("%s: the code block is never closed", open.Place)
	}
	return page, nil
}

func read(t testing.TB, path string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join(Repository, path))
	require.NoError(t, err)
	return string(text)
}
