package gjsonpath_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/millrace-dev/millrace/pkg/internal/sandbox"
	"github.com/millrace-dev/millrace/pkg/internal/sandbox/gjsonpath"
)

func TestAPathThatWouldOutgrowTheMemoryFails(t *testing.T) {
	for path, document := range map[string]string{
		strings.Repeat("[@this,@this].", 28) + "0":       `{"a":1}`,
		strings.Repeat(`{"a":[@this,@this]}|`, 28) + "a": `{"a":1}`,
		strings.Repeat("@tostr.", 28) + "@this":          `{"a":1}`,
		"@group":                                         `{"` + strings.Repeat("k", 20_000) + `":[` + strings.Repeat("0,", 20_000) + "0]}",
		"@pretty":                                        strings.Repeat(`{"a":`, 9000) + "1" + strings.Repeat("}", 9000),
		`#.{"` + strings.Repeat("a", 900) + `":@this}`:   "[" + strings.Repeat("0,", 200_000) + "0]",
	} {
		_, err := gjsonpath.Get(t.Context(), sandbox.NewDocument([]byte(document)), path)
		assert.ErrorIs(t, err, sandbox.ErrMemory, "%.40s", path)
	}
}

func TestAMultipathOverALargePayloadWorks(t *testing.T) {
	document := `{"body":{"a":1,"b":{"c":2},"text":"` + strings.Repeat("[", 10<<20) + `"}}`
	found, err := gjsonpath.Get(t.Context(), sandbox.NewDocument([]byte(document)), `body.{a,"l":[a,b.c]}|@pretty|@ugly`)
	require.NoError(t, err)
	assert.JSONEq(t, `{"a":1,"l":[1,2]}`, found.Raw)
}

func TestAQueryNeverTakesALongNumberForItsNeighbour(t *testing.T) {
	document := []byte(`[{"id":1234567890123456789,"n":"a"},{"id":1234567890123456790,"n":"b"},{"id":2234567890123456789,"n":"c"}]`)
	for _, path := range []string{`#(id==1234567890123456790).n`, `#(id=="1234567890123456790").n`, `#(id>1234567890123456789)#`} {
		_, err := gjsonpath.Get(t.Context(), sandbox.NewDocument(document), path)
		require.ErrorContains(t, err, "cannot tell two long numbers apart", path)
	}
	for path, want := range map[string]string{
		`#(id.@tostr=="1234567890123456790").n`: "b", `#(id==2234567890123456789).n`: "c", `#(id>5).n`: "a", `#(n=="b").id`: "1234567890123456790",
	} {
		found, err := gjsonpath.Get(t.Context(), sandbox.NewDocument(document), path)
		require.NoError(t, err, path)
		assert.Equal(t, want, found.String(), path)
	}
}
