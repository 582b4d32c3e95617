package endpoint

import (
	"crypto/sha256"
	"crypto/subtle"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/millrace-dev/millrace/pkg/internal/base/keys"
)

// Token is a secret. It is empty only where the spec names none.
type Token string

// ReadToken reads a token from a Secret. It refuses an empty one, which would leave the route open.
func ReadToken(reader keys.Reader, field string, selector *corev1.SecretKeySelector) (Token, error) {
	value, err := reader.Secret(selector)
	switch {
	case err != nil:
		return "", fmt.Errorf("%s: %w", field, err)
	case selector != nil && strings.TrimSpace(value) == "":
		return "", fmt.Errorf("%s: %s is empty", field, keys.Ref{Kind: keys.Secret, Name: selector.Name, Key: selector.Key})
	}
	return Token(value), nil
}

// Trimmed is the token as a header carries it.
func (t Token) Trimmed() string { return strings.TrimSpace(string(t)) }

// Matches compares in constant time.
func (t Token) Matches(sent string) bool {
	want, got := sha256.Sum256([]byte(t.Trimmed())), sha256.Sum256([]byte(strings.TrimSpace(sent)))
	return subtle.ConstantTimeCompare(want[:], got[:]) == 1
}
