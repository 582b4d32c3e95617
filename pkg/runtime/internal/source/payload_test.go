package source

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestABodyIsEmbeddedOnlyIfItIsJSON(t *testing.T) {
	t.Parallel()
	type payload struct {
		Header map[string][]string `json:"header"`
		Body   any                 `json:"body"`
		After  int                 `json:"after"`
	}
	for _, message := range [][]byte{nil, {}, []byte(" "), []byte("text"), []byte(`1,"Other":2`), []byte("{} {}")} {
		body := Body(message, true)
		_, err := Payload(payload{Body: body}, body)
		assert.Same(t, ErrNotJSON, err, "%q", message)
	}
	misleading := map[string][]string{"body": {`"body":[[]]`}}
	for want, body := range map[string]any{
		`{"a":"b \\"}`:          Body([]byte(` {"a": "b \\"} `), true),
		`"e30="`:                Body([]byte("{}"), false),
		`"\u003c\u0026\u2028€"`: Body([]byte("\"<&\u2028€\""), true),
		`null`:                  Body(nil, false),
	} {
		got, err := Payload(payload{misleading, body, 1}, body)
		require.NoError(t, err)
		assert.Equal(t, `{"header":{"body":["\"body\":[[]]"]},"body":`+want+`,"after":1}`, string(got))
	}
}
