package filter

import (
	"testing"

	"github.com/stretchr/testify/require"
	"github.com/theory/jsonpath"
)

func FuzzAPathByTheRFCKeepsItsMeaning(f *testing.F) {
	for _, seed := range []string{"$.a.b", "$..X-Team", `$['a.b-c']`, "$[?@.a == 'x.y-z' && @.n > -1]", "$[1:-1]"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		ours, err := parsePath(text)
		if theirs, invalid := jsonpath.Parse(text); invalid == nil {
			require.NoError(t, err)
			require.Equal(t, theirs.String(), ours.String())
		}
	})
}

func FuzzAnExpressionIsRefusedOrRunsWithShortErrors(f *testing.F) {
	for _, seed := range []string{"body.n > 1", "all(body.list, # > 0)", `jsonpath("{}", "$.a") == 1`, `sprig.upper("a") == "A"`, "1 +"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		filter, err := Compile(text)
		if err == nil {
			_, err = filter.Match([]byte(`{"body": {"n": 2, "list": [1, 2], "text": "a"}}`))
		}
		if err != nil {
			require.Less(t, len(err.Error()), 2000+len(text))
		}
	})
}
