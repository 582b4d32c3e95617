package jq_test

import (
	"errors"
	"regexp"
	"strings"
	"testing"

	"github.com/itchyny/gojq"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/jq"
)

var (
	// unrepeatable finds the functions whose results depend on the time, or on which others are defined.
	unrepeatable = regexp.MustCompile(`now|builtins`)
	// wordsOnly leaves no room for a number, a text, a list or an object.
	wordsOnly = regexp.MustCompile(`^(failed:)?( ?[@_a-zA-Z][\w,]*)+$`)
)

func FuzzAGuardedProgramMeansTheSameOrFailsInWords(f *testing.F) {
	for text := range strings.Lines(soundPrograms + "\n" + failingPrograms) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = "{result: [" + text + "\n]}"
		program, err := jq.Compile(text)
		if err != nil || unrepeatable.MatchString(text) {
			return
		}
		got, failure := program.Transform(t.Context(), sandbox.NewDocument([]byte(payload)))
		if errors.Is(failure, sandbox.ErrAllowance) || errors.Is(failure, sandbox.ErrTooLarge) || errors.Is(failure, sandbox.ErrDeadline) ||
			errors.Is(failure, sandbox.ErrMemory) {
			return
		}
		if failure != nil {
			require.Regexp(t, wordsOnly, failure.Error())
		}

		query, err := gojq.Parse(text)
		require.NoError(t, err)
		input := decoded(t, payload)
		plain, _ := query.RunWithContext(t.Context(), input).Next()
		want, err := sandbox.Encode(plain)
		if _, isObject := plain.(map[string]any); !isObject || err != nil {
			require.Error(t, failure, "%s, and without guards %v", got, plain)
			return
		}
		require.NoError(t, failure)
		require.Equal(t, string(want), string(got))
	})
}
