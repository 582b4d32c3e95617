package durable

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAKeyIsTheValueAtItsPathCutBetweenCharacters(t *testing.T) {
	for data, want := range map[string]string{
		`{"a":["x","y"]}`: "y",
		`{"a":[0,17]}`:    "17",
		`{"a":[0,null]}`:  "",
		`no JSON`:         "",
		`{"a":[0,"x` + strings.Repeat("é", maxKey) + `"]}`: "x" + strings.Repeat("é", maxKey/2-1),
	} {
		assert.Equal(t, want, keyAt([]byte(data), "a.1"))
	}
}
