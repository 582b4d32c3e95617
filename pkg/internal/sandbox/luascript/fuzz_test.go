package luascript_test

import (
	"encoding/json"
	"errors"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/luascript"
)

var (
	// unrepeatable finds the functions whose results depend on chance or the time.
	// It also finds the numbers that only a guarded script keeps and writes in full.
	unrepeatable = regexp.MustCompile(`random|time|clock|date|[\d.]{7}|\d[eE]|[/^*]`)
	address      = regexp.MustCompile(`(?i)0x[0-9a-f]+`)
)

func isLimit(err error) bool {
	return errors.Is(err, sandbox.ErrAllowance) || errors.Is(err, sandbox.ErrTooLarge) || errors.Is(err, sandbox.ErrDeadline) ||
		errors.Is(err, sandbox.ErrMemory)
}

func FuzzAGuardedScriptMeansTheSameAndItsFailureQuotesNoValue(f *testing.F) {
	for chunk := range strings.Lines(soundChunks + "\n" + failingChunks) {
		f.Add(chunk)
	}
	f.Fuzz(func(t *testing.T, chunk string) {
		const payload = `{"secret":"hunter2","l":[1,2]}`
		text := "return {(function(...) " + chunk + "\nend)()}"
		script, err := luascript.Compile(text)
		if err != nil || unrepeatable.MatchString(text) || strings.Contains(text, "hunter") {
			return
		}
		got, failure := script.Transform(t.Context(), sandbox.NewDocument([]byte(payload)))
		if isLimit(failure) {
			return
		}

		plain, err := luascript.CompileUnguarded(text)
		require.NoError(t, err)
		want, err := plain.Transform(t.Context(), sandbox.NewDocument([]byte(payload)))
		if err != nil {
			require.Error(t, failure, err.Error())
			require.NotContains(t, failure.Error(), "hunter2")
			return
		}
		require.NoError(t, failure)
		require.Equal(t, address.ReplaceAllString(string(want), ""), address.ReplaceAllString(string(got), ""))
	})
}

func FuzzTheSearchFunctionsAgreeOnAPattern(f *testing.F) {
	script, err := luascript.Compile(`local s, p = event.text, event.pattern
		local same, replaced = s:gsub(p, "%0")
		local visited = 0
		for _ in s:gmatch(p) do visited = visited + 1 end
		local first, last, capture = s:find(p)
		local marked = s:gsub(p, "<%0>", 1)
		if not first then
			return {same == s, replaced == 0, visited == 0, marked == s, s:match(p) == nil}
		end
		local found = s:sub(first, last)
		return {same == s, replaced > 0, visited == replaced, marked == s:sub(1, first - 1) .. "<" .. found .. ">" .. s:sub(last + 1),
			s:match(p) == (capture or found)}`)
	require.NoError(f, err)
	for _, pattern := range []string{"", "^a-b$", "%b()", "(['\"])(.-)%1", "()%d+()", "[^]%a-]*", "%W?.", "(", "[a", "%", "%b(", "%1", ")"} {
		f.Add(`f(a(b)) = 'c' 12`, pattern)
	}
	f.Fuzz(func(t *testing.T, text, pattern string) {
		if !utf8.ValidString(text) || !utf8.ValidString(pattern) {
			return
		}
		payload, err := json.Marshal(map[string]string{"text": text, "pattern": pattern})
		require.NoError(t, err)
		if agreements, err := script.Transform(t.Context(), sandbox.NewDocument(payload)); err == nil {
			require.JSONEq(t, `[true,true,true,true,true]`, string(agreements))
		} else if !isLimit(err) {
			require.ErrorContains(t, err, "invalid pattern")
		}
	})
}
