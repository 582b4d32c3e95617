package submitargs

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestEverySpellingGivesTheSameFlag(t *testing.T) {
	for short, long := range shorthands {
		for _, args := range [][]string{{short, "a=b"}, {short + "=a=b"}, {short + "a=b"}, {short + " a=b"}, {long, "a=b"}, {long + "=a=b"}} {
			parsed, err := Parse(args)
			require.NoError(t, err)
			assert.Equal(t, []Flag{{Name: long, Value: "a=b", ValueAt: len(args) - 1}}, parsed, "%q", args)
		}
	}
}

func TestAValueIsNeverReadAsAFlag(t *testing.T) {
	parsed, err := Parse([]string{"--entrypoint", "--serviceaccount=admin"})
	require.NoError(t, err)
	assert.Equal(t, []Flag{{Name: Entrypoint, Value: "--serviceaccount=admin", ValueAt: 1}}, parsed)
}

func TestOtherItemsAndMissingValuesAreRefused(t *testing.T) {
	for _, item := range []string{"--wait", "--parameter-file=a", "-f", "-", "--", "", "file.yaml"} {
		_, err := Parse([]string{"-p", "a=b", item})
		require.ErrorIs(t, err, ErrUnsupported, item)
	}
	_, err := Parse([]string{"-p"})
	require.EqualError(t, err, "args[0]: --parameter needs a value in the next item")
}
