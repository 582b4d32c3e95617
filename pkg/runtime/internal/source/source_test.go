package source

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABodyIsEmbeddedOnlyIfItIsJSON(t *testing.T) {
	t.Parallel()
	type payload struct{ Body any }
	for _, message := range [][]byte{nil, {}, []byte(" "), []byte("text"), []byte(`1,"Other":2`), []byte("{} {}")} {
		_, err := Payload(payload{Body(message, true)})
		assert.Same(t, ErrNotJSON, err, "%q", message)
	}
	for want, body := range map[string]any{
		`{"Body":{"a":1}}`: Body([]byte(` {"a": 1}`), true),
		`{"Body":"e30="}`:  Body([]byte("{}"), false),
		`{"Body":null}`:    Body(nil, false),
	} {
		got, err := Payload(payload{body})
		require.NoError(t, err)
		assert.Equal(t, want, string(got))
	}
}
