package manifest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"
)

const (
	yamlA = "apiVersion: v1\nkind: A\nspec: {count: 1}\n"
	yamlB = "apiVersion: v1\nkind: B\n"
	jsonA = `{"apiVersion": "v1", "kind": "A", "spec": {"count": 1}}`
	jsonB = "{\n\t\"apiVersion\": \"v1\",\n\t\"kind\": \"B\"\n}\n"
)

var stdin = Files{Paths: []string{"-"}}

func places(objects []Object) (all []string) {
	for _, object := range objects {
		all = append(all, object.GetKind()+" "+object.Position.String())
	}
	return all
}

func TestObjectsAreReadHoweverTheyWereSaved(t *testing.T) {
	for _, text := range []string{
		yamlA + "---\n" + yamlB,
		"---\n---\n# note\n" + yamlA + "--- # note\n\n---\n" + yamlB + "...\n---\n# end",
		jsonA + "\n" + jsonB,
		jsonA + "\n---\n" + yamlB,
		"apiVersion: v1\nkind: List\nitems:\n- " + jsonA + "\n- {apiVersion: v1, kind: BList, items: [{}]}\n",
		`{"apiVersion": "v1", "kind": "List", "items": [` + jsonA + "," + jsonB + "]}",
	} {
		windows := strings.ReplaceAll(text, "\n", "\r\n")
		utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
		require.NoError(t, err)
		for _, saved := range []string{text, "\ufeff" + text, windows, "\ufeff" + windows, utf16} {
			objects, err := stdin.Read(strings.NewReader(saved))
			require.NoError(t, err, "%q", saved)
			require.Len(t, objects, 2, "%q", saved)
			assert.Equal(t, map[string]any{"apiVersion": "v1", "kind": "A", "spec": map[string]any{"count": int64(1)}}, objects[0].Object)
			assert.Equal(t, map[string]any{"apiVersion": "v1", "kind": "B"}, objects[1].Object)
			assert.Empty(t, objects[0].RepeatedKeys)
		}
	}
}

func TestPositionsAreTheFilesLines(t *testing.T) {
	objects, err := stdin.Read(strings.NewReader("---\n# note\n" + yamlA + "---\n---\n\n" + yamlB + "---\na: 1\n b: 2\n---\n" +
		"{apiVersion: v1, kind: List, items: [{kind: C}, {apiVersion: v1, kind: D}]}\n---\n" + yamlA + yamlB))
	assert.Equal(t, []string{"A <stdin>:3", "B <stdin>:9", "D <stdin>:15 items[1]", "B <stdin>:17"}, places(objects))
	require.EqualError(t, err, "<stdin>:12: is neither YAML nor JSON: yaml: line 13: mapping values are not allowed in this context\n"+
		"<stdin>:15 items[0]: apiVersion: is required")
	assert.Contains(t, objects[3].RepeatedKeys, `line 21: key "kind" already set in map`)
}

func TestWhatIsNoObjectIsRefused(t *testing.T) {
	for text, fault := range map[string]string{
		"hello":                                  "must be an object",
		"spec: {}":                               "kind: is required",
		`{"a": `:                                 "neither YAML nor JSON",
		"--- a":                                  "separator",
		"{apiVersion: v1, kind: List, items: 1}": "must be a list",
		strings.Repeat("[", 20000):               "depth",
	} {
		_, err := stdin.Read(strings.NewReader(text))
		assert.ErrorContains(t, err, fault, "%.40q", text)
	}
}

func TestAFileIsRefusedAtTheLimitWithoutBeingReadToItsEnd(t *testing.T) {
	file := strings.NewReader(strings.Repeat(" ", MaxFileSize+1<<20))
	_, err := stdin.Read(file)
	require.EqualError(t, err, "<stdin>: is larger than 64 MiB; split it")
	assert.Positive(t, file.Len())
}

func TestFlagsNameFilesDirectoriesAndStdin(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"d/b.yml": yamlB, "d/a.json": jsonA, "d/notes.txt": yamlA, "d/e/c.yaml": yamlA, "empty/e/x.yaml": ""} {
		require.NoError(t, os.MkdirAll(filepath.Dir(name), 0o700))
		require.NoError(t, os.WriteFile(name, []byte(text), 0o600))
	}
	objects, err := (&Files{Paths: []string{"d", "-", "./d/b.yml", "d/notes.txt", "gone", "empty"}}).Read(strings.NewReader(yamlB))
	assert.Equal(t, []string{"A d/a.json:1", "B d/b.yml:1", "B <stdin>:1", "A d/notes.txt:1"}, places(objects))
	require.EqualError(t, err, "gone: no such file or directory\nempty: has no file ending in .yaml, .yml, .json; -R reads the directories within it")

	objects, err = (&Files{Paths: []string{"d"}, Recursive: true}).Read(nil)
	require.NoError(t, err)
	assert.Equal(t, []string{"A d/a.json:1", "B d/b.yml:1", "A d/e/c.yaml:1"}, places(objects))
}
