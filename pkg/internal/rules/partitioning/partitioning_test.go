package partitioning

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/tidwall/gjson"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/millrace-dev/millrace/pkg/internal/rules/kinds"
)

func annotated(key, value string) metav1.Object {
	return &metav1.ObjectMeta{Annotations: map[string]string{key: value}}
}

func TestTheNumberOfPartitionsIsFrom1To64(t *testing.T) {
	for want, text := range map[int]string{1: "1", 8: " 8\n", 64: "64"} {
		got, err := CountOf(annotated(kinds.PartitionsAnnotation, text))
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	for _, text := range []string{"", "0", "-1", "65", "2.0", "many"} {
		_, err := CountOf(annotated(kinds.PartitionsAnnotation, text))
		require.ErrorContains(t, err, kinds.PartitionsAnnotation, text)
	}
}

func TestAPartitionKeyIsAPlainPath(t *testing.T) {
	for _, path := range []string{"id", "body.items.0.id", `header.X-Id\.v2`, "body.$id", " kunde.größe\n"} {
		got, err := KeyOf(annotated(kinds.PartitionKeyAnnotation, path))
		require.NoError(t, err)
		assert.Equal(t, strings.TrimSpace(path), got)
	}
	for _, path := range []string{"", ".id", "a..b", "a.", "$.id", "items[0]", "{.id}", "a.#", "a.*", "@this", "a|b", strings.Repeat("a", 257)} {
		_, err := KeyOf(annotated(kinds.PartitionKeyAnnotation, path))
		require.ErrorContains(t, err, kinds.PartitionKeyAnnotation, path)
	}
}

func FuzzAnAcceptedPartitionKeyIsNothingButNames(f *testing.F) {
	for _, seed := range []string{"body.customer.id", `a\.b.0`, "a.#", "@reverse", "a|b", "a.$b", `a.\*`} {
		f.Add(seed)
	}
	name, escape := regexp.MustCompile(`(\\.|[^\\.])+`), regexp.MustCompile(`\\(.)`)
	f.Fuzz(func(t *testing.T, text string) {
		path, err := KeyOf(&metav1.ObjectMeta{Annotations: map[string]string{kinds.PartitionKeyAnnotation: text}})
		if err != nil || !utf8.ValidString(text) {
			return
		}
		document := `"key"`
		for _, written := range slices.Backward(name.FindAllString(path, -1)) {
			member, err := json.Marshal(escape.ReplaceAllString(written, "$1"))
			require.NoError(t, err)
			document = "{" + string(member) + ":" + document + "}"
		}
		require.Equal(t, "key", gjson.Get(document, path).String(), document)
	})
}

func TestAKeyIsTheValueAtItsPathCutBetweenCharacters(t *testing.T) {
	for data, want := range map[string]string{
		`{"a":["x","y"]}`: "y",
		`{"a":[0,17]}`:    "17",
		`{"a":[0,null]}`:  "",
		`no JSON`:         "",
		`{"a":[0,"x` + strings.Repeat("é", maxKey) + `"]}`: "x" + strings.Repeat("é", maxKey/2-1),
	} {
		assert.Equal(t, want, KeyIn([]byte(data), "a.1"))
	}
}
