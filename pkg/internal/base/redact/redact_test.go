package redact

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAHeaderIsKnownAsACredentialByItsName(t *testing.T) {
	for name := range strings.FieldsSeq(`Authorization Proxy-Authorization Cookie Set-Cookie X-Api-Key apikey api_key X-Auth-Token X-Auth Private-Token
		X-Amz-Security-Token Ocp-Apim-Subscription-Key X-Hub-Signature-256 X-Webhook-Secret Cf-Access-Jwt-Assertion X-Session-Id X-Amzn-Oidc-Data`) {
		assert.True(t, IsCredential(name), name)
	}
	for name := range strings.FieldsSeq("Content-Type User-Agent Idempotency-Key X-Event-Key partitionKey X-Author X-Github-Event X-Request-Id Keep-Alive") {
		assert.False(t, IsCredential(name), name)
	}
}

func TestOnlyTheValuesOfCredentialHeadersChange(t *testing.T) {
	for document, want := range map[string]string{
		`{"header":{"X-Api-Key":["a","b"],"X-Team":["a"]},"body":{"token":"t","id":12345678901234567890}}`: `{"header":{"X-Api-Key":["#"],"X-Team":["a"]},"body":{"token":"t","id":12345678901234567890}}`,

		`{"data": [1, {"headers" : { "token" : "a" , "n": 1e999, "secret": 7 }}]} `: `{"data": [1, {"headers" : { "token" : "#" , "n": 1e999, "secret": "#" }}]} `,
		`{"header":"{\"X-Api-Key\":[\"a\"]}","b":"{"}`:                              `{"header":"{\"X-Api-Key\":[\"#\"]}","b":"{"}`,
		`{"header":"text","headers":null}`:                                          `{"header":"text","headers":null}`,
		`a header, and no JSON`:                                                     `a header, and no JSON`,
	} {
		given := []byte(document)
		assert.Equal(t, strings.ReplaceAll(want, "#", Mask), string(Headers(given)))
		assert.Equal(t, document, string(given), "filters and parameters read the same bytes")
	}
}
