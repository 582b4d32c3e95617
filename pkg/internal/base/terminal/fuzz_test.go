package terminal

import (
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/require"
)

func FuzzWhatIsShownIsOneLineOfGraphicCharacters(f *testing.F) {
	for _, seed := range []string{"plain é", "a\nb", "\x1b[2J", "\u202e", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		shown := Printable(text)
		require.False(t, strings.ContainsFunc(shown, func(r rune) bool { return !unicode.IsGraphic(r) }))
		require.Equal(t, shown, Printable(shown))
		require.LessOrEqual(t, len(shown), 4*len(text))
		require.Equal(t, shown, strings.NewReplacer("\n", `\n`, "\t", `\t`).Replace(PrintableLines(text)))
	})
}
