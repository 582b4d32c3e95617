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
		expr, err := parseExpr(text)
		if err != nil {
			return
		}
		if holds, err := evaluate(expr, map[string]any{"n": 2.0, "text": "secret", "object": map[string]any{}}); err != nil {
			require.False(t, holds)
			require.Equal(t, errOperands, err)
		}
	})
}
