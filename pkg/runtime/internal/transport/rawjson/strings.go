package rawjson

import (
	"bytes"
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"unicode/utf16"
	"unicode/utf8"
)

// unescaped has the byte that a letter stands for after a backslash, and escaped the letter that Quote writes for a byte.
var (
	unescaped = [256]byte{'"': '"', '\\': '\\', '/': '/', 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t'}
	escaped   = [256]byte{'"': '"', '\\': '\\', '\n': 'n', '\r': 'r', '\t': 't'}
)

// skipWords passes over plain bytes, eight at a time. It stops at the first quote, backslash or control character, or
// where fewer than eight are left. It must stay small enough to be inlined.
func skipWords(text []byte, i int) int {
	const ones = 0x0101010101010101
	for ; i+8 <= len(text); i += 8 {
		word := binary.LittleEndian.Uint64(text[i : i+8])
		// Subtracting sets the top bit of a byte that was smaller. The XOR with 2 moves the quote to just above the controls.
		if found := (((word ^ 2*ones) - 0x21*ones) | ((word ^ '\\'*ones) - ones)) &^ word & (0x80 * ones); found != 0 {
			return i + bits.TrailingZeros64(found)>>3
		}
	}
	return i
}

// skipPlain returns the index of the first quote, backslash or control character from i on, or else the length.
func skipPlain(text []byte, i int) int {
	i = skipWords(text, i)
	for i < len(text) && text[i] >= ' ' && text[i] != '"' && text[i] != '\\' {
		i++
	}
	return i
}

// skipString returns the index after the string that goes on at i, or -1.
func skipString(text []byte, i int) int {
	for {
		switch i = skipPlain(text, i); {
		case i < len(text) && text[i] == '"':
			return i + 1
		case i+1 >= len(text) || text[i] != '\\':
			return -1
		case unescaped[text[i+1]] != 0:
			i += 2
		case codeAt(text[i:]) >= 0:
			i += codeLength
		default:
			return -1
		}
	}
}

const codeLength = len(`\u0000`)

// codeAt returns the UTF-16 code of the escape with which text begins, or -1.
func codeAt(text []byte) rune {
	var code [2]byte
	if len(text) < codeLength || text[0] != '\\' || text[1] != 'u' {
		return -1
	}
	if _, err := hex.Decode(code[:], text[2:codeLength]); err != nil {
		return -1
	}
	return rune(code[0])<<8 | rune(code[1])
}

// Unquote returns the text of a string that SkipValue has accepted. Without escapes that is a part of quoted, and
// otherwise a copy. Half of a surrogate pair becomes U+FFFD.
func Unquote(quoted []byte) (text []byte, isCopy bool) {
	rest := quoted[1 : len(quoted)-1 : len(quoted)-1]
	if bytes.IndexByte(rest, '\\') < 0 {
		return rest, false
	}
	text = make([]byte, 0, len(rest))
	for {
		plain := skipPlain(rest, 0)
		if text, rest = append(text, rest[:plain]...), rest[plain:]; len(rest) == 0 {
			return text, true
		}
		if rest[1] != 'u' {
			text, rest = append(text, unescaped[rest[1]]), rest[2:]
			continue
		}
		code := codeAt(rest)
		if rest = rest[codeLength:]; utf16.IsSurrogate(code) {
			if code = utf16.DecodeRune(code, codeAt(rest)); code != utf8.RuneError {
				rest = rest[codeLength:]
			}
		}
		text = utf8.AppendRune(text, code)
	}
}

// Escape returns UTF-8 text as it stands between a string's quotes, which is text itself if it needs no escapes. It
// fails for a control character other than a tab or a line's end, so that the result is at most twice as long.
func Escape(text []byte) (content []byte, ok bool) {
	plain := skipPlain(text, 0)
	if plain == len(text) {
		return text, true
	}
	size := len(text)
	for _, c := range []byte("\"\\\n\r\t") {
		size += bytes.Count(text[plain:], []byte{c})
	}
	for content = make([]byte, 0, size); plain < len(text); plain = skipPlain(text, 0) {
		letter := escaped[text[plain]]
		if letter == 0 {
			return nil, false
		}
		content, text = append(append(content, text[:plain]...), '\\', letter), text[plain+1:]
	}
	return append(content, text...), true
}
