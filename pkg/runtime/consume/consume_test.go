package consume

import (
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestBadSettingsAreNamedWithoutThePassword(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		want string
		edit func(*Options)
	}{
		{"SUPER_STREAM_PARTITION", func(o *Options) { o.Partition = "" }},
		{"SUPER_STREAM_CONSUMER_GROUP", func(o *Options) { o.Group = "" }},
		{"set STREAM_URI", func(o *Options) { o.URI = "amqp://127.0.0.1:5672" }},
		{"set STREAM_URI", func(o *Options) { o.URI = "rabbitmq-stream://me:hunter2%@127.0.0.1:5552" }},
		{"needs a port", func(o *Options) { o.URI = "rabbitmq-stream://127.0.0.1" }},
		{"none in STREAM_URI", func(o *Options) { o.URI = "rabbitmq-stream://me:hunter2@127.0.0.1:5552" }},
		{"STREAM_PASSWORD", func(o *Options) { o.Password = "" }},
		{"--presence needs --post", func(o *Options) { o.Presence = true }},
		{"--post must be", func(o *Options) { o.Post = "http://me:hunter2%@127.0.0.1" }},
	} {
		options := Options{URI: "rabbitmq-stream://127.0.0.1:5552", Username: "me", Password: "hunter2", Partition: "orders-0", Group: "billing", Listen: "127.0.0.1:0"}
		c.edit(&options)
		err := Run(t.Context(), options, io.Discard)
		require.ErrorContains(t, err, c.want)
		assert.NotContains(t, err.Error(), "hunter2")
	}
}

func TestABodyThatIsNotTextIsPrintedAsBase64(t *testing.T) {
	t.Parallel()
	var out strings.Builder
	require.NoError(t, printTo(&out, "orders-0")(t.Context(), message{offset: 7, body: []byte{0xff}}))
	assert.JSONEq(t, `{"partition":"orders-0","offset":7,"body":"","bodyBase64":"/w=="}`, out.String())
}
