package manual

import (
	"io/fs"
	"os"
	"path"
	"testing"

	"github.com/stretchr/testify/require"
)

// Manifest is whole objects, ready for kubectl.
type Manifest struct {
	Place string
	Text  string
}

// Examples returns each YAML file under examples.
func Examples(t testing.TB) []Manifest {
	t.Helper()
	var manifests []Manifest
	require.NoError(t, fs.WalkDir(os.DirFS(Repository), "examples", func(name string, _ fs.DirEntry, err error) error {
		if extension := path.Ext(name); extension == ".yaml" || extension == ".yml" {
			manifests = append(manifests, Manifest{name, read(t, name)})
		}
		return err
	}))
	require.NotEmpty(t, manifests)
	return manifests
}

// Manifests returns each YAML block of the pages. A fragment comes inside an object of its kind.
func Manifests(t testing.TB) []Manifest {
	t.Helper()
	var manifests []Manifest
	for _, page := range Pages(t) {
		for _, block := range page.Blocks {
			if block.Language == "yaml" || block.Language == "yml" {
				text, err := complete(block.Text)
				require.NoError(t, err, block.Place)
				manifests = append(manifests, Manifest{block.Place, text})
			}
		}
	}
	require.NotEmpty(t, manifests)
	return manifests
}
