// Package redact knows which headers hold credentials, and masks them in what is shown to people.
package redact

import (
	"bytes"
	"encoding/json"
	"regexp"
	"strings"
)

// Mask stands in for a credential.
const Mask = "*** Masked Auth Secret ***"

var (
	credentialName = regexp.MustCompile(
		`(?i)authorization|authentication|cookie|token|secret|passw(or)?d|passphrase|credential|signature|assertion|hmac|jwt|` +
			`(^|[-_.])(auth|session|sig)($|[-_.])|key$|oidc-data$`)
	// otherKey has the keys that identify an event, and open nothing.
	otherKey = regexp.MustCompile(`(?i)(idempotency|event|partition|partitioning|routing|message|ordering|cache)[-_.]?key$`)
)

// IsCredential tells by its name whether a header, or a parameter of a query, holds a credential.
func IsCredential(name string) bool {
	return credentialName.MatchString(name) && !otherKey.MatchString(name)
}

// Headers returns a JSON document with the credentials masked in every object named header or headers, also where a
// parameter has written that object as text. Every other byte stays, and so does all of a text that is not JSON.
func Headers(document []byte) []byte {
	if !bytes.Contains(document, []byte("eader")) {
		return document
	}
	return mask(document, "")
}

// mask takes the name under which the document stands.
func mask(document []byte, name string) []byte {
	if !json.Valid(document) { // This also bounds the depth.
		return document
	}
	m := masker{document: document, decoder: json.NewDecoder(bytes.NewReader(document))}
	m.decoder.UseNumber()
	m.value(name)
	if m.copied == 0 {
		return document
	}
	return append(m.result, document[m.copied:]...)
}

// masker walks a valid document, so its decoder does not fail.
type masker struct {
	document []byte
	decoder  *json.Decoder
	// result has the document up to copied.
	result []byte
	copied int
}

func (m *masker) value(name string) {
	start := m.start()
	token, _ := m.decoder.Token()
	switch token := token.(type) {
	case string:
		if !strings.HasPrefix(token, "{") {
			return
		}
		if masked := string(mask([]byte(token), name)); masked != token {
			text, _ := json.Marshal(masked)
			m.replace(start, string(text))
		}
	case json.Delim:
		for m.decoder.More() {
			if token == '{' {
				m.member(name)
			} else {
				m.value(name)
			}
		}
		_, _ = m.decoder.Token()
	}
}

func (m *masker) member(parent string) {
	token, _ := m.decoder.Token()
	name, _ := token.(string)
	if isHeader := strings.EqualFold(parent, "header") || strings.EqualFold(parent, "headers"); !isHeader || !IsCredential(name) {
		m.value(name)
		return
	}
	start := m.start()
	_ = m.decoder.Decode(new(json.RawMessage))
	if m.document[start] == '[' {
		m.replace(start, `["`+Mask+`"]`)
	} else {
		m.replace(start, `"`+Mask+`"`)
	}
}

// start returns where the next value begins.
func (m *masker) start() int {
	return len(m.document) - len(bytes.TrimLeft(m.document[m.decoder.InputOffset():], ":, \t\r\n"))
}

// replace puts text in the place of the value that has just been read.
func (m *masker) replace(start int, text string) {
	m.result = append(append(m.result, m.document[m.copied:start]...), text...)
	m.copied = int(m.decoder.InputOffset())
}
