package envelope

import (
	"bytes"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyAPayloadWhoseBase64CannotBeStoredGoesIntoData(t *testing.T) {
	for size, member := range map[int]string{maxEncoded: `"data_base64":`, maxEncoded + 1: `"data":`} {
		payload := bytes.Repeat([]byte("x"), size)
		payload[0], payload[size-1] = '"', '"'
		document := NewEncoder("webhook", "in", "hook").Append(nil, "1", time.Now(), payload)
		assert.Contains(t, string(document[:300]), member)
		lazy, err := Open(document)
		require.NoError(t, err)
		lazy.DecodePayload()
		assert.True(t, bytes.Equal(payload, lazy.Attributes().Data))
	}
}

func TestACompressedDocumentOpensUnlessItIsDamagedOrLiesAboutItsSize(t *testing.T) {
	compressed := Compress(NewEncoder("webhook", "in", "hook").Append(nil, "1", time.Now(), []byte("{}")))
	event, err := Decode(compressed)
	require.NoError(t, err)
	assert.Equal(t, "{}", string(event.Data))

	body := compressed[: len(compressed)-4 : len(compressed)-4]
	for _, damaged := range [][]byte{compressed[:2], compressed[:20], append(body, 1, 0, 0, 0), append(body, 0, 0, 0, 0xff)} {
		_, err := Open(damaged)
		assert.ErrorContains(t, err, "not a CloudEvent")
	}
}
