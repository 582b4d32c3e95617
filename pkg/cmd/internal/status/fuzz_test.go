package status

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/base/terminal"
)

func FuzzALabelSaysItsTextAndHoldsNoSyntax(f *testing.F) {
	for _, seed := range []string{"sensor/a", "a\"]\nclick n0", "direction LR", "#35;", "é\xff"} {
		f.Add(seed)
	}
	entity := regexp.MustCompile(`#\d+;`)
	f.Fuzz(func(t *testing.T, text string) {
		escaped := label(text)
		require.Regexp(t, `^([\pL\p{Nd} /.,-]|#\d+;)*$`, escaped)
		require.NotContains(t, escaped, "direction ")
		require.Equal(t, terminal.Printable(text), entity.ReplaceAllStringFunc(escaped, func(code string) string {
			number, err := strconv.ParseInt(strings.Trim(code, "#;"), 10, 32)
			require.NoError(t, err)
			return string(rune(number))
		}))
	})
}
