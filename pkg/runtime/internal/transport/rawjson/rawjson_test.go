package rawjson

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var documents = []string{
	`{"id":1234,"name":"an article of some length","tags":["a",""],"o":{},"l":[ ],"t":true,"f":false,"n":null}`,
	" [ -0.5e+10 ,\t0, 1E-2 ,\r\n{ \"a\" : [[1]] } ] ",
	`"a\"b\\c\/\b\f\n\r\t \u00e9 \ud83d\ude00 \ud83d\u0041 \udc00\ud83d é and ! and #"`,
	`-12.25`,
}

func agreesWithTheStandardLibrary(t *testing.T, text []byte) {
	if Valid(text) != json.Valid(text) {
		t.Fatalf("Valid(%q) is %t", text, Valid(text))
	}
	if !utf8.Valid(text) {
		return
	}
	var want string
	if quoted := bytes.TrimSpace(text); bytes.HasPrefix(quoted, []byte(`"`)) && json.Unmarshal(text, &want) == nil {
		got, _ := Unquote(quoted)
		require.Equal(t, want, string(got))
	}
	content, ok := Escape(text)
	require.Equal(t, !bytes.ContainsFunc(text, func(r rune) bool { return r < ' ' && !strings.ContainsRune("\t\r\n", r) }), ok)
	if ok {
		var got string
		require.NoError(t, json.Unmarshal(slices.Concat([]byte(`"`), content, []byte(`"`)), &got))
		require.Equal(t, string(text), got)
	}
}

func FuzzAnyTextIsReadAsTheStandardLibraryReadsIt(f *testing.F) {
	for _, document := range documents {
		f.Add([]byte(document))
	}
	f.Fuzz(agreesWithTheStandardLibrary)
}

func TestEveryChangeOfOneByteIsJudgedAsTheStandardLibraryJudgesIt(t *testing.T) {
	for _, document := range documents {
		for i := range len(document) {
			agreesWithTheStandardLibrary(t, []byte(document[:i]))
			agreesWithTheStandardLibrary(t, []byte(document[:i]+document[i+1:]))
			for c := range 256 {
				changed := []byte(document)
				changed[i] = byte(c)
				agreesWithTheStandardLibrary(t, changed)
			}
		}
	}
}

func TestRandomTokensAreJudgedAsTheStandardLibraryJudgesThem(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	tokens := []string{"{", "}", "[", "]", ",", ":", `"`, `"a"`, `"a":`, `\`, `\u`, "d83d", "0", "1", "-", ".", "e", "true", "null", " ", "\x00"}
	for range 100_000 {
		var text []byte
		for range random.IntN(9) {
			text = append(text, tokens[random.IntN(len(tokens))]...)
		}
		agreesWithTheStandardLibrary(t, text)
	}
}

func TestNestingIsLimitedAsInTheStandardLibrary(t *testing.T) {
	for _, depth := range []int{MaxDepth, MaxDepth + 1} {
		text := []byte(strings.Repeat("[", depth) + strings.Repeat("]", depth))
		assert.Equal(t, depth == MaxDepth, Valid(text))
		assert.Equal(t, json.Valid(text), Valid(text))
	}
}
