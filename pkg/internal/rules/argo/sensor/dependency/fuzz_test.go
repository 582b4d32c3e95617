package dependency

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzAnAcceptedPatternCompiles(f *testing.F) {
	for _, seed := range []string{"a+", "(a{100}){100}", "[", `\pL{2,}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		compiled, err := compilePattern(text)
		if _, invalid := regexp.Compile(text); invalid != nil {
			require.Error(t, err)
		} else if err != nil {
			require.ErrorIs(t, err, errPatternSize)
		} else {
			require.Equal(t, text, compiled().String())
		}
	})
}

func FuzzAnExpressionsFailureQuotesNoValue(f *testing.F) {
	for _, seed := range []string{"n > 1 && text == 'a'", "text =~ '^a'", "n in (1, object)", "text - 1", "[n] ? 1 : 2", "(", `\`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		root, err := parseExpr(text, map[string]int{"n": 0, "text": 1, "object": 2})
		if err != nil {
			return
		}
		if err, fails := root(&fields{values: []any{2.0, "secret", map[string]any{}}}).(error); fails {
			require.Equal(t, errOperands, err)
		}
	})
}
