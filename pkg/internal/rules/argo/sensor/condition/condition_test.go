package condition_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/rules/argo/sensor/condition"
)

var all = []string{"a", "b-1", "c.d"}

func TestConditionsHoldAsTheirOperatorsSay(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]func(a, b, c bool) bool{
		"":                      func(a, b, c bool) bool { return a && b && c },
		"a || b-1 && c.d":       func(a, b, c bool) bool { return a || b && c },
		"(a||b-1)&&c.d":         func(a, b, c bool) bool { return (a || b) && c },
		"a && b_1 ||\n ((c.d))": func(a, b, c bool) bool { return a && b || c },
	} {
		parsed, err := condition.Parse(text, all)
		require.NoError(t, err, text)
		assert.True(t, parsed.Joins(), text)
		assert.Equal(t, all, parsed.Names(), text)
		for bits := range 8 {
			has := map[string]bool{"a": bits&1 != 0, "b-1": bits&2 != 0, "c.d": bits&4 != 0}
			assert.Equal(t, want(has["a"], has["b-1"], has["c.d"]), parsed.Holds(func(name string) bool { return has[name] }), "%s %v", text, has)
		}
	}
}

func TestWithoutAnAndNothingIsJoined(t *testing.T) {
	t.Parallel()
	either, err := condition.Parse("c.d || a || c.d", all)
	require.NoError(t, err)
	assert.False(t, either.Joins())
	assert.Equal(t, []string{"c.d", "a"}, either.Names())
	only, err := condition.Parse("", all[:1])
	require.NoError(t, err)
	assert.False(t, only.Joins())
}

func TestMalformedConditionsAreRefusedWithTheReason(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]string{
		"a &&": "ends where", "a & b-1": `has "&"`, "(a": "ends where", "a)": `has ")"`, "()": `has ")"`,
		"a b-1": "needs && or ||", "!a": "no negation", "x": `names "x"`, strings.Repeat("(", 9000): "the limit is",
	} {
		_, err := condition.Parse(text, all)
		assert.ErrorContains(t, err, want)
	}
}
