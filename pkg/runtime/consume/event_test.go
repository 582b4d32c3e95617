package consume

import (
	"net/http"
	"strings"
	"testing"

	"github.com/rabbitmq/rabbitmq-stream-go-client/pkg/amqp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestACloudEventIsPrintedWithItsKeyAndPostedAsOne(t *testing.T) {
	m := messageOf(7, &amqp.Message{
		Data: [][]byte{[]byte("paid")}, Properties: &amqp.MessageProperties{ContentType: "text/plain"},
		ApplicationProperties: map[string]any{
			"cloudEvents:specversion": "1.0", "cloudEvents:id": "1", "cloudEvents:source": "shop", "cloudEvents:type": "order", "cloudEvents:subject": "zürich",
		},
	})
	var out strings.Builder
	require.NoError(t, printTo(&out, "orders-1")(t.Context(), m))
	assert.JSONEq(t, `{"partition":"orders-1","offset":7,"id":"1","source":"shop","type":"order","key":"zürich","body":"paid"}`, out.String())
	header, body := requestOf(m)
	assert.Equal(t, http.Header{"Offset": {"7"}, "Content-Type": {"application/cloudevents+json"}}, header)
	assert.JSONEq(t, `{"specversion":"1.0","id":"1","source":"shop","type":"order","subject":"zürich","datacontenttype":"text/plain","data":"paid"}`, string(body))
}

func TestAnEventWhoseAttributesFitHeadersIsPostedInBinaryMode(t *testing.T) {
	header, body := requestOf(messageOf(7, &amqp.Message{
		Data: [][]byte{[]byte("paid")}, Properties: &amqp.MessageProperties{ContentType: "text/plain"},
		ApplicationProperties: map[string]any{
			"cloudEvents:specversion": "1.0", "cloudEvents:id": "1", "cloudEvents:source": "shop", "cloudEvents:type": "order", "cloudEvents:subject": `"100%"`,
		},
	}))
	assert.Equal(t, http.Header{
		"Offset": {"7"}, "Content-Type": {"text/plain"},
		"Ce-Specversion": {"1.0"}, "Ce-Id": {"1"}, "Ce-Source": {"shop"}, "Ce-Type": {"order"}, "Ce-Subject": {`"100%"`},
	}, header)
	assert.Equal(t, "paid", string(body))
}

func TestAStructuredEventIsPostedAsItIs(t *testing.T) {
	m := messageOf(7, &amqp.Message{
		Data:       [][]byte{[]byte(`{"specversion":"1.0","id":"1","source":"shop","type":"order","data":1}`)},
		Properties: &amqp.MessageProperties{ContentType: "application/cloudevents+json"},
	})
	header, body := requestOf(m)
	assert.Equal(t, http.Header{"Offset": {"7"}, "Content-Type": {"application/cloudevents+json"}}, header)
	assert.Equal(t, m.body, body)
}
