package submitargs

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func FuzzFlagsMeanTheSameInTheirLongForm(f *testing.F) {
	for _, seed := range []string{"-p\na=b", "-pa=b\n--name=x", "--labels a=b\n-l=", "--name", "--wait"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		flags, err := Parse(strings.Split(text, "\n"))
		if err != nil {
			return
		}

		for _, flag := range flags {
			require.True(t, strings.HasSuffix(strings.Split(text, "\n")[flag.ValueAt], flag.Value))
			again, err := Parse([]string{flag.Name + "=" + flag.Value})
			require.NoError(t, err)
			require.Equal(t, []Flag{{Name: flag.Name, Value: flag.Value}}, again)
		}
	})
}
